#pragma once

#include "life/render/cell_colours.hpp"
#include "view/effects.hpp"
#include "view/image.hpp"

namespace vida::life {

/// A Life world with everything that its style asks for, where there are no panels: in pictures,
/// videos and shows. `recent` must have followed the camera.
class PictureRenderer {
public:
    /// Both must outlive it.
    PictureRenderer(gl::Device& device, const RecentCells& recent)
        : device_{device},
          field_{device},
          colours_{device, recent},
          glow_{device},
          guard_{device, view::Pace::Recorded} {}

    /// One frame of a moving picture, `seconds` after the last. Leaves the framebuffer bound.
    Status drawFrame(const Engine& engine, const view::Camera& camera, const view::Style& style,
                     GLuint framebuffer, double seconds);
    /// A still of any size.
    Result<view::Image> drawStill(const Engine& engine, const view::Camera& camera,
                                  const view::Style& style);

private:
    Status drawCells(const Engine& engine, const view::Camera& camera, const view::Style& style,
                     GLuint framebuffer);

    gl::Device& device_;
    FieldRenderer field_;
    CellColours colours_;
    view::Glow glow_;
    view::FlashGuard guard_;
    std::uint64_t drawings_ = 0;
};

}  // namespace vida::life
