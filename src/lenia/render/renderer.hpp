#pragma once

#include <memory>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "lenia/render/visible_cells.hpp"
#include "view/camera.hpp"
#include "view/style.hpp"
#include "view/target.hpp"

namespace vida::lenia {

/// The field in the camera's coordinates, which centre it as they do a Life field.
inline Rect areaOf(const World& world) {
    return Rect::centred(world.field.size());
}

/// The colour of one channel of several.
view::Colour channelColour(const view::Theme& theme, int channel);

/// Draws a Lenia world through a camera, as a lit, translucent body in a faint glow. Only pixels
/// near matter are shaded. Of the style it heeds the theme, `tiled`, and `grid`, which is a lattice
/// of dots that shows the camera's motion.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : device_{device} {}

    /// Leaves the target's framebuffer bound, and blending off.
    Status draw(const std::shared_ptr<const World>& world, const view::Camera& camera,
                const view::Style& style, const view::Target& target);

private:
    struct Frame;

    /// What the textures hold.
    struct Contents {
        std::shared_ptr<const World> world;
        /// In texels from the field's corner.
        Rect area;
        Coord cellsPerTexel = 1;
        /// Of the glow, in texels.
        Coord reach = 0;

        bool operator==(const Contents&) const = default;
    };

    [[nodiscard]] Contents contentsFor(const Frame& frame) const;
    Status upload(const Contents& wanted);
    Status blur(const char* prelude, const gl::Texture& from, gl::Texture& to,
                const Contents& wanted);
    Status drawDots(const Frame& frame);
    Status drawGlow(const Frame& frame);
    Status drawBody(const Frame& frame);
    /// Runs a program that includes shaders/lenia/place.glsl over the pixels of these texels.
    void shade(const Frame& frame, const gl::Program& program,
               const std::vector<Rect>& texels) const;

    gl::Device& device_;
    gl::Canvas canvas_;
    gl::VertexArray noVertices_ = gl::VertexArray::create();
    VisibleCells visible_;
    Contents contents_;
    /// The cells; the same blurred along rows; and the shape: see shaders/lenia/shape.frag.
    gl::Texture cells_;
    gl::Texture rows_;
    gl::Texture shape_;
};

}  // namespace vida::lenia
