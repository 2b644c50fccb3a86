#pragma once

#include <functional>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "ui/show/lettering.hpp"
#include "view/image.hpp"
#include "view/theme.hpp"

namespace vida::ui {

struct PlateColours {
    view::Colour plate;
    view::Colour ink;
    double plateOpacity = 0.92;
};

/// Lettering on a rounded plate, to be drawn over a picture.
class Plate {
public:
    explicit Plate(gl::Device& device) : device_{device} {}

    Status setLettering(const Lettering& lettering);
    [[nodiscard]] Size size() const { return letters_.size(); }
    /// Into whichever framebuffer is bound, with the letters' bottom-left pixel at `corner`. The
    /// plate reaches up to `padding` past them.
    Status draw(Point corner, Coord padding, const PlateColours& colours, double opacity = 1);

private:
    gl::Device& device_;
    gl::Canvas canvas_;
    gl::Texture letters_;
};

/// Blends what the program in use draws over the picture.
void overlay(const gl::Canvas& canvas, const Rect& pixels);

/// Draws over a part of a finished image, which may be larger than any framebuffer. `part`, and
/// the corner of the bound framebuffer that `draw` is given, are counted up from the image's
/// bottom-left pixel.
Status drawOverImage(view::Image& image, const Rect& part,
                     const std::function<Status(Point origin)>& draw);

}  // namespace vida::ui
