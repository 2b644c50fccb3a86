#include "life/render/flat_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "gl/program.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/picture/viewports.hpp"

namespace vida::life {
namespace {

/// From this zoom on, cells are drawn as shapes, with gaps between them.
constexpr double kZoomForShapes = 4;
/// Up to here, the copies of a torus are drawn one by one, which is exact on a field of any size.
constexpr std::size_t kMostCopiesSingly = 8;

/// The pixels that these cells may touch, as OpenGL counts them: up from the bottom edge.
Rect pixelsUnder(const Rect& cells, const view::Camera& camera, const view::Target& target) {
    const auto whole = [](double pixel) {
        return static_cast<Coord>(std::floor(std::clamp(pixel, -1e9, 1e9)));
    };
    if (cells.empty()) return {};
    Rect pixels;
    for (const Coord y : {cells.y, cells.bottom()}) {
        for (const Coord x : {cells.x, cells.right()}) {
            const glm::dvec2 corner = camera.pixelOf({{x, y}});
            pixels = pixels.hull({whole(corner.x), whole(corner.y), 1, 1});
        }
    }
    // Hexagons stick out of the slanted rectangle.
    pixels = pixels.grown(camera.hexagonal ? whole(camera.pixelsPerCell) : 0)
                 .intersection(Rect::at({}, camera.picture));
    return {target.corner.x + pixels.x, target.corner.y + camera.picture.height - pixels.bottom(),
            pixels.width, pixels.height};
}

/// A picture holds the cells that differ from the background: see life/true_cells.hpp.
bool showsInNegative(const Picture& picture, const view::Style& style) {
    const Background background = picture.rule.background();
    return aliveIn(background, picture.generation.isOdd()) &&
           !(background == Background::Strobing && style.cancelStrobe);
}

/// Those of a viewport's blocks that hold these cells, or are blended with one that does.
Rect blocksNear(const Rect& cells, const Viewport& viewport) {
    const Rect part = cells.from(viewport.corner);
    const Point first{part.x >> viewport.level, part.y >> viewport.level};
    return Rect::at(first, {(part.right() >> viewport.level) - first.x,
                            (part.bottom() >> viewport.level) - first.y})
        .grown(2)
        .intersection(Rect::at({}, viewport.blocks));
}

/// The uniforms of shaders/draw/place.glsl, but for `repeats`.
void setPlace(const gl::Program& program, const Picture& part, const Rect& field,
              const view::Camera& camera, const view::Target& target) {
    const view::Position origin{part.viewport.corner};
    const double blockCells = std::ldexp(1.0, part.viewport.level);
    const auto inBlocks = [&](glm::dvec2 way) { return glm::vec2{way / blockCells}; };
    program.set("blocks", part.viewport.blocks);
    program.set("fieldStart", inBlocks(view::Position{field.corner()}.from(origin)));
    program.set("fieldEnd", inBlocks(view::Position{{field.right(), field.bottom()}}.from(origin)));
    program.set("torusShift", inBlocks({part.topology.shift.x, part.topology.shift.y}));
    program.set(
        "blockAtOrigin",
        inBlocks(camera.positionAt({-target.corner.x, target.corner.y + camera.picture.height})
                     .from(origin)));
    program.set("blocksPerPixelRight", inBlocks(camera.toCells({1, 0})));
    program.set("blocksPerPixelUp", inBlocks(camera.toCells({0, -1})));
}

}  // namespace

template <class Visit>
Status FlatPainter::forEachPart(const Picture& picture, Level& level, const Visit& visit) {
    for (std::size_t i = 0; i <= picture.otherParts.size(); ++i) {
        const Picture& part = i == 0 ? picture : *picture.otherParts[i - 1];
        if (part.viewport.cells().empty()) continue;
        while (level.layers.size() <= i) level.layers.emplace_back(device_);
        VIDA_CHECK(level.layers[i].beginReading(part));
        Status visited = visit(part, level.layers[i]);
        PictureLayer::endReading(part);
        VIDA_CHECK(visited);
    }
    return {};
}

Status FlatPainter::meter(const Picture& picture, Level& level, bool negative) {
    return forEachPart(picture, level, [&](const Picture& part, PictureLayer& layer) {
        return layer.meter(part, negative, level.exposure);
    });
}

Status FlatPainter::meterPiece(const Picture& picture, const view::Style& style) {
    if (!std::exchange(inPieces_, true))
        for (Level& level : levels_) VIDA_CHECK(level.exposure.reset());
    const bool negative = showsInNegative(picture, style);
    VIDA_CHECK(meter(picture, levels_[0], negative));
    return picture.coarser ? meter(*picture.coarser, levels_[1], negative) : Status{};
}

Status FlatPainter::draw(const Picture& picture, const view::Camera& camera,
                         const view::Style& style, const view::Target& target) {
    const bool tiled = style.tiled && canBeTiled(picture.topology);
    const Rect area = picture.topology.area();
    const Rect visible = camera.visibleCells().intersection(area);
    view::clearPicture(camera.picture, tiled ? style.theme->dead : style.theme->outside, target);
    if (!tiled && !picture.viewport.cells().contains(visible))
        view::clearTo(style.theme->dead, pixelsUnder(visible, camera, target));

    const bool negative = showsInNegative(picture, style);
    const auto coarse = static_cast<float>(
        picture.coarser ? shareOfCoarser(camera.pixelsPerCell, picture.viewport.level) : 0);
    if (coarse < 1)
        VIDA_CHECK(drawLevel(picture, levels_[0],
                             {camera, style, target, levels_[0].exposure, negative, tiled, 1}));
    if (coarse > 0)
        VIDA_CHECK(
            drawLevel(*picture.coarser, levels_[1],
                      {camera, style, target, levels_[1].exposure, negative, tiled, coarse}));
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    return {};
}

Status FlatPainter::drawLevel(const Picture& picture, Level& level, const Pass& pass) {
    if (const std::pair wanted{picture.serial, pass.negative};
        !inPieces_ && level.metered != wanted) {
        VIDA_CHECK(level.exposure.reset());
        VIDA_CHECK(meter(picture, level, pass.negative));
        level.metered = wanted;
    }
    return forEachPart(picture, level, [&](const Picture& part, PictureLayer& layer) {
        return drawPart(part, layer, pass);
    });
}

Status FlatPainter::drawPart(const Picture& part, PictureLayer& layer, const Pass& pass) {
    const Rect area = part.topology.area();
    const Rect cells = part.viewport.cells().intersection(area);
    const Rect visible = pass.camera.visibleCells();
    std::vector<Point> copies{Point{}};
    if (pass.tiled) copies = copiesSeen(part.topology, cells, visible, kMostCopiesSingly + 1);
    const bool repeats = copies.size() > kMostCopiesSingly;
    Rect seen = repeats ? cells : Rect{};
    for (const Point way : copies) seen = seen.hull(visible.from(way).intersection(cells));
    if (seen.empty()) return {};

    VIDA_CHECK(layer.paint(part, {pass.style.theme, pass.negative}, pass.exposure,
                           blocksNear(seen, part.viewport)));
    VIDA_TRY(const gl::SharedProgram program,
             isFar(part) ? beginBlocks(part, layer, pass) : beginCells(part, layer, pass));
    program->set("repeats", repeats);
    glBindFramebuffer(GL_FRAMEBUFFER, pass.target.framebuffer);
    if (pass.opacity < 1) glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, pass.opacity);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    if (repeats) {
        setPlace(*program, part, area, pass.camera, pass.target);
        cover(Rect::at(pass.target.corner, pass.camera.picture));
        copies.clear();
    }
    for (const Point way : copies) {
        view::Camera camera = pass.camera;
        camera.centre.cell = camera.centre.cell - way;
        // As much of the field as matters, since its far edges may be beyond a float's precision.
        setPlace(*program, part, cells.hull(visible.from(way).intersection(area)), camera,
                 pass.target);
        cover(pixelsUnder(cells, camera, pass.target));
    }
    glDisable(GL_BLEND);
    return {};
}

