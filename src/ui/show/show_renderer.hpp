#pragma once

#include "life/render/nested_painter.hpp"
#include "life/render/world_view.hpp"
#include "show/session.hpp"
#include "ui/show/plate.hpp"
#include "ui/show/scale_plate.hpp"

namespace vida::ui {

/// Draws a frame of a show: cells, caption and fade. It needs no window.
class ShowRenderer {
public:
    /// The device must outlive it.
    ShowRenderer(gl::Device& device, view::Pace pace) : device_{device}, view_{device, pace} {}

    /// The frame must have a picture. It comes `seconds` after the last. Leaves the framebuffer
    /// bound.
    Status draw(const show::SessionStatus& frame, GLuint framebuffer, double seconds,
                bool allowGlow = true);

private:
    Status drawCaption(const show::SessionStatus& frame);

    gl::Device& device_;
    life::WorldView view_;
    life::NestedPainter nested_{device_};
    gl::Canvas canvas_;
    ScalePlate scale_{device_};
    Plate plate_{device_};
    /// What `plate_` was set from.
    show::Caption caption_;
    Size picture_;
};

}  // namespace vida::ui
