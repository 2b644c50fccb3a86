#include "window/headless.hpp"

#include "window/window.hpp"

#ifdef VIDA_HAS_EGL
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <array>
#include <string_view>
#include <vector>
#endif

namespace vida::window {

#ifdef VIDA_HAS_EGL
namespace {

class EglContext final : public gl::Context {
public:
    /// Null if the display offers no OpenGL 3.3. Drivers give the newest version that includes it.
    static std::unique_ptr<gl::Context> create(EGLDisplay display, EGLContext shareWith) {
        constexpr std::array<EGLint, 5> kConfig{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                                                EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        EGLConfig config = nullptr;
        EGLint configs = 0;
        eglBindAPI(EGL_OPENGL_API);
        eglChooseConfig(display, kConfig.data(), &config, 1, &configs);
        for (const EGLint major : {4, 3}) {
            const std::array<EGLint, 7> version{EGL_CONTEXT_MAJOR_VERSION,
                                                major,
                                                EGL_CONTEXT_MINOR_VERSION,
                                                3,
                                                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                EGL_NONE};
            EGLContext context = eglCreateContext(display, configs > 0 ? config : EGL_NO_CONFIG_KHR,
                                                  shareWith, version.data());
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

/// Hardware devices (the only way to NVIDIA's driver), then Mesa's own choice, then software
/// devices.
std::vector<EGLDisplay> eglDisplays() {
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryString = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
        eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr && queryString != nullptr)
        queryDevices(devices.size(), devices.data(), &count);

    std::vector<EGLDisplay> displays{
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr)};
    std::ptrdiff_t hardware = 0;
    for (EGLint i = 0; i < count; ++i) {
        const char* extensions = queryString(devices[i], EGL_EXTENSIONS);
        const bool software =
            extensions != nullptr &&
            std::string_view{extensions}.find("device_software") != std::string_view::npos;
        displays.insert(software ? displays.end() : displays.begin() + hardware++,
                        eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
    return displays;
}

}  // namespace
#endif

Result<std::unique_ptr<gl::Context>> makeHeadlessContext() {
    bool foundDriver = false;
#ifdef VIDA_HAS_EGL
    for (EGLDisplay display : eglDisplays()) {
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
            continue;
        foundDriver = true;
        if (auto context = EglContext::create(display, EGL_NO_CONTEXT)) return context;
    }
#endif
    if (auto window = Window::open({.visible = false})) return std::move(*window);
    if (foundDriver) return fail("{}", kOpenGlTooOld);
    return fail(
        "no OpenGL driver was found; install one (on Debian: libegl-mesa0 and libgl1-mesa-dri)");
}

}  // namespace vida::window
