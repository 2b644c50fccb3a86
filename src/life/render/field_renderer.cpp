#include "life/render/field_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "gl/program.hpp"
#include "life/engines/gpu/gpu_engine.hpp"
#include "life/true_cells.hpp"

namespace vida::life {
namespace {

/// From this zoom on, cells are drawn as shapes, with gaps between them.
constexpr double kShapesFromZoom = 4;

/// The blocks that cover what is seen. A block is at least a pixel wide, since sampling anything
/// finer would give moiré.
Viewport viewportFor(const Engine& engine, const view::Camera& camera, int maxLevel) {
    const int level = std::clamp(
        static_cast<int>(std::ceil(-std::log2(camera.pixelsPerCell) - 1e-9)), 0, maxLevel);
    const Rect area = engine.topology().area();
    const Point anchor = engine.topology().bounded() ? area.corner() : Point{};
    const Rect seen =
        camera.visibleCells().grown(Coord{1} << level).intersection(area).from(anchor);
    if (seen.empty()) return {};
    const Point first{seen.x >> level, seen.y >> level};
    const Point last{(seen.right() - 1) >> level, (seen.bottom() - 1) >> level};
    return {anchor + Point{first.x << level, first.y << level},
            {last.x - first.x + 1, last.y - first.y + 1},
            level};
}

/// The pixels that these cells may touch.
Rect pixelsOf(const Rect& cells, const view::Camera& camera) {
    const auto whole = [](double pixel) {
        return static_cast<Coord>(std::floor(std::clamp(pixel, -1e9, 1e9)));
    };
    Rect pixels;
    for (const Coord y : {cells.y, cells.bottom()}) {
        for (const Coord x : {cells.x, cells.right()}) {
            const glm::dvec2 corner = camera.pixelOf({{x, y}});
            pixels = pixels.hull({whole(corner.x), whole(corner.y), 1, 1});
        }
    }
    // Hexagons stick out of the slanted rectangle.
    return pixels.grown(camera.hexagonal ? whole(camera.pixelsPerCell) : 0)
        .intersection(Rect::at({}, camera.picture));
}

void setColours(const gl::Program& program, const view::Theme& theme) {
    program.set("outsideColour", view::toLight(theme.outside));
    program.set("deadColour", view::toLight(theme.dead));
    program.set("gridColour", view::toLight(theme.grid));
    program.set("sparseColour", view::toLight(theme.sparse));
    program.set("denseColour", view::toLight(theme.dense));
    program.set("aliveColour", view::toLight(theme.alive));
}

}  // namespace

bool showsNegative(const Engine& engine, const view::Style& style) {
    const bool strobes = engine.rule().background() == Background::Strobing;
    return backgroundAlive(engine) && !(strobes && style.cancelStrobe);
}

Status FieldRenderer::fetchShades(const Engine& engine, std::uint64_t revision,
                                  const Viewport& viewport) {
    if (revision == revision_ && viewport == viewport_) return {};
    VIDA_CHECK(shades_.reserve(gl::kR8, viewport.blocks));
    if (const auto* onGpu = dynamic_cast<const gpu::GpuEngine*>(&engine)) {
        VIDA_CHECK(onGpu->shadeInto(viewport, shades_));
    } else {
        uploaded_.resize(viewport.blocks.width * viewport.blocks.height);
        engine.shade(viewport, uploaded_);
        shades_.upload(Rect::at({}, viewport.blocks), uploaded_.data());
    }
    revision_ = revision;
    viewport_ = viewport;
    return {};
}

Status FieldRenderer::draw(const Engine& engine, std::uint64_t revision, const view::Camera& camera,
                           const view::Style& style, const view::Target& target,
                           const Tinter& tinter) {
    constexpr int kMaxUnboundedLevel = 58;
    const Viewport viewport = viewportFor(
        engine, camera, engine.topology().bounded() ? gpu::kMaxShadeLevel : kMaxUnboundedLevel);
    const bool seen = viewport.blocks.width > 0;
    const bool tinted = seen && tinter != nullptr;
    VIDA_TRY(const gl::Texture* tints, tinted ? tinter(viewport, *style.theme) : nullptr);
    if (seen && tints == nullptr) VIDA_CHECK(fetchShades(engine, revision, viewport));
    view::clearPicture(camera.picture, style.theme->outside, target);
    if (!seen) return {};

    const char* look = viewport.level > 0                       ? "DENSITY"
                       : camera.pixelsPerCell < kShapesFromZoom ? "PIXELS"
                       : camera.hexagonal                       ? "HEXAGONS"
                                                                : "SQUARES";
    VIDA_CHECK(stateColours_.prepare(engine.rule(), *style.theme));
    VIDA_TRY(
        const gl::SharedProgram program,
        device_.program({"draw/field.frag",
                         fmt::format("#define {}\n#define TINTED {:d}\n{}", look, tints != nullptr,
                                     StateColours::prelude(engine.rule()))}));
    const Rect cells = viewport.cells().intersection(engine.topology().area());
    const view::Position origin{viewport.corner};
    const double blockCells = std::ldexp(1.0, viewport.level);
    const auto inBlocks = [&](glm::dvec2 way) { return glm::vec2{way / blockCells}; };

    program->use();
    program->set("shades", tints != nullptr ? *tints : shades_, 0);
    program->set("blocks", viewport.blocks);
    program->set("fieldStart", inBlocks(view::Position{cells.corner()}.from(origin)));
    program->set("fieldEnd",
                 inBlocks(view::Position{{cells.right(), cells.bottom()}}.from(origin)));
    // OpenGL counts pixels up from the framebuffer's bottom edge.
    program->set(
        "blockAtOrigin",
        inBlocks(camera.positionAt({-target.corner.x, target.corner.y + camera.picture.height})
                     .from(origin)));
    program->set("blocksPerPixelRight", inBlocks(camera.toCells({1, 0})));
    program->set("blocksPerPixelUp", inBlocks(camera.toCells({0, -1})));
    program->set("pixelsPerBlock", static_cast<float>(camera.pixelsPerCell * blockCells));
    program->set("level", viewport.level);
    stateColours_.bind(*program, 1);
    program->set("negative", showsNegative(engine, style));
    program->set("showGrid", style.grid);
    program->set("gridPhase",
                 Point{floorMod(viewport.corner.x, 10), floorMod(viewport.corner.y, 10)});
    setColours(*program, *style.theme);

    const Rect pixels = pixelsOf(cells, camera);
    canvas_.cover({target.corner.x + pixels.x,
                   target.corner.y + camera.picture.height - pixels.bottom(), pixels.width,
                   pixels.height});
    return {};
}

}  // namespace vida::life
