#pragma once

#include <map>
#include <memory>
#include <string>

#include "life/render/nested_painter.hpp"
#include "life/render/world_view.hpp"
#include "show/session.hpp"
#include "ui/show/scene_painter.hpp"
#include "ui/show/show_overlays.hpp"

namespace vida::ui {

/// Draws a frame of a show: its world, words, fade and logo. It needs no window.
class ShowRenderer {
public:
    /// The device must outlive it.
    ShowRenderer(gl::Device& device, view::Pace pace) : device_{device}, view_{device, pace} {}

    /// The frame must have a picture. It comes `seconds` after the last. Leaves the framebuffer
    /// bound.
    Status draw(const show::SessionStatus& frame, GLuint framebuffer, double seconds,
                bool allowGlow = true);

private:
    Status drawOtherWorld(const show::SessionStatus& frame, GLuint framebuffer);

    gl::Device& device_;
    life::WorldView view_;
    life::NestedPainter nested_{device_};
    std::map<std::string, std::unique_ptr<ScenePainter>> painters_;
    gl::Canvas canvas_;
    ShowOverlays overlays_{device_};
};

/// The session's present frame, with its words and logo, and with nothing half faded. Call it on
/// the session's thread.
Result<view::Image> paintShowStill(gl::Device& device, show::Session& session);

}  // namespace vida::ui
