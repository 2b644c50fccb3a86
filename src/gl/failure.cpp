#include "gl/failure.hpp"

#include <glad/gl.h>
#include <system_error>

#include "base/translation.hpp"
#include "gl/device.hpp"

namespace vida::gl {
namespace {

class DeviceReset final : public std::system_error {
public:
    DeviceReset() : std::system_error{std::make_error_code(std::errc::no_such_device)} {}
    [[nodiscard]] const char* what() const noexcept override { return kDeviceWasReset; }
};

}  // namespace

Status checkCommandsRan() {
    // A driver may hold one error of each kind, and a lost context may report one for ever.
    constexpr int kMostErrors = 16;
    constexpr GLenum kContextLost = 0x0507;  // From OpenGL 4.5.
    Device* const device = Device::ofThisThread();
    if (device != nullptr && device->wasReset()) return failWith(tr(kDeviceWasReset));
    Status status;
    for (int count = 0; count < kMostErrors; ++count) {
        const GLenum error = glGetError();
        if (error == GL_NO_ERROR) break;
        if (error == kContextLost) {
            if (device != nullptr) device->noteReset();
            return failWith(tr(kDeviceWasReset));
        }
        // A texture that was never allocated makes its framebuffer incomplete.
        if (error == GL_OUT_OF_MEMORY || error == GL_INVALID_FRAMEBUFFER_OPERATION)
            status = fail("the graphics device is out of memory; use a smaller size");
    }
    return status;
}

void throwIfReset() {
    if (const Device* device = Device::ofThisThread(); device != nullptr && device->wasReset())
        throw DeviceReset{};
}

}  // namespace vida::gl
