#pragma once

#include "model/show/show_player.hpp"
#include "render/studio.hpp"

namespace vida::ui {

/// Draws a show as it stands: cells, caption and fade. It needs no window.
class Projector {
public:
    /// Both must outlive it.
    Projector(gl::Device& device, const model::ShowPlayer& player)
        : device_{device}, player_{player}, studio_{device, player.recent()} {}

    /// `seconds` after the last frame. Leaves the framebuffer bound.
    Status draw(GLuint framebuffer, double seconds, bool allowGlow = true);
    /// The cells alone, at any size.
    Result<render::Image> drawStill();

private:
    [[nodiscard]] render::Style style() const;
    Status drawCaption(const render::Theme& theme);
    /// Blends what the program in use draws over the picture.
    void overlay(const core::Rect& pixels) const;

    gl::Device& device_;
    const model::ShowPlayer& player_;
    render::Studio studio_;
    gl::Canvas canvas_;
    gl::Texture letters_;
    /// What `letters_` was set from.
    model::Caption caption_;
    core::Size picture_;
};

}  // namespace vida::ui
