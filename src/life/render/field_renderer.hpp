#pragma once

#include <functional>
#include <vector>

#include "core/engine.hpp"
#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "model/camera.hpp"
#include "model/colouring.hpp"
#include "render/theme.hpp"

namespace vida::render {

struct Style {
    const Theme* theme = &themes().front();
    bool grid = true;
    /// Under a B0 rule without S8, shows odd generations in negative, so that the field does not
    /// flash.
    bool cancelStrobe = true;
    /// These three are not FieldRenderer's to act on: see cell_colours.hpp and effects.hpp.
    model::Colouring colouring = model::Colouring::Plain;
    bool glow = false;
    bool flashGuard = true;
};

/// Where a picture goes: a framebuffer (0 for the window's), and the picture's bottom-left pixel in
/// it.
struct Target {
    GLuint framebuffer = 0;
    core::Point corner;
};

/// Gives a texel for each block of a viewport, as shaders/colour/palette.glsl describes it, or null
/// for the theme's plain colours.
using Tinter = std::function<Result<const gl::Texture*>(const core::Viewport&, const Theme&)>;

/// Draws a Life world through a camera. A GPU engine's cells stay on the GPU; any other engine is
/// asked only for what is seen.
class FieldRenderer {
public:
    explicit FieldRenderer(gl::Device& device) : device_{device} {}

    /// The engine is not asked again while `revision` and the part seen stay the same.
    Status draw(const core::Engine& engine, std::uint64_t revision, const model::Camera& camera,
                const Style& style, const Target& target, const Tinter& tinter = {});

private:
    Status fetchShades(const core::Engine& engine, std::uint64_t revision,
                       const core::Viewport& viewport);

    gl::Device& device_;
    gl::Canvas canvas_;
    gl::Texture shades_;
    std::vector<core::Shade> uploaded_;
    core::Viewport viewport_;
    std::uint64_t revision_ = 0;
};

/// Fills a picture with one colour, and leaves its framebuffer bound.
void clearPicture(core::Size size, Colour colour, const Target& target);

/// Whether the picture shows the negative of the cells that the engine stores.
bool showsNegative(const core::Engine& engine, const Style& style);

}  // namespace vida::render
