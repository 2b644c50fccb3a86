#include "life/render/nested_painter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "gl/program.hpp"

namespace vida::life {
namespace {

constexpr gl::Format kDensityFormat{GL_R16, GL_RED, GL_UNSIGNED_SHORT, true};
/// Pixels of the picture for each of the ground, on a side.
constexpr Coord kGroundStride = 4;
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
    return glm::smoothstep(0.0, 0.35,
                           doublingsSinceOpening(dive.seenFrom(picture->path), dive.scale));
}

/// That end of the ages which is least like the theme's other colours.
view::Colour displayColourOf(const view::Theme& theme) {
    return theme.light() ? theme.ages.front() : theme.ages.back();
}

/// What follows from the zoom.
struct NestedLook {
    NestedLook(const NestedPicture& picture, const view::Dive& seen)
        : zoom{static_cast<float>(seen.camera.pixelsPerCell / seen.scale)},
          pixelsPerBlock{
              static_cast<float>(std::ldexp(seen.camera.pixelsPerCell, picture.viewport.level))},
          doublings{static_cast<float>(doublingsSinceOpening(seen.camera, seen.scale))} {}

    /// Pixels a cell, on an ordinary screen.
    float zoom;
    float pixelsPerBlock;
    float doublings;
    /// The mipmap level whose blocks are 1.4 pixels wide.
    float detail = 0.5F - std::log2(pixelsPerBlock);
    /// From a texel to a tone. A lit metapixel has one live cell in 70, and from afar must be as
    /// bright as one cell is.
    float gain =
        std::max(std::pow(1.4F / zoom, 1.05F), 1.0F) * UINT16_MAX / NestedPicture::kFullDensity;
    /// How far the outer cells have ceased to be solid, and then to colour what they are made of.
    float opened = glm::smoothstep(0.0F, 1.5F, doublings);
    float forgotten = glm::smoothstep(0.5F, 6.0F, doublings);
};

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

Status NestedPainter::draw(const SharedNestedPicture& picture, const view::Dive& dive,
                           const view::Style& style, const view::Target& target) {
    const double opacity = opacityOf(picture, dive);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    if (opacity <= 0) return {};
    VIDA_CHECK(takeIn(*picture));
    const view::Dive seen{picture->path, dive.seenFrom(picture->path), dive.scale};
    VIDA_CHECK(drawGround(*picture, seen, *style.theme));

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    if (opacity < 1) glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, static_cast<float>(opacity));
    glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ZERO, GL_ONE);
    Status drawn = drawCells(*picture, seen, style, target.corner);
    glDisable(GL_BLEND);
    return drawn;
}

void NestedPainter::setPlaces(const gl::Program& program, const NestedPicture& picture,
                              const view::Dive& seen, Point corner, Coord stride) const {
    const view::Camera& camera = seen.camera;
    // OpenGL counts pixels up from the framebuffer's bottom edge.
    const view::Position origin = camera.positionAt({-corner.x, corner.y + camera.picture.height});
    const glm::dvec2 perPixel = camera.toCells({stride, -stride});
    const glm::dvec4 cells{origin.from({picture.viewport.corner}), perPixel};
    const Rect& area = picture.outerArea;
    const view::Position outerCorner{{area.x * view::Dive::kSide, area.y * view::Dive::kSide}};
    const NestedLook look{picture, seen};
    program.set("densities", densities_, 0);
    program.set("outer", outer_, 1);
    program.set("blockMap", glm::vec4{cells / std::ldexp(1.0, picture.viewport.level)});
    program.set("outerMap",
                glm::vec4{glm::dvec4{origin.from(outerCorner), perPixel} / kMetapixelCells});
    program.set("perBlock", 1.0F / glm::vec2{densities_.size().width, densities_.size().height});
    program.set("perOuter", 1.0F / glm::vec2{area.width, area.height});
    program.set("opened", look.opened);
    program.set("darkGain", glm::mix(0.16F, 1.0F, look.forgotten));
    program.set("displayShare", glm::smoothstep(0.0F, 1.0F, look.opened) *
                                    (1 - glm::smoothstep(12.0F, 48.0F, look.zoom)));
}

