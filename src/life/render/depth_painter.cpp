#include "life/render/depth_painter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "life/history/history.hpp"

namespace vida::life {
namespace {

double cellsInBlock(const Viewport& viewport) {
    return std::ldexp(1.0, viewport.level);
}

glm::dvec2 blocksFromCorner(const Viewport& viewport, const view::Position& position) {
    return position.from({viewport.corner}) / cellsInBlock(viewport);
}

/// Sets what shaders/depth/rays.glsl declares, for a picture drawn over these pixels of a
/// framebuffer.
void setRays(const gl::Program& program, const Viewport& viewport, const view::Camera& camera,
             const Rect& pixels) {
    const auto inBlocks = [&](glm::dvec3 way) {
        const view::Camera flat = camera.flattened();
        return glm::dvec3{flat.toCells(way) / cellsInBlock(viewport),
                          way.z * kColumnDepth / camera.pastDepth()};
    };
    const glm::dvec2 stride = 2.0 * camera.middle() / glm::dvec2{pixels.width, pixels.height};
    // OpenGL counts pixels up from the framebuffer's bottom edge.
    const auto rayAt = [&](glm::dvec2 fragment) {
        const glm::dvec2 pixel = (fragment - glm::dvec2{pixels.x, pixels.y}) * stride;
        return inBlocks(camera.tilt.ray((pixel - camera.middle()) * glm::dvec2{1, -1}));
    };
    program.set("eye", glm::vec3{glm::dvec3{blocksFromCorner(viewport, camera.centre), 0} +
                                 inBlocks(camera.tilt.eye())});
    program.set("rayAtOrigin", glm::vec3{rayAt({0, 0})});
    program.set("rayPerPixelRight", glm::vec3{rayAt({1, 0}) - rayAt({0, 0})});
    program.set("rayPerPixelUp", glm::vec3{rayAt({0, 1}) - rayAt({0, 0})});
    program.set("blocks", viewport.blocks);
    program.set("pixelsPerBlock",
                static_cast<float>(camera.pixelsPerCell * cellsInBlock(viewport)));
    program.set("sight", static_cast<float>(view::Tilt::kSight));
}

}  // namespace

Status DepthPainter::draw(const Picture& picture, const view::Camera& camera,
                          const view::Style& style, const view::Target& target) {
    if (picture.viewport.cells().empty()) {
        view::clearPicture(camera.picture, style.theme->outside, target);
        return {};
    }
    VIDA_CHECK(takeIn(picture));
    VIDA_CHECK(drawSolids(picture, camera, *style.theme));
    return drawPresent(picture, camera, style, target);
}

Status DepthPainter::takeIn(const Picture& picture) {
    if (picture.serial == serial_) return {};
    const Rect all = Rect::at({}, picture.viewport.blocks);
    const PastColumns& past = picture.past;
    if (!picture.onDevice) {
        VIDA_CHECK(shades_.reserve(gl::kR8, all.size()));
        shades_.upload(all, picture.shades.data());
    }
    if (!past.onDevice) {
        VIDA_CHECK(columns_.reserve(gl::kRg32ui, all.size()));
        columns_.upload(all, past.columns.data());
    }
    VIDA_TRY(const gl::SharedProgram program, device_.program({"depth/coarse.frag"}));
    program->use();
    const gl::Texture* finer = past.onDevice ? &past.texture.beginReading() : &columns_;
    Size size = all.size();
    for (gl::Texture& merged : coarse_) {
        const Size groups{ceilDiv(size.width, 4), ceilDiv(size.height, 4)};
        VIDA_CHECK(merged.reserve(gl::kRg32ui, groups));
        program->set("columns", *finer, 0);
        program->set("blocks", size);
        canvas_.attach(merged);
        canvas_.cover(Rect::at({}, groups));
        finer = &merged;
        size = groups;
    }
    serial_ = picture.serial;
    return {};
}

Size DepthPainter::raysFor(Size pixels) const {
    // What two cores trace in a frame's time, and what a modest card does.
    const double affordable = device_.capabilities().software ? 200e3 : 4e6;
    const double wanted = static_cast<double>(pixels.width) * static_cast<double>(pixels.height);
    const double most =
        std::min(2.0, device_.capabilities().maxTextureSize /
                          static_cast<double>(std::max(pixels.width, pixels.height)));
    const double perPixel =
        std::min(takesTime_ ? most : std::max(std::sqrt(affordable / wanted), 0.4), most);
    const auto scaled = [&](Coord side) {
        return std::max<Coord>(std::llround(static_cast<double>(side) * perPixel), 1);
    };
    return {scaled(pixels.width), scaled(pixels.height)};
}

Status DepthPainter::drawSolids(const Picture& picture, const view::Camera& camera,
                                const view::Theme& theme) {
    const Rect rays = Rect::at({}, raysFor(camera.picture));
    if (solids_.size() != rays.size()) {
        VIDA_TRY(solids_, gl::Texture::create(gl::kRgba8, rays.size()));
    }
    VIDA_TRY(const gl::SharedProgram program, device_.program({"depth/solids.frag"}));
    const PastColumns& past = picture.past;
    program->use();
    setRays(*program, picture.viewport, camera, rays);
    program->set("columns", past.onDevice ? past.texture.beginReading() : columns_, 0);
    program->set("coarse", coarse_[0], 1);
    program->set("coarser", coarse_[1], 2);
    program->set("pixelsPerCell", static_cast<float>(camera.pixelsPerCell));
    program->set("known", past.known);
    program->set("blocksPerGeneration",
                 static_cast<float>(camera.pastDepth() / kColumnDepth / camera.pixelsPerCell /
                                    cellsInBlock(picture.viewport)));
    // The lamp orbits with the camera, behind its left shoulder, so no view is of shadows alone.
    const view::Tilt upright{.orbit = camera.tilt.orbit};
    program->set("towardsLamp", glm::vec2{upright.unforeshortened({-0.6, 0.8})});
    program->set("onLight", theme.light());
    program->set("deadColour", view::toLight(theme.dead));
    program->set("outsideColour", view::toLight(theme.outside));
    program->set("aliveColour", view::toLight(theme.alive));
    program->set("restColours[0]", view::toLight(theme.dense));
    program->set("restColours[1]", view::toLight(theme.sparse));
    const auto change = [&](int age) {
        return view::toLight(theme.heats[theme.light() && age == 0 ? 2 : 3 - age]);
    };
    program->set("changeColours[0]", glm::mix(change(0), change(1), 0.45F));
    program->set("changeColours[1]", change(1));
    program->set("changeColours[2]", change(2));
    canvas_.attach(solids_);
    canvas_.cover(rays);
    if (past.onDevice) past.texture.endReading();
    return {};
}

Status DepthPainter::drawPresent(const Picture& picture, const view::Camera& camera,
                                 const view::Style& style, const view::Target& target) {
    const view::Theme& theme = *style.theme;
    const Viewport& viewport = picture.viewport;
    VIDA_CHECK(stateColours_.prepare(picture.rule, theme));
    VIDA_TRY(const gl::SharedProgram program, device_.program({"depth/present.frag"}));
    const Rect pixels = Rect::at(target.corner, camera.picture);
    // As much of the field as matters, since its far edges may be beyond the precision of a float.
    const Rect field = picture.topology.area().intersection(
        viewport.cells().hull(camera.visibleCells()).grown(Coord{8} << viewport.level));
    program->use();
    setRays(*program, viewport, camera, pixels);
    program->set("solids", solids_, 0);
    program->set("targetCorner", glm::vec2{pixels.x, pixels.y});
    program->set("solidsPerPixel", 1.0F / glm::vec2{pixels.width, pixels.height});
    program->set("shades", picture.onDevice ? picture.texture.beginReading() : shades_, 1);
    stateColours_.bind(*program, 2);
    program->set("level", viewport.level);
    program->set("fieldStart", glm::vec2{blocksFromCorner(viewport, {field.corner()})});
    program->set("fieldEnd",
                 glm::vec2{blocksFromCorner(viewport, {{field.right(), field.bottom()}})});
    program->set("gridPhase",
                 glm::vec2{floorMod(viewport.corner.x, 10), floorMod(viewport.corner.y, 10)});
    program->set("showGrid", style.grid);
    program->set("deadColour", view::toLight(theme.dead));
    program->set("gridColour", view::toLight(theme.grid));
    program->set("denseColour", view::toLight(theme.dense));
    program->set("aliveColour", view::toLight(theme.alive));
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    canvas_.cover(pixels);
    if (picture.onDevice) picture.texture.endReading();
    return {};
}

}  // namespace vida::life