void FlatPainter::cover(const Rect& pixels) const {
    const Rect hole = pixels.intersection(leftOut_);
    if (hole.empty()) return canvas_.cover(pixels);
    for (const Rect& side :
         {Rect{pixels.x, pixels.y, hole.x - pixels.x, pixels.height},
          Rect{hole.right(), pixels.y, pixels.right() - hole.right(), pixels.height},
          Rect{hole.x, pixels.y, hole.width, hole.y - pixels.y},
          Rect{hole.x, hole.bottom(), hole.width, pixels.bottom() - hole.bottom()}})
        if (!side.empty()) canvas_.cover(side);
}

Result<gl::SharedProgram> FlatPainter::beginBlocks(const Picture& part, const PictureLayer& layer,
                                                   const Pass& pass) {
    const view::Theme& theme = *pass.style.theme;
    VIDA_TRY(gl::SharedProgram program,
             device_.program(
                 {"draw/far.frag", pass.tiled ? "#define TILED" : "", Exposure::kVertexShader}));
    const Size texels = layer.tints().size();
    program->use();
    pass.exposure.bind(*program, 1, part, theme);
    program->set("tints", layer.tints(), 0);
    program->set("texel", 1.0F / glm::vec2{texels.width, texels.height});
    program->set("groundShown", view::toVector(theme.dead));
    program->set("outsideShown", view::toVector(theme.outside));
    return program;
}

Result<gl::SharedProgram> FlatPainter::beginCells(const Picture& part, const PictureLayer& layer,
                                                  const Pass& pass) {
    const view::Camera& camera = pass.camera;
    const view::Theme& theme = *pass.style.theme;
    const Viewport& viewport = part.viewport;
    const bool tinted = historyKindFor(part.colouring) != HistoryKind::None;
    const bool burns = part.colouring == view::Colouring::Activity;
    const char* look = viewport.level > 0 || camera.pixelsPerCell < kZoomForShapes ? "PIXELS"
                       : camera.hexagonal                                          ? "HEXAGONS"
                                                                                   : "SQUARES";
    VIDA_CHECK(stateColours_.prepare(part.rule, theme));
    VIDA_TRY(gl::SharedProgram program,
             device_.program(
                 {"draw/field.frag",
                  fmt::format("#define {}\n#define TINTED {:d}\n{}{}{}", look, tinted,
                              StateColours::prelude(part.rule), burns ? "#define ACTIVITY\n" : "",
                              pass.tiled ? "#define TILED\n" : "")}));
    program->use();
    program->set("shades", tinted ? layer.tints() : layer.source(), 0);
    if (burns) {
        program->set("grounds", layer.tints(), 1);
        program->set("toGround", layer.toGround());
        setFireColours(*program, theme);
    }
    stateColours_.bind(*program, 2);
    program->set("pixelsPerBlock",
                 static_cast<float>(std::ldexp(camera.pixelsPerCell, viewport.level)));
    program->set("negative", pass.negative);
    program->set("showGrid", pass.style.grid);
    program->set("gridPhase",
                 Point{floorMod(viewport.corner.x, 10), floorMod(viewport.corner.y, 10)});
    program->set("outsideColour", view::toLight(theme.outside));
    program->set("deadColour", view::toLight(theme.dead));
    program->set("gridColour", view::toLight(theme.grid));
    program->set("aliveColour", view::toLight(theme.alive));
    return program;
}

}  // namespace vida::life
