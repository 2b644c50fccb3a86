#pragma once

#include <glm/vec4.hpp>

#include "core/geometry.hpp"
#include "gl/handle.hpp"
#include "render/theme.hpp"

namespace vida::render {

/// Fills pixels of whichever framebuffer is bound.
inline void clearTo(Colour colour, const core::Rect& pixels) {
    const glm::vec4 value{toVector(colour), 1};
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels.x, pixels.y, pixels.width, pixels.height);
    glClearBufferfv(GL_COLOR, 0, &value.x);
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace vida::render
