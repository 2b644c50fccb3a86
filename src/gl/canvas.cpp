#include "gl/canvas.hpp"

#include <array>
#include <cassert>

#include "gl/failure.hpp"

namespace vida::gl {

void Canvas::attach(const Texture& texture, int firstLayer, int layers) {
    std::array<GLenum, 8> outputs{};  // The fewest that OpenGL 3.3 may offer.
    assert(layers <= std::ssize(outputs));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    for (int i = 0; i < std::max(layers, attached_); ++i) {
        outputs[i] = GL_COLOR_ATTACHMENT0 + i;
        if (i < layers && texture.layered())
            glFramebufferTextureLayer(GL_FRAMEBUFFER, outputs[i], texture.name(), 0,
                                      firstLayer + i);
        else
            glFramebufferTexture2D(GL_FRAMEBUFFER, outputs[i], GL_TEXTURE_2D,
                                   i < layers ? texture.name() : 0, 0);
    }
    glDrawBuffers(layers, outputs.data());
    attached_ = layers;
    format_ = texture.format();
}

void Canvas::cover(const Rect& region) const {
    glBindVertexArray(noVertices_.name());
    glViewport(region.x, region.y, region.width, region.height);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Canvas::read(const Rect& region, void* texels, Coord rowLength) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ROW_LENGTH, static_cast<GLint>(rowLength));
    glReadPixels(region.x, region.y, region.width, region.height, format_.channels, format_.type,
                 texels);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    throwIfReset();
}

}  // namespace vida::gl
