#pragma once

#include "render/cell_colours.hpp"
#include "render/effects.hpp"
#include "render/image.hpp"

namespace vida::render {

/// A Life world with everything that its style asks for, where there are no panels: in pictures,
/// videos and shows. `recent` must have followed the camera.
class Studio {
public:
    /// Both must outlive it.
    Studio(gl::Device& device, const model::RecentCells& recent)
        : device_{device},
          field_{device},
          colours_{device, recent},
          glow_{device},
          guard_{device} {}

    /// One frame of a moving picture, `seconds` after the last. Leaves the framebuffer bound.
    Status drawFrame(const core::Engine& engine, const model::Camera& camera, const Style& style,
                     GLuint framebuffer, double seconds);
    /// A still of any size.
    Result<Image> drawStill(const core::Engine& engine, const model::Camera& camera,
                            const Style& style);

private:
    Status drawCells(const core::Engine& engine, const model::Camera& camera, const Style& style,
                     GLuint framebuffer);

    gl::Device& device_;
    FieldRenderer field_;
    CellColours colours_;
    Glow glow_;
    FlashGuard guard_;
    std::uint64_t drawings_ = 0;
};

}  // namespace vida::render
