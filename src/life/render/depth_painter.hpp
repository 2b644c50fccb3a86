#pragma once

#include <array>
#include <cstdint>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "gl/program.hpp"
#include "life/picture/picture.hpp"
#include "life/render/state_colours.hpp"
#include "view/camera.hpp"
#include "view/style.hpp"
#include "view/target.hpp"

namespace vida::life {

/// Draws the depth view: the present as a sheet, and a picture's columns as solids below it.
class DepthPainter {
public:
    explicit DepthPainter(gl::Device& device) : device_{device} {}

    /// For a still, which has time for four rays a pixel on any driver.
    void takeTime() { takesTime_ = true; }
    /// The picture is plain, and the camera tilted. Leaves the target bound.
    Status draw(const Picture& picture, const view::Camera& camera, const view::Style& style,
                const view::Target& target);

private:
    Status takeIn(const Picture& picture);
    [[nodiscard]] Size raysFor(Size pixels) const;
    Status drawSolids(const Picture& picture, const view::Camera& camera, const view::Theme& theme);
    Status drawPresent(const Picture& picture, const view::Camera& camera, const view::Style& style,
                       const view::Target& target);

    gl::Device& device_;
    bool takesTime_ = false;
    gl::Canvas canvas_;
    StateColours stateColours_;
    /// Of the picture that the next three were made from.
    std::uint64_t serial_ = 0;
    gl::Texture shades_;
    gl::Texture columns_;
    /// The columns merged 4 by 4, and then again.
    std::array<gl::Texture, 2> coarse_;
    gl::Texture solids_;
};

}  // namespace vida::life
