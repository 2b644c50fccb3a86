#include "ecosystem/render/renderer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ecosystem/render/oases.hpp"
#include "gl/program.hpp"

namespace vida::ecosystem {
namespace {

/// Pixels a square below which cells are too small to have a shape.
constexpr double kBodiesFromZoom = 2.5;
/// Pixels a square from which the insides of a body can be made out.
constexpr double kInsidesFromZoom = 7;
/// Bodies in a row of their texture; shaders/ecosystem/body.vert agrees.
constexpr Coord kBodiesPerRow = 512;

std::uint8_t byteOf(double share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

/// Blends premultiplied colours within a rectangle of the framebuffer, for as long as it lives.
class BlendingWithin {
public:
    explicit BlendingWithin(const Rect& pixels) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(pixels.x, pixels.y, pixels.width, pixels.height);
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    BlendingWithin(const BlendingWithin&) = delete;
    BlendingWithin& operator=(const BlendingWithin&) = delete;
    ~BlendingWithin() {
        glDisable(GL_BLEND);
        glDisable(GL_SCISSOR_TEST);
    }
};

}  // namespace

/// One drawing. Places are in squares from the world's corner.
struct Renderer::Frame {
    const Scene& scene;
    const view::Camera& camera;
    const view::Theme& theme;
    const view::Target& target;

    [[nodiscard]] const Parameters& parameters() const { return scene.picture->parameters; }
    [[nodiscard]] glm::dvec2 worldSize() const { return {parameters().width, parameters().height}; }
    [[nodiscard]] glm::dvec2 placeOf(const Body& cell) const {
        return scene.picture->placeOf(cell, scene.lag);
    }
    [[nodiscard]] Rect viewport() const { return Rect::at(target.corner, camera.picture); }

    /// The place at the framebuffer's origin, which is at its bottom left.
    [[nodiscard]] glm::dvec2 origin() const {
        return camera.positionAt({-target.corner.x, target.corner.y + camera.picture.height})
            .from({scene.picture->area().corner()});
    }
    /// The pixels of the framebuffer that lie between two places, and in the viewport.
    [[nodiscard]] Rect pixelsBetween(glm::dvec2 low, glm::dvec2 high) const {
        const auto pixel = [&](double way) {
            return std::llround(std::clamp(way * camera.pixelsPerCell, -1e9, 1e9));
        };
        const glm::dvec2 start = origin();
        const Point first{pixel(low.x - start.x), pixel(start.y - high.y)};
        const Point last{pixel(high.x - start.x), pixel(start.y - low.y)};
        return Rect::at(first, {last.x - first.x, last.y - first.y}).intersection(viewport());
    }

