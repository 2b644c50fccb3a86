#include "gl/failure.hpp"

#include <glad/gl.h>

namespace vida::gl {

Status checkCommandsRan() {
    // A driver may hold one error of each kind, and a lost context may report one for ever.
    constexpr int kMostErrors = 16;
    constexpr GLenum kContextLost = 0x0507;  // From OpenGL 4.5.
    Status status;
    for (int count = 0; count < kMostErrors; ++count) {
        const GLenum error = glGetError();
        if (error == GL_NO_ERROR) break;
        if (error == kContextLost) return fail("the graphics device was reset");
        // A texture that was never allocated makes its framebuffer incomplete.
        if (error == GL_OUT_OF_MEMORY || error == GL_INVALID_FRAMEBUFFER_OPERATION)
            status = fail("the graphics device is out of memory; use a smaller size");
    }
    return status;
}

}  // namespace vida::gl
