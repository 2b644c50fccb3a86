#pragma once

#include "gl/device.hpp"
#include "life/engine.hpp"
#include "life/picture/picture.hpp"
#include "life/render/depth_painter.hpp"
#include "life/render/flat_painter.hpp"
#include "view/camera.hpp"
#include "view/effects.hpp"
#include "view/image.hpp"
#include "view/style.hpp"
#include "view/target.hpp"

namespace vida::life {

/// Draws pictures of a Life world: in the window, its minimap and atlas, shows, stills and video.
/// It belongs to the thread of its device, which must outlive it and, for a GPU engine's pictures,
/// share textures with the engine's context.
class WorldView {
public:
    explicit WorldView(gl::Device& device, view::Pace pace = view::Pace::Recorded)
        : flat_{device}, depth_{device}, glow_{device}, guard_{device, pace} {}

    /// Draws the cells, and their glow if the style has it, which needs a target whose corner is
    /// (0, 0). The colouring is the picture's own. The camera may have moved since the picture was
    /// made: any part of the field that the picture lacks looks empty. Leaves the target bound.
    Status draw(const Picture& picture, const view::Camera& camera, const view::Style& style,
                const view::Target& target = {});
    /// As `draw`, for one frame of a moving picture, `seconds` after the last: with the flash
    /// guard, if the style has it.
    Status drawFrame(const Picture& picture, const view::Camera& camera, const view::Style& style,
                     GLuint framebuffer, double seconds);
    /// While the flash guard is at work, frames go on changing even if the cells do not.
    [[nodiscard]] bool softening() const { return guard_.softening(); }
    /// See DepthPainter.
    void takeTime() { depth_.takeTime(); }
    // For these two, see FlatPainter.
    void leaveOut(const Rect& pixels) { flat_.leaveOut(pixels); }
    Status meterPiece(const Picture& picture, const view::Style& style) {
        return flat_.meterPiece(picture, style);
    }

private:
    FlatPainter flat_;
    DepthPainter depth_;
    view::Glow glow_;
    view::FlashGuard guard_;
};

/// A still of any size, drawn in parts on the engine's thread. It is coloured as the style says if
/// the engine has been keeping that history.
Result<view::Image> paintStill(gl::Device& device, Engine& engine, const view::Camera& camera,
                               const view::Style& style);

}  // namespace vida::life
