#include "life/render/world_view.hpp"

#include <algorithm>
#include <cmath>

#include "gl/program.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/render/palette.hpp"

namespace vida::life {
namespace {

/// From this zoom on, cells are drawn as shapes, with gaps between them.
constexpr double kZoomForShapes = 4;

/// The pixels that these cells may touch.
Rect pixelsUnder(const Rect& cells, const view::Camera& camera) {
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

/// A picture holds the cells that differ from the background: see life/true_cells.hpp.
bool showsInNegative(const Picture& picture, const view::Style& style) {
    const Background background = picture.rule.background();
    return aliveIn(background, picture.generation.isOdd()) &&
           !(background == Background::Strobing && style.cancelStrobe);
}

void setThemeColours(const gl::Program& program, const view::Theme& theme) {
    program.set("outsideColour", view::toLight(theme.outside));
    program.set("deadColour", view::toLight(theme.dead));
    program.set("gridColour", view::toLight(theme.grid));
    program.set("sparseColour", view::toLight(theme.sparse));
    program.set("denseColour", view::toLight(theme.dense));
    program.set("aliveColour", view::toLight(theme.alive));
}

}  // namespace

Status WorldView::paintTints(const Picture& picture, const gl::Texture& pasts,
                             const view::Theme& theme) {
    const Size blocks = picture.viewport.blocks;
    const int level = picture.viewport.level - picture.historyLevel;
    VIDA_TRY(const gl::SharedProgram program,
             device_.program({level == 0 ? "colour/cells.frag" : "colour/blocks.frag",
                              fmt::format("#define BY_{}\n", nameOf(picture.colouring))}));
    VIDA_CHECK(tints_.reserve(gl::kRgba8, blocks));
    program->use();
    program->set("source", pasts, 0);
    program->set("sourceSize", blocks);
    program->set("depth", depthOf(historyKindFor(picture.colouring)));
    program->set("known", picture.known);
    program->set("level", level);
    program->set("deadColour", view::toLight(theme.dead));
    int index = 0;
    for (const Swatch& swatch : paletteFor(picture.colouring, theme).swatches)
        program->set(fmt::format("swatches[{}]", index++).c_str(), view::toLight(swatch.colour));
    canvas_.attach(tints_);
    canvas_.cover(Rect::at({}, blocks));
    return {};
}

Result<const gl::Texture*> WorldView::textureOf(const Picture& picture, const view::Theme& theme) {
    const bool tinted = picture.colouring != view::Colouring::Plain;
    if (tinted && picture.serial == tintedSerial_ && &theme == tintedTheme_) return &tints_;
    if (!picture.onDevice && picture.serial != uploadedSerial_) {
        const Rect all = Rect::at({}, picture.viewport.blocks);
        VIDA_CHECK(uploaded_.reserve(tinted ? gl::kR32ui : gl::kR8, all.size()));
        if (tinted)
            uploaded_.upload(all, picture.pasts.data());
        else
            uploaded_.upload(all, picture.shades.data());
        uploadedSerial_ = picture.serial;
    }
    const gl::Texture& source = picture.onDevice ? picture.texture.beginReading() : uploaded_;
    if (!tinted) return &source;
    VIDA_CHECK(paintTints(picture, source, theme));
    if (picture.onDevice) picture.texture.endReading();
    tintedSerial_ = picture.serial;
    tintedTheme_ = &theme;
    return &tints_;
}

Status WorldView::drawCells(const Picture& picture, const view::Camera& camera,
                            const view::Style& style, const view::Target& target) {
    const auto targetPixels = [&](const Rect& cells) {
        const Rect pixels = pixelsUnder(cells, camera);
        return Rect{target.corner.x + pixels.x,
                    target.corner.y + camera.picture.height - pixels.bottom(), pixels.width,
                    pixels.height};
    };
    const Viewport& viewport = picture.viewport;
    const Rect cells = viewport.cells().intersection(picture.topology.area());
    const Rect visible = camera.visibleCells().intersection(picture.topology.area());
    const bool seen = !cells.intersection(visible).empty();
    const bool tinted = picture.colouring != view::Colouring::Plain;
    VIDA_TRY(const gl::Texture* texture, seen ? textureOf(picture, *style.theme) : nullptr);
    view::clearPicture(camera.picture, style.theme->outside, target);
    if (!cells.contains(visible)) view::clearTo(style.theme->dead, targetPixels(visible));
    if (!seen) return {};

    const char* look = viewport.level > 0                      ? "DENSITY"
                       : camera.pixelsPerCell < kZoomForShapes ? "PIXELS"
                       : camera.hexagonal                      ? "HEXAGONS"
                                                               : "SQUARES";
    VIDA_CHECK(stateColours_.prepare(picture.rule, *style.theme));
    VIDA_TRY(const gl::SharedProgram program,
             device_.program(
                 {"draw/field.frag", fmt::format("#define {}\n#define TINTED {:d}\n{}", look,
                                                 tinted, StateColours::prelude(picture.rule))}));
    // As much of the field as matters, since its far edges may be beyond the precision of a float.
    const Rect field = cells.hull(visible);
    const view::Position origin{viewport.corner};
    const double blockCells = std::ldexp(1.0, viewport.level);
    const auto inBlocks = [&](glm::dvec2 way) { return glm::vec2{way / blockCells}; };

    program->use();
    program->set("shades", *texture, 0);
    program->set("blocks", viewport.blocks);
    program->set("fieldStart", inBlocks(view::Position{field.corner()}.from(origin)));
    program->set("fieldEnd",
                 inBlocks(view::Position{{field.right(), field.bottom()}}.from(origin)));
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
    program->set("negative", showsInNegative(picture, style));
    program->set("showGrid", style.grid);
    program->set("gridPhase",
                 Point{floorMod(viewport.corner.x, 10), floorMod(viewport.corner.y, 10)});
    setThemeColours(*program, *style.theme);

    canvas_.cover(targetPixels(cells));
    if (picture.onDevice && !tinted) picture.texture.endReading();
    return {};
}

Status WorldView::draw(const Picture& picture, const view::Camera& camera, const view::Style& style,
                       const view::Target& target) {
    // A picture follows a change of view by a frame or two, in which the camera has hardly tipped.
    VIDA_CHECK(camera.tilted() && picture.past.known > 0
                   ? depth_.draw(picture, camera, style, target)
                   : drawCells(picture, camera.flattened(), style, target));
    return style.glow ? glow_.apply(target.framebuffer, camera.picture, *style.theme) : Status{};
}

Status WorldView::drawFrame(const Picture& picture, const view::Camera& camera,
                            const view::Style& style, GLuint framebuffer, double seconds) {
    VIDA_CHECK(draw(picture, camera, style, {framebuffer}));
    return style.flashGuard ? guard_.apply(framebuffer, camera.picture, seconds) : Status{};
}

Result<view::Image> paintStill(gl::Device& device, Engine& engine, const view::Camera& camera,
                               const view::Style& style) {
    PictureMaker maker;
    WorldView worldView{device};
    worldView.takeTime();
    const auto paint = [&](const view::Camera& part, const view::Target& target) -> Status {
        VIDA_TRY(const SharedPicture picture, maker.make(engine, {part, style.colouring}));
        return worldView.draw(*picture, part, style, target);
    };
    if (!style.glow) return view::paintImage(device, camera, paint);

    gl::Texture padded;
    gl::Canvas canvas;
    return view::paintImage(
        device, camera, [&](const view::Camera& part, const view::Target& target) -> Status {
            // Cells just outside a part glow into it.
            constexpr Coord kMargin = view::Glow::kReach;
            const auto [width, height] = part.picture;
            const view::Camera wider = part.cropped(Rect::at({}, part.picture).grown(kMargin));
            VIDA_CHECK(padded.reserve(gl::kRgba8, wider.picture));
            canvas.attach(padded);
            VIDA_CHECK(paint(wider, {canvas.framebuffer()}));
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
            glBlitFramebuffer(kMargin, kMargin, kMargin + width, kMargin + height, 0, 0, width,
                              height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
            return {};
        });
}

}  // namespace vida::life