    void use(const gl::Program& program) const {
        program.use();
        program.set("placeAtOrigin", glm::vec2{origin()});
        program.set("pixelsPerSquare", static_cast<float>(camera.pixelsPerCell));
        program.set("groundColour", view::toVector(theme.dead));
        program.set("inkColour", view::toVector(theme.alive));
    }
};

Status Renderer::draw(const Scene& scene, const view::Camera& camera, const view::Style& style,
                      const view::Target& target) {
    const Frame frame{scene, camera, *style.theme, target};
    const bool fromAfar = camera.pixelsPerCell < kBodiesFromZoom;
    // A block is at least two pixels wide: finer ones would shimmer, and hide lone cells.
    const auto block = static_cast<int>(std::bit_ceil(
        static_cast<unsigned>(std::ceil(std::min<double>(2 / camera.pixelsPerCell, kMaxSide)))));
    const Rect area = scene.picture->area();
    const Rect seen = camera.visibleCells().grown(block).intersection(area).from(area.corner());

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    view::clearTo(style.theme->outside, frame.viewport());
    if (frame.parameters().edges == Edges::Wall) VIDA_CHECK(drawWalls(frame));
    if (seen.empty()) return {};

    const Point first{seen.x / block, seen.y / block};
    const Size blocks{ceilDiv(seen.right(), block) - first.x,
                      ceilDiv(seen.bottom(), block) - first.y};
    const Contents wanted{scene.picture, Rect::at(first, blocks), block, fromAfar, scene.colouring};
    if (wanted != contents_) {
        VIDA_CHECK(uploadGround(wanted));
        if (fromAfar) VIDA_CHECK(uploadDensity(wanted));
        contents_ = wanted;
    }
    VIDA_CHECK(drawGround(frame, style));
    if (scene.selected) VIDA_CHECK(drawSenses(frame, *scene.selected));
    return fromAfar ? Status{} : drawBodies(frame);
}

Status Renderer::uploadGround(const Contents& wanted) {
    const Picture& picture = *wanted.picture;
    const Grid grid = Grid::of(picture.parameters);
    const int block = wanted.squaresPerBlock;
    const int stride = std::max(1, block / 4);  // Sixteen samples say enough about a block.
    const double signalUnit = 40.0 * picture.parameters.signalThreshold;
    const auto& foodBefore = picture.foodBefore.empty() ? picture.food : picture.foodBefore;
    texels_.clear();
    for (int top = wanted.blocks.y * block; top < wanted.blocks.bottom() * block; top += block) {
        for (int left = wanted.blocks.x * block; left < wanted.blocks.right() * block;
             left += block) {
            int food = 0;
            int before = 0;
            int signal = 0;
            int samples = 0;
            for (int y = top; y < std::min(top + block, grid.height); y += stride) {
                for (int x = left; x < std::min(left + block, grid.width); x += stride) {
                    const auto index = grid.index({x, y});
                    food += picture.food[index];
                    before += foodBefore[index];
                    if (!picture.signals.empty()) signal += picture.signals[index];
                    ++samples;
                }
            }
            // The square root keeps the last crumbs visible.
            const auto foodByte = [&](int sum) -> std::uint8_t {
                if (sum == 0) return 0;
                return std::max<std::uint8_t>(
                    1, byteOf(std::sqrt(1.0 * sum / samples / picture.parameters.foodLimit)));
            };
            Texel texel{foodByte(food), 0, 0, 0};
            texel.z = before == food ? texel.x : foodByte(before);
            if (signal > 0) texel.y = byteOf(signal / (signal + samples * signalUnit));
            texels_.push_back(texel);
        }
    }
    if (showsOases(picture.parameters)) {
        const std::vector<std::uint8_t> depths =
            oasisDepths(picture.parameters, wanted.blocks, block);
        for (std::size_t index = 0; index < depths.size(); ++index)
            texels_[index].w = depths[index];
    }
    VIDA_CHECK(ground_.reserve(gl::kRgba8, wanted.blocks.size()));
    ground_.upload(Rect::at({}, wanted.blocks.size()), texels_.data());
    return {};
}

Status Renderer::uploadDensity(const Contents& wanted) {
    const Picture& picture = *wanted.picture;
    const Rect& blocks = wanted.blocks;
    const int block = wanted.squaresPerBlock;
    words_.assign(blocks.width * blocks.height, glm::uvec4{0});
    for (const Body& cell : picture.bodies) {
        const Point at{cell.square.x / block, cell.square.y / block};
        if (!blocks.contains(at)) continue;
        const view::Colour colour = cellColour(cell, picture.parameters, wanted.colouring);
        words_[(at.y - blocks.y) * blocks.width + at.x - blocks.x] +=
            glm::uvec4{colour >> 16, colour >> 8 & 0xff, colour & 0xff, 1};
    }
    // A block of average density is half covered, and a lone cell always shows.
    const double usual = 1.0 * block * block * static_cast<double>(picture.bodies.size()) /
                         static_cast<double>(Grid::of(picture.parameters).area());
    texels_.assign(words_.size(), Texel{0});
    for (std::size_t index = 0; index < words_.size(); ++index) {
        const glm::dvec4 sum{words_[index]};
        if (sum.w == 0) continue;
        const double cover = std::max(0.2, sum.w / (sum.w + usual));
        texels_[index] = Texel{glm::dvec3{sum} * (cover / sum.w), 255 * cover};
    }
    VIDA_CHECK(density_.reserve(gl::kRgba8, blocks.size()));
    density_.upload(Rect::at({}, blocks.size()), texels_.data());
    return {};
}

Status Renderer::drawGround(const Frame& frame, const view::Style& style) {
    std::string prelude = contents_.density ? "#define DENSITY\n" : "";
    if (frame.parameters().signals) prelude += "#define SIGNALS\n";
    if (showsOases(frame.parameters())) prelude += "#define OASES\n";
    if (frame.camera.pixelsPerCell >= kInsidesFromZoom) prelude += "#define CLOSE\n";
    if (style.grid && frame.camera.pixelsPerCell >= 10) prelude += "#define GRID\n";
    VIDA_TRY(const gl::SharedProgram program, device_.program({"ecosystem/ground.frag", prelude}));
    frame.use(*program);
    program->set("ground", ground_, 0);
    if (contents_.density) program->set("density", density_, 1);
    program->set("firstBlock", contents_.blocks.corner());
    program->set("blocks", contents_.blocks.size());
    program->set("squaresPerBlock", static_cast<float>(contents_.squaresPerBlock));
    program->set("gridColour", view::toVector(frame.theme.grid));
    program->set("foodColour", view::toVector(kFoodColour));
    program->set("signalColour", view::toVector(kSignalColour));
    program->set("oasisColour", view::toVector(kOasisColour));
    program->set("lag", static_cast<float>(frame.scene.lag));
    canvas_.cover(frame.pixelsBetween({0, 0}, frame.worldSize()));
    return {};
}

Status Renderer::drawWalls(const Frame& frame) {
    VIDA_TRY(const gl::SharedProgram program, device_.program({"ecosystem/wall.frag"}));
    const glm::dvec2 size = frame.worldSize();
    const double thickness = std::max(1.6, 6 / frame.camera.pixelsPerCell);
    frame.use(*program);
    program->set("worldSize", glm::vec2{size});
    program->set("thickness", static_cast<float>(thickness));
    const glm::dvec2 low{-thickness};
    const glm::dvec2 high = size + thickness;
    canvas_.cover(frame.pixelsBetween(low, {high.x, 0}));
    canvas_.cover(frame.pixelsBetween({low.x, size.y}, high));
    canvas_.cover(frame.pixelsBetween({low.x, 0}, {0, size.y}));
    canvas_.cover(frame.pixelsBetween({size.x, 0}, {high.x, size.y}));
    return {};
}

Status Renderer::drawSenses(const Frame& frame, const Body& cell) {
    VIDA_TRY(const gl::SharedProgram program, device_.program({"ecosystem/senses.frag"}));
    const int sight = frame.parameters().trait(kVision, cell.traits);
    const int smell = frame.parameters().trait(kSmell, cell.traits);
    const Square ahead = kDirections[cell.facing];
    frame.use(*program);
    program->set("ahead", glm::vec2{ahead.x, ahead.y});
    program->set("sight", static_cast<float>(sight));
    program->set("smell", static_cast<float>(smell));

    const BlendingWithin blending{frame.pixelsBetween({0, 0}, frame.worldSize())};
    const double reach = std::max(sight, smell) + 2 + 12 / frame.camera.pixelsPerCell;
    const int copies = frame.parameters().edges == Edges::Wrap ? 1 : 0;
    for (int y = -copies; y <= copies; ++y) {
        for (int x = -copies; x <= copies; ++x) {
            const glm::dvec2 centre = frame.placeOf(cell) + glm::dvec2{x, y} * frame.worldSize();
            program->set("centre", glm::vec2{centre});
            canvas_.cover(frame.pixelsBetween(centre - reach, centre + reach));
        }
    }
    return {};
}

Status Renderer::drawBodies(const Frame& frame) {
    const Picture& picture = *frame.scene.picture;
    // Far enough out for the longest tail.
    const Rect seen = frame.camera.visibleCells().grown(6).from(picture.area().corner());
    sprites_.clear();
    addSprites(picture, frame.scene.colouring, frame.scene.lag, seen, sprites_);

    const char* prelude = frame.camera.pixelsPerCell >= kInsidesFromZoom ? "#define INSIDES\n" : "";
    VIDA_TRY(const gl::SharedProgram program,
             device_.program({"ecosystem/body.frag", prelude, "ecosystem/body.vert"}));
    const Rect viewport = frame.viewport();
    frame.use(*program);
    program->set("viewport", glm::vec4{viewport.x, viewport.y, viewport.width, viewport.height});
    program->set("foodColour", view::toVector(kFoodColour));
    const BlendingWithin blending{viewport};
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glBindVertexArray(noVertices_.name());

    // Plain triangles that fetch their body from a texture: a software driver pays for each
    // instance of an instanced draw as for a call of its own.
    const Coord count = std::ssize(sprites_);
    sprites_.resize(ceilDiv(count, kBodiesPerRow) * kBodiesPerRow);
    constexpr Coord kBatch = 256 * kBodiesPerRow;
    for (Coord first = 0; first < count; first += kBatch) {
        const Coord batch = std::min(kBatch, count - first);
        const Size size{Sprite::kTexels * kBodiesPerRow, ceilDiv(batch, kBodiesPerRow)};
        VIDA_CHECK(bodies_.reserve(gl::kRgba32ui, size));
        bodies_.upload(Rect::at({}, size), &sprites_[first]);
        program->set("bodies", bodies_, 0);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * batch));
    }
    return {};
}

}  // namespace vida::ecosystem
