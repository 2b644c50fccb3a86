#pragma once

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "life/picture/picture.hpp"
#include "life/render/state_colours.hpp"

namespace vida::life {

/// Turns a picture's StateBlocks into tints, of the kinds that PictureLayer has.
class StatePainter {
public:
    explicit StatePainter(gl::Device& device) : device_{device} {}

    /// Paints these of the part's blocks. Given the tints of a `colouring`, which shows the live
    /// cells, it draws the resting ones dimly under those.
    Status paint(const Picture& part, const gl::Texture* colouring, const view::Theme& theme,
                 const Rect& blocks);
    [[nodiscard]] const gl::Texture& tints() const { return tints_; }

private:
    gl::Device& device_;
    gl::Canvas canvas_;
    StateColours colours_;
    gl::Texture uploaded_;
    std::uint64_t uploadedSerial_ = 0;
    gl::Texture tints_;
};

}  // namespace vida::life
