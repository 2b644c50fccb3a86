#pragma once

#include "gl/handle.hpp"
#include "gl/texture.hpp"

namespace vida::gl {

/// Runs fragment shaders over rectangles of a texture, and reads textures back. It belongs to the
/// context that made it: framebuffers and vertex arrays are not shared.
class Canvas {
public:
    /// Draws into and reads from this texture: output i of a shader goes to layer `firstLayer` + i.
    /// The shader must not read the same texture.
    void attach(const Texture& texture, int firstLayer = 0, int layers = 1);
    /// Runs the program in use on each pixel of a region of whichever framebuffer is bound.
    void cover(const Rect& region) const;
    /// Of the first layer attached. `rowLength` is as for Texture::upload.
    void read(const Rect& region, void* texels, Coord rowLength = 0) const;

    [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }

private:
    Framebuffer framebuffer_ = Framebuffer::create();
    VertexArray noVertices_ = VertexArray::create();
    Format format_{};
    int attached_ = 0;
};

}  // namespace vida::gl
