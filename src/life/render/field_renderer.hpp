#pragma once

#include <functional>
#include <vector>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "life/engine.hpp"
#include "life/render/state_colours.hpp"
#include "view/camera.hpp"
#include "view/style.hpp"
#include "view/target.hpp"

namespace vida::life {

/// Gives a texel for each block of a viewport, as shaders/colour/palette.glsl describes it, or null
/// for the theme's plain colours.
using Tinter = std::function<Result<const gl::Texture*>(const Viewport&, const view::Theme&)>;

/// Draws a Life world through a camera. A GPU engine's cells stay on the GPU; any other engine is
/// asked only for what is seen.
class FieldRenderer {
public:
    explicit FieldRenderer(gl::Device& device) : device_{device} {}

    /// The engine is not asked again while `revision` and the part seen stay the same.
    Status draw(const Engine& engine, std::uint64_t revision, const view::Camera& camera,
                const view::Style& style, const view::Target& target, const Tinter& tinter = {});

private:
    Status fetchShades(const Engine& engine, std::uint64_t revision, const Viewport& viewport);

    gl::Device& device_;
    gl::Canvas canvas_;
    StateColours stateColours_;
    gl::Texture shades_;
    std::vector<Shade> uploaded_;
    Viewport viewport_;
    std::uint64_t revision_ = 0;
};

/// Whether the picture shows the negative of the cells that the engine stores.
bool showsNegative(const Engine& engine, const view::Style& style);

}  // namespace vida::life
