#pragma once

#include <glm/vec4.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "ecosystem/render/colours.hpp"
#include "ecosystem/render/sprites.hpp"
#include "ecosystem/session/picture.hpp"
#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "view/camera.hpp"
#include "view/style.hpp"
#include "view/target.hpp"

namespace vida::ecosystem {

/// What to draw, and how it is to look.
struct Scene {
    std::shared_ptr<const Picture> picture;
    CellColouring colouring;
    /// The cell whose senses are shown.
    std::optional<Body> selected;
    /// As Picture::placeOf takes it.
    double lag = 0;
};

/// Draws an ecosystem through a camera: walls, oases, signals and food, the selected cell's senses,
/// and then the cells, as bodies or, from afar, as a density. Only what is seen is uploaded.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : device_{device} {}

    Status draw(const Scene& scene, const view::Camera& camera, const view::Style& style,
                const view::Target& target);

private:
    struct Frame;
    using Texel = glm::vec<4, std::uint8_t>;

    /// What the textures of the ground and the density hold.
    struct Contents {
        std::shared_ptr<const Picture> picture;
        /// In blocks of `squaresPerBlock`, from the world's corner.
        Rect blocks;
        int squaresPerBlock = 1;
        bool density = false;
        CellColouring colouring;

        friend bool operator==(const Contents&, const Contents&) = default;
    };

    Status uploadGround(const Contents& wanted);
    Status uploadDensity(const Contents& wanted);
    Status drawGround(const Frame& frame, const view::Style& style);
    Status drawWalls(const Frame& frame);
    Status drawSenses(const Frame& frame, const Body& cell);
    Status drawBodies(const Frame& frame);

    gl::Device& device_;
    gl::Canvas canvas_;
    gl::VertexArray noVertices_ = gl::VertexArray::create();
    gl::Texture ground_;
    gl::Texture density_;
    gl::Texture bodies_;
    Contents contents_;
    std::vector<Texel> texels_;
    std::vector<glm::uvec4> words_;
    std::vector<Sprite> sprites_;
};

}  // namespace vida::ecosystem
