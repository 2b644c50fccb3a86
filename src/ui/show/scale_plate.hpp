#pragma once

#include "life/cells/topology.hpp"
#include "ui/show/plate.hpp"
#include "view/image.hpp"
#include "view/scale_bar.hpp"
#include "view/style.hpp"

namespace vida::ui {

/// The scale bar of a show, a still or a video, in the bottom right corner. There is none unless
/// the style asks for it and the view is flat.
class ScalePlate {
public:
    explicit ScalePlate(gl::Device& device) : plate_{device} {}

    /// Into whichever framebuffer is bound, whose corner is at `origin` in the picture.
    Status draw(const view::Camera& camera, const life::Topology& topology,
                const view::Style& style, Point origin = {});
    /// Into a finished image, which may be larger than any framebuffer.
    Status stamp(view::Image& image, const view::Camera& camera, const life::Topology& topology,
                 const view::Style& style);

private:
    /// Returns where the letters go, counted up from the picture's bottom-left corner.
    Result<Rect> letter(const view::Camera& camera, const life::Topology& topology,
                        const view::Style& style);

    Plate plate_;
    /// What it was last lettered for.
    view::Camera camera_;
    Rect area_;
};

}  // namespace vida::ui
