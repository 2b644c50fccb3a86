#include "gl/device.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

#include "base/system/system.hpp"
#include "base/text.hpp"
#include "gl/background_compiler.hpp"
#include "gl/thread_context.hpp"
#include "gl/traffic.hpp"

namespace vida::gl {
namespace {

std::string driverString(GLenum name) {
    const auto* text = reinterpret_cast<const char*>(glGetString(name));
    return text != nullptr ? text : "unknown";
}

Capabilities queryCapabilities() {
    Capabilities found{.version = driverString(GL_VERSION),
                       .renderer = driverString(GL_RENDERER),
                       .compute = GLAD_GL_VERSION_4_3 != 0};
    found.software = isSoftware(found.renderer);
    std::array<GLint, 2> viewport{};
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &found.maxTextureSize);
    found.maxTextureSize = std::min({found.maxTextureSize, viewport[0], viewport[1]});
    return found;
}

Context::Function findResetStatus(const Context& context) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; ++i)
        if (reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i)) ==
            std::string_view{"GL_ARB_robustness"})
            return context.function("glGetGraphicsResetStatusARB");
    return nullptr;
}

/// For tests, since no software driver is ever reset: the file's coming stands for one.
bool resetIsSimulated() {
    static const std::optional<std::string> kFile = environmentVariable("VIDA_GL_RESET");
    std::error_code absent;
    return kFile && std::filesystem::remove(*kFile, absent);
}

Device*& threadsDevice() {
    thread_local struct { Device* device = nullptr; } newest;
    return newest.device;
}

void GLAD_API_PTR recordError(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                              GLsizei /*length*/, const GLchar* message, const void* errors) {
    // A refusal of memory is no misuse, and whoever asked for it reports it.
    if (std::string_view{message}.find("GL_OUT_OF_MEMORY") != std::string_view::npos) return;
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR ||
        type == GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR)
        static_cast<std::vector<std::string>*>(const_cast<void*>(errors))->emplace_back(message);
}

}  // namespace

bool isSoftware(std::string_view renderer) {
    constexpr std::array kNames{"llvmpipe",    "softpipe", "swrast",
                                "swiftshader", "software", "basic render"};
    return std::ranges::any_of(kNames, [text = lowered(renderer)](const char* name) {
        return text.find(name) != std::string::npos;
    });
}

Result<std::unique_ptr<Device>> Device::open(Context& context) {
    context.makeCurrent();
    const auto load = [](void* from, const char* name) {
        return static_cast<Context*>(from)->function(name);
    };
    if (gladLoadGLUserPtr(load, &context) == 0)
        return fail("OpenGL did not load; install a graphics driver, such as Mesa");
    if (GLAD_GL_VERSION_3_3 == 0)
        return fail("OpenGL {} is too old; vida needs 3.3 or later, so update the graphics driver",
                    driverString(GL_VERSION));
    countTraffic();
    return std::unique_ptr<Device>{new Device{context}};
}

std::unique_ptr<ThreadContext> Device::shareWithThread() {
    return ThreadContext::create(context_);
}

std::unique_ptr<Device> Device::openShared(ThreadContext& context) const {
    context.makeCurrent();  // The functions are loaded already, and other threads are using them.
    std::unique_ptr<Device> device{new Device{context}};
    device->reset_ = reset_;
    if (watching_) device->watchErrors();
    return device;
}

Device::Device(Context& context)
    : context_{context},
      capabilities_{queryCapabilities()},
      resetStatus_{findResetStatus(context)} {
    threadsDevice() = this;
    glDisable(GL_DITHER);  // It is on at first, and some textures hold counts rather than colours.
}

Device::~Device() {
    if (watching_) glDebugMessageCallback(nullptr, nullptr);
    if (threadsDevice() == this) threadsDevice() = nullptr;
}

Device* Device::ofThisThread() {
    return threadsDevice();
}

bool Device::wasReset() const {
    const auto status = reinterpret_cast<GLenum(GLAD_API_PTR*)()>(resetStatus_);
    if (!*reset_ && ((status != nullptr && status() != GL_NO_ERROR) || resetIsSimulated()))
        *reset_ = true;
    return *reset_;
}

bool Device::watchErrors() {
    if (GLAD_GL_VERSION_4_3 == 0 && GLAD_GL_KHR_debug == 0) return false;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(recordError, &errors_);
    return watching_ = true;
}

Status Device::checkErrors() {
    const std::vector<std::string> errors = takeErrors();
    // Every command fails after a reset, through no fault of its own.
    if (!errors.empty() && !wasReset()) return fail("OpenGL reported: {}", errors.front());
    return {};
}

const Device::Kept* Device::find(const std::string& key) {
    const auto found = std::ranges::find(programs_, key, &Kept::key);
    if (found == programs_.end()) return nullptr;
    std::rotate(found, found + 1, programs_.end());
    return &programs_.back();
}

const Device::Kept& Device::keep(std::string key, Result<Program> program) {
    constexpr std::size_t kMostKept = 48;
    if (programs_.size() >= kMostKept) programs_.erase(programs_.begin());
    const auto share = [](Program built) -> SharedProgram {
        return std::make_shared<Program>(std::move(built));
    };
    programs_.push_back({std::move(key), std::move(program).map(share)});
    return programs_.back();
}

Result<SharedProgram> Device::program(const ProgramSource& source) {
    std::string key = source.main + source.vertex + source.prelude;
    if (const Kept* kept = find(key)) return kept->program;
    return keep(std::move(key), Program::build(source)).program;
}

Result<SharedProgram> Device::program(const ProgramOrder& order) {
    if (const Kept* kept = find(order.key)) return kept->program;
    return keep(order.key, order.build()).program;
}

Result<SharedProgram> Device::programIfReady(const ProgramOrder& order) {
    try {
        if (!std::exchange(triedSharing_, true))
            if (auto shared = context_.share())
                compiler_ = std::make_unique<BackgroundCompiler>(std::move(shared));
    } catch (const std::system_error&) {
        // With no thread to spare, programs are built here.
    }
    if (!compiler_) return program(order);

    for (auto& built : compiler_->collect()) keep(std::move(built.key), std::move(built.program));
    if (const Kept* kept = find(order.key)) return kept->program;
    compiler_->order(order);
    return nullptr;
}

}  // namespace vida::gl