Status NestedPainter::drawGround(const NestedPicture& picture, const view::Dive& seen,
                                 const view::Theme& theme) {
    const Size pixels = seen.camera.picture;
    const Size size{ceilDiv(pixels.width, kGroundStride), ceilDiv(pixels.height, kGroundStride)};
    if (ground_.size() != size) {
        VIDA_TRY(ground_, gl::Texture::create(gl::kRgba8, size));
    }
    VIDA_TRY(const gl::SharedProgram program, device_.program({"nested/ground.frag"}));
    const NestedLook look{picture, seen};
    program->use();
    setPlaces(*program, picture, seen, {}, kGroundStride);
    program->set("haloDetail",
                 std::max(look.detail + 2.8F + static_cast<float>(std::log2(seen.scale)), 0.0F));
    program->set("haloGain", look.gain * (1 + 0.8F * look.forgotten *
                                                  (1 - glm::smoothstep(4.0F, 24.0F, look.zoom))));
    program->set("outerTint", 0.3F * (1 - look.forgotten));
    program->set("deadColour", view::toLight(theme.dead));
    program->set("sparseColour", view::toLight(theme.sparse));
    program->set("displayColour", view::toLight(displayColourOf(theme)));
    canvas_.attach(ground_);
    canvas_.cover(Rect::at({}, size));
    return {};
}

Status NestedPainter::drawCells(const NestedPicture& picture, const view::Dive& seen,
                                const view::Style& style, Point corner) {
    const NestedLook look{picture, seen};
    const bool opening = look.opened < 1;
    VIDA_TRY(const gl::SharedProgram program,
             device_.program({"nested/levels.frag", opening                   ? "#define OPENING\n"
                                                    : look.pixelsPerBlock > 3 ? "#define SHAPES\n"
                                                                              : ""}));
    program->use();
    setPlaces(*program, picture, seen, corner, 1);
    const glm::vec2 perPixel = 1.0F / glm::vec2{kGroundStride * ground_.size().width,
                                                kGroundStride * ground_.size().height};
    program->set("ground", ground_, 2);
    program->set("groundMap", glm::vec4{-glm::vec2{corner.x, corner.y} * perPixel, perPixel});

    // At the picture's own edges the field goes on, until a newer picture comes.
    const Rect& area = picture.outerArea;
    const Rect field = (style.tiled && picture.wraps ? area : picture.field).from(area.corner());
    constexpr Coord kFar = 1'000'000;
    program->set("field",
                 picture.field.empty() && !(style.tiled && picture.wraps)
                     ? glm::vec4{1, 1, 0, 0}
                     : glm::vec4{field.x > 0 ? field.x : -kFar, field.y > 0 ? field.y : -kFar,
                                 field.right() < area.width ? field.right() : kFar,
                                 field.bottom() < area.height ? field.bottom() : kFar});
    program->set("detail", std::max(look.detail, 0.0F));
    program->set("sharpness", std::max(std::exp2(-look.detail), 1.0F));
    program->set("gain", look.gain);
    // As the flat view draws a cell.
    const float width = opening ? static_cast<float>(seen.camera.pixelsPerCell * kMetapixelCells)
                                : look.pixelsPerBlock;
    program->set("shape", glm::vec4{width, std::max(0.5F, 0.045F * width), 0.2F * width,
                                    glm::smoothstep(3.0F, 7.0F, width)});
    const view::Theme& theme = *style.theme;
    program->set("outsideColour", view::toVector(theme.outside));
    program->set("sparseColour", view::toVector(theme.sparse));
    program->set("denseColour", view::toVector(theme.dense));
    program->set("aliveColour", view::toVector(theme.alive));
    program->set("displayColour", view::toVector(displayColourOf(theme)));
    canvas_.cover(Rect::at(corner, seen.camera.picture));
    return {};
}

}  // namespace vida::life
