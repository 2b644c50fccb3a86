#include "life/render/nested_painter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "gl/program.hpp"

namespace vida::life {
namespace {

constexpr gl::Format kDensityFormat{GL_R16, GL_RED, GL_UNSIGNED_SHORT, true};
constexpr auto kMetapixelCells = static_cast<double>(view::Dive::kSide);

/// How many times the cells of the level above have doubled in size since they opened up.
double doublingsSinceOpening(const view::Camera& camera, double scale) {
    return std::log2(camera.pixelsPerCell * kMetapixelCells / (view::Dive::kOpeningZoom * scale));
}

/// The world's own cells may have colours and a grid, which fade as they open up.
double opacityOf(const SharedNestedPicture& picture, const view::Dive& dive) {
    // A picture from before a jump of several levels has nothing of the view in it.
    if (!picture || dive.level() == 0 || std::abs(std::ssize(picture->path) - dive.level()) > 2)
        return 0;
    if (picture->path.size() > 1) return 1;
    return glm::smoothstep(0.0, 0.8,
                           doublingsSinceOpening(dive.seenFrom(picture->path), dive.scale));
}

}  // namespace

bool NestedPainter::covers(const SharedNestedPicture& picture, const view::Dive& dive) {
    return opacityOf(picture, dive) >= 1;
}

Status NestedPainter::takeIn(const NestedPicture& picture) {
    if (picture.serial == serial_) return {};
    const Size blocks = picture.viewport.blocks;
    if (densities_.size() != blocks) {
        VIDA_TRY(densities_, gl::Texture::create(kDensityFormat, blocks));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL,
                        std::countr_zero(std::uint64_t{NestedPicture::kBlocksInSquare}));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    densities_.upload(Rect::at({}, blocks), picture.densities.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    if (outer_.size() != picture.outerArea.size()) {
        VIDA_TRY(outer_, gl::Texture::create(gl::kR8, picture.outerArea.size()));
    }
    outer_.upload(Rect::at({}, outer_.size()), picture.outer.data());
    serial_ = picture.serial;
    return {};
}

Status NestedPainter::draw(const SharedNestedPicture& shared, const view::Dive& dive,
                           const view::Style& style, const view::Target& target) {
    const double opacity = opacityOf(shared, dive);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    if (opacity <= 0) return {};
    const NestedPicture& picture = *shared;
    VIDA_CHECK(takeIn(picture));
    VIDA_TRY(const gl::SharedProgram program, device_.program({"nested/levels.frag"}));

    const view::Camera camera = dive.seenFrom(picture.path);
    const Viewport& viewport = picture.viewport;
    const double blockCells = std::ldexp(1.0, viewport.level);
    const double doublings = doublingsSinceOpening(camera, dive.scale);
    // OpenGL counts pixels up from the framebuffer's bottom edge.
    const view::Position origin =
        camera.positionAt({-target.corner.x, target.corner.y + camera.picture.height});
    const Rect& outerArea = picture.outerArea;
    const Rect field =
        (style.tiled && picture.wraps ? outerArea : picture.field).from(outerArea.corner());
    const view::Theme& theme = *style.theme;

    program->use();
    program->set("densities", densities_, 0);
    program->set("outer", outer_, 1);
    program->set("blockAtOrigin", glm::vec2{origin.from({viewport.corner}) / blockCells});
    program->set("outerAtOrigin", glm::vec2{origin.from({}) / kMetapixelCells -
                                            glm::dvec2{outerArea.x, outerArea.y}});
    program->set("pixelsPerBlock", static_cast<float>(camera.pixelsPerCell * blockCells));
    program->set("pixelsPerOuter", static_cast<float>(camera.pixelsPerCell * kMetapixelCells));
    program->set("screenScale", static_cast<float>(dive.scale));
    // A lit metapixel has one live cell in 70, and from afar must be as bright as one cell is.
    const double exposure = std::max(std::pow(1.4 * dive.scale / camera.pixelsPerCell, 1.05), 1.0);
    program->set("exposure",
                 static_cast<float>(exposure * UINT16_MAX / NestedPicture::kFullDensity));
    program->set("opened", static_cast<float>(glm::smoothstep(0.0, 1.5, doublings)));
    program->set("forgotten", static_cast<float>(glm::smoothstep(0.5, 6.0, doublings)));
    // At its edges the view goes on as the last cells are, until a newer picture comes.
    program->set("fieldStart",
                 glm::vec2{field.x > 0 ? field.x : -1e6, field.y > 0 ? field.y : -1e6});
    program->set("fieldEnd", glm::vec2{field.right() < outerArea.width ? field.right() : 1e6,
                                       field.bottom() < outerArea.height ? field.bottom() : 1e6});
    program->set("outsideColour", view::toLight(theme.outside));
    program->set("deadColour", view::toLight(theme.dead));
    program->set("sparseColour", view::toLight(theme.sparse));
    program->set("denseColour", view::toLight(theme.dense));
    // That end of the ages which is least like the theme's other colours.
    program->set("displayColour", view::toLight(theme.light() ? theme.ages.front() : theme.ages.back()));
    program->set("aliveColour", view::toLight(theme.alive));

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    if (opacity < 1) glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, static_cast<float>(opacity));
    glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ZERO, GL_ONE);
    canvas_.cover(Rect::at(target.corner, camera.picture));
    glDisable(GL_BLEND);
    return {};
}

}  // namespace vida::life
