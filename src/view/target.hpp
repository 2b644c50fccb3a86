#pragma once

#include <glm/vec4.hpp>

#include "base/geometry.hpp"
#include "gl/handle.hpp"
#include "view/theme.hpp"

namespace vida::view {

/// Where a picture goes: a framebuffer (0 for the window's), and the picture's bottom-left pixel in
/// it.
struct Target {
    GLuint framebuffer = 0;
    Point corner;
};

/// Fills pixels of whichever framebuffer is bound.
inline void clearTo(Colour colour, const Rect& pixels) {
    const glm::vec4 value{toVector(colour), 1};
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels.x, pixels.y, pixels.width, pixels.height);
    glClearBufferfv(GL_COLOR, 0, &value.x);
    glDisable(GL_SCISSOR_TEST);
}

/// Fills a picture with one colour, and leaves its framebuffer bound.
inline void clearPicture(Size size, Colour colour, const Target& target) {
    const glm::vec4 value{toVector(colour), 1};
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glEnable(GL_SCISSOR_TEST);
    glScissor(target.corner.x, target.corner.y, size.width, size.height);
    glClearBufferfv(GL_COLOR, 0, &value.x);
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace vida::view
