#include "gl/traffic.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <atomic>
#include <utility>

namespace vida::gl {
namespace {

/// OpenGL's functions are global, so what stands in for them has to be.
struct Counting {
    std::atomic<std::uint64_t> waits = 0;
    std::atomic<std::uint64_t> bytesRead = 0;
    PFNGLFINISHPROC finish = nullptr;
    PFNGLREADPIXELSPROC readPixels = nullptr;
    PFNGLGETTEXIMAGEPROC getTexImage = nullptr;
    PFNGLGETBUFFERSUBDATAPROC getBufferSubData = nullptr;
    PFNGLMAPBUFFERRANGEPROC mapBufferRange = nullptr;
    PFNGLCLIENTWAITSYNCPROC clientWaitSync = nullptr;
};

Counting& counting() {
    static Counting state;
    return state;
}

Traffic& threadTraffic() {
    thread_local Traffic traffic;
    return traffic;
}

void addTraffic(bool waits, std::uint64_t bytes) {
    threadTraffic().waits += waits ? 1 : 0;
    threadTraffic().bytesRead += bytes;
    counting().waits += waits ? 1 : 0;
    counting().bytesRead += bytes;
}

std::uint64_t texelBytes(GLenum channels, GLenum type) {
    const std::uint64_t count = channels == GL_RED || channels == GL_RED_INTEGER   ? 1
                                : channels == GL_RG || channels == GL_RG_INTEGER   ? 2
                                : channels == GL_RGB || channels == GL_RGB_INTEGER ? 3
                                                                                   : 4;
    return count * (type == GL_UNSIGNED_BYTE || type == GL_BYTE                              ? 1
                    : type == GL_UNSIGNED_SHORT || type == GL_SHORT || type == GL_HALF_FLOAT ? 2
                                                                                             : 4);
}

void addTexelsRead(std::uint64_t texels, GLenum channels, GLenum type) {
    GLint buffer = 0;
    glGetIntegerv(GL_PIXEL_PACK_BUFFER_BINDING, &buffer);
    addTraffic(buffer == 0, texels * texelBytes(channels, type));
}

/// What is in a pixel buffer was counted on its way in.
void addBufferRead(GLenum target, GLsizeiptr bytes) {
    if (target != GL_PIXEL_PACK_BUFFER) addTraffic(true, static_cast<std::uint64_t>(bytes));
}

void GLAD_API_PTR countedFinish() {
    addTraffic(true, 0);
    counting().finish();
}

void GLAD_API_PTR countedReadPixels(GLint x, GLint y, GLsizei width, GLsizei height,
                                    GLenum channels, GLenum type, void* texels) {
    addTexelsRead(static_cast<std::uint64_t>(width) * height, channels, type);
    counting().readPixels(x, y, width, height, channels, type, texels);
}

void GLAD_API_PTR countedGetTexImage(GLenum target, GLint level, GLenum channels, GLenum type,
                                     void* texels) {
    std::uint64_t count = 1;
    for (const GLenum side : {GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT, GL_TEXTURE_DEPTH}) {
        GLint length = 0;
        glGetTexLevelParameteriv(target, level, side, &length);
        count *= std::max(length, 1);
    }
    addTexelsRead(count, channels, type);
    counting().getTexImage(target, level, channels, type, texels);
}

void GLAD_API_PTR countedGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr bytes,
                                          void* data) {
    addBufferRead(target, bytes);
    counting().getBufferSubData(target, offset, bytes, data);
}

void* GLAD_API_PTR countedMapBufferRange(GLenum target, GLintptr offset, GLsizeiptr bytes,
                                         GLbitfield access) {
    if ((access & GL_MAP_READ_BIT) != 0) addBufferRead(target, bytes);
    return counting().mapBufferRange(target, offset, bytes, access);
}

GLenum GLAD_API_PTR countedClientWaitSync(GLsync fence, GLbitfield flags, GLuint64 timeout) {
    const GLenum outcome = counting().clientWaitSync(fence, flags, timeout);
    addTraffic(timeout > 0 && outcome != GL_ALREADY_SIGNALED, 0);
    return outcome;
}

}  // namespace

Traffic trafficOfThisThread() {
    return threadTraffic();
}

Traffic trafficOfAllThreads() {
    return {counting().waits, counting().bytesRead};
}

void countTraffic() {
    if (glad_glFinish == countedFinish) return;
    Counting& state = counting();
    state.finish = std::exchange(glad_glFinish, countedFinish);
    state.readPixels = std::exchange(glad_glReadPixels, countedReadPixels);
    state.getTexImage = std::exchange(glad_glGetTexImage, countedGetTexImage);
    state.getBufferSubData = std::exchange(glad_glGetBufferSubData, countedGetBufferSubData);
    state.mapBufferRange = std::exchange(glad_glMapBufferRange, countedMapBufferRange);
    state.clientWaitSync = std::exchange(glad_glClientWaitSync, countedClientWaitSync);
}

}  // namespace vida::gl
