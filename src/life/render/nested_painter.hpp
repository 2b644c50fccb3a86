#pragma once

#include <cstdint>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "gl/program.hpp"
#include "life/nested/nested_picture.hpp"
#include "view/dive.hpp"
#include "view/style.hpp"
#include "view/target.hpp"

namespace vida::life {

/// Draws Life in Life, over the flat picture of the world's own cells. It belongs to the thread of
/// its device, which must outlive it.
class NestedPainter {
public:
    explicit NestedPainter(gl::Device& device) : device_{device} {}

    /// Whether nothing of the flat picture would be left, so that it need not be drawn.
    static bool covers(const SharedNestedPicture& picture, const view::Dive& dive);

    /// The view may have moved since the picture was made, even to another level. With no picture,
    /// or a view that is not inside the cells, it draws nothing. Leaves the target bound.
    Status draw(const SharedNestedPicture& picture, const view::Dive& dive,
                const view::Style& style, const view::Target& target = {});

private:
    Status takeIn(const NestedPicture& picture);
    // In these, `seen` is the view on the picture's own level.
    /// Sets what both shaders need, for pixels `stride` wide that start at `corner`.
    void setPlaces(const gl::Program& program, const NestedPicture& picture, const view::Dive& seen,
                   Point corner, Coord stride) const;
    Status drawGround(const NestedPicture& picture, const view::Dive& seen,
                      const view::Theme& theme);
    /// Into the framebuffer that is bound.
    Status drawCells(const NestedPicture& picture, const view::Dive& seen, const view::Style& style,
                     Point corner);

    gl::Device& device_;
    gl::Canvas canvas_;
    std::uint64_t serial_ = 0;
    gl::Texture densities_;
    gl::Texture outer_;
    gl::Texture ground_;
};

}  // namespace vida::life
