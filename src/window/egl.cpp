#include "window/egl.hpp"

#ifdef VIDA_HAS_EGL
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <algorithm>
#include <array>
#include <string_view>
#endif

namespace vida::window {

#ifdef VIDA_HAS_EGL
namespace {

class EglContext final : public gl::Context {
public:
    /// Null if the display offers no OpenGL 3.3. Drivers give the newest version that includes it.
    /// Contexts that share must agree on whether they hear of resets, and do, by the same tries.
    static std::unique_ptr<gl::Context> create(EGLDisplay display, EGLContext shareWith) {
        constexpr std::array<EGLint, 5> kConfig{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                                                EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        EGLConfig config = nullptr;
        EGLint configs = 0;
        eglBindAPI(EGL_OPENGL_API);
        eglChooseConfig(display, kConfig.data(), &config, 1, &configs);
        for (const auto [major, hearsOfResets] : gl::kContextsToTry) {
            const std::array<EGLint, 9> wanted{
                EGL_CONTEXT_MAJOR_VERSION,
                major,
                EGL_CONTEXT_MINOR_VERSION,
                3,
                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                hearsOfResets ? EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR : EGL_NONE,
                EGL_LOSE_CONTEXT_ON_RESET_KHR,
                EGL_NONE};
            EGLContext context = eglCreateContext(display, configs > 0 ? config : EGL_NO_CONFIG_KHR,
                                                  shareWith, wanted.data());
            if (context != EGL_NO_CONTEXT) return std::make_unique<EglContext>(display, context);
        }
        return nullptr;
    }

    EglContext(EGLDisplay display, EGLContext context) : display_{display}, context_{context} {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    // The display stays initialised: EGL hands the same one to every context of the process.
    ~EglContext() override {
        if (eglGetCurrentContext() == context_) release();
        eglDestroyContext(display_, context_);
    }

    void makeCurrent() override {
        eglBindAPI(EGL_OPENGL_API);  // Each thread has its own setting.
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
    }
    void release() override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    [[nodiscard]] Function function(const char* name) const override {
        return eglGetProcAddress(name);
    }
    std::unique_ptr<gl::Context> share() override { return create(display_, context_); }

private:
    EGLDisplay display_;
    EGLContext context_;
};

EglDevice eglDeviceAt(EglDevice::Kind kind, EGLenum platform, void* native, std::string file = {}) {
    return {
        kind, std::move(file), [platform, native]() -> EglDevice::Opened {
            EGLDisplay display = eglGetPlatformDisplay(platform, native, nullptr);
            if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
                return {};
            const char* vendor = eglQueryString(display, EGL_VENDOR);
            return {EglContext::create(display, EGL_NO_CONTEXT),
                    vendor != nullptr ? vendor : "unknown"};
        }};
}

}  // namespace

std::vector<EglDevice> eglDevices() {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryString = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
        eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 16> found{};
    EGLint count = 0;
    if (queryDevices != nullptr && queryString != nullptr)
        queryDevices(found.size(), found.data(), &count);

    using Kind = EglDevice::Kind;
    std::vector<EglDevice> devices{
        eglDeviceAt(Kind::DriversChoice, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)};
    for (EGLint i = 0; i < count; ++i) {
        const auto text = [&](EGLint name) -> std::string {
            const char* answer = queryString(found[i], name);
            return answer != nullptr ? answer : "";
        };
        const bool software = text(EGL_EXTENSIONS).find("device_software") != std::string::npos;
        devices.push_back(eglDeviceAt(software ? Kind::Software : Kind::Hardware,
                                      EGL_PLATFORM_DEVICE_EXT, found[i],
                                      software ? "" : text(EGL_DRM_DEVICE_FILE_EXT)));
    }
    std::stable_sort(devices.begin(), devices.end(),
                     [](const EglDevice& a, const EglDevice& b) { return a.kind < b.kind; });
    return devices;
}
#else
std::vector<EglDevice> eglDevices() {
    return {};
}
#endif

}  // namespace vida::window
