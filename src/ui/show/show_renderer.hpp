#pragma once

#include "life/render/picture_renderer.hpp"
#include "show/player.hpp"

namespace vida::ui {

/// Draws a show as it stands: cells, caption and fade. It needs no window.
class ShowRenderer {
public:
    /// Both must outlive it.
    ShowRenderer(gl::Device& device, const show::Player& player)
        : device_{device}, player_{player}, pictureRenderer_{device, player.recent()} {}

    /// `seconds` after the last frame. Leaves the framebuffer bound.
    Status draw(GLuint framebuffer, double seconds, bool allowGlow = true);
    /// The cells alone, at any size.
    Result<view::Image> drawStill();

private:
    [[nodiscard]] view::Style style() const;
    Status drawCaption(const view::Theme& theme);
    /// Blends what the program in use draws over the picture.
    void overlay(const Rect& pixels) const;

    gl::Device& device_;
    const show::Player& player_;
    life::PictureRenderer pictureRenderer_;
    gl::Canvas canvas_;
    gl::Texture letters_;
    /// What `letters_` was set from.
    show::Caption caption_;
    Size picture_;
};

}  // namespace vida::ui
