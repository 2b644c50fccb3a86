#include "life/render/picture_layer.hpp"

#include <cmath>
#include <utility>

#include "life/picture/picture_maker.hpp"
#include "life/picture/texture_activity.hpp"
#include "life/render/palette.hpp"

namespace vida::life {
namespace {

bool hasPasts(const Picture& part) {
    return historyKindFor(part.colouring) != HistoryKind::None;
}

/// Otherwise a history has each block's own past, as if it were a cell.
bool hasShares(const Picture& part) {
    return hasPasts(part) && part.viewport.level > part.historyLevel;
}

bool hasActivity(const Picture& part) {
    return part.colouring == view::Colouring::Activity;
}

glm::vec2 texelSizeOf(const gl::Texture& texture) {
    return 1.0F / glm::vec2{texture.size().width, texture.size().height};
}

void setSwatches(const gl::Program& program, std::string_view array, const Palette& palette) {
    int index = 0;
    for (const Swatch& swatch : palette.swatches)
        program.set(fmt::format("{}[{}]", array, index++).c_str(), view::toLight(swatch.colour));
}

}  // namespace

void setFireColours(const gl::Program& program, const view::Theme& theme) {
    setSwatches(program, "fireColours", paletteFor(view::Colouring::Activity, theme));
}

Status PictureLayer::beginReading(const Picture& part) {
    const ActivityMap& map = part.activity;
    if (part.serial != serial_) {
        serial_ = 0;
        painted_ = {};
        if (const Rect all = Rect::at({}, part.viewport.blocks); !part.onDevice) {
            VIDA_CHECK(uploaded_.reserve(hasPasts(part) ? gl::kR32ui : gl::kR8, all.size()));
            if (hasPasts(part))
                uploaded_.upload(all, part.pasts.data());
            else
                uploaded_.upload(all, part.shades.data());
        }
        if (hasActivity(part) && !map.onDevice) {
            VIDA_CHECK(uploadedActivity_.reserve(kActivityFormat, map.viewport.blocks));
            uploadedActivity_.upload(Rect::at({}, map.viewport.blocks), map.blocks.data());
        }
    }
    source_ = part.onDevice ? &part.texture.beginReading() : &uploaded_;
    activity_ =
        hasActivity(part) && map.onDevice ? &map.texture.beginReading() : &uploadedActivity_;
    if (part.serial != serial_ && hasActivity(part)) VIDA_CHECK(paintHalo(part));
    serial_ = part.serial;
    return {};
}

void PictureLayer::endReading(const Picture& part) {
    if (part.onDevice) part.texture.endReading();
    if (hasActivity(part) && part.activity.onDevice) part.activity.texture.endReading();
}

Result<gl::SharedProgram> PictureLayer::begin(const gl::ProgramSource& source) const {
    VIDA_TRY(gl::SharedProgram program, device_.program(source));
    program->use();
    return program;
}

void PictureLayer::bindActivity(const gl::Program& program, const Picture& part) const {
    const Viewport& map = part.activity.viewport;
    const Point way = part.viewport.corner - map.corner;
    const float scale = std::ldexp(1.0F, part.viewport.level - map.level);
    program.set("activity", *activity_, 1);
    program.set("toActivity",
                glm::vec4{scale, scale, std::ldexp(static_cast<float>(way.x), -map.level),
                          std::ldexp(static_cast<float>(way.y), -map.level)});
    program.set("activityBlocks", glm::vec2{map.blocks.width, map.blocks.height});
    program.set("activityTexel", texelSizeOf(*activity_));
}

Status PictureLayer::paintHalo(const Picture& part) {
    const Size blocks = part.activity.viewport.blocks;
    const Rect squares{0, 0, blocks.width >> ActivityMap::kSquareLevels,
                       blocks.height >> ActivityMap::kSquareLevels};
    for (gl::Texture& each : halo_) VIDA_CHECK(each.reserve(kActivityFormat, squares.size()));
    VIDA_TRY(const gl::SharedProgram gather, begin({"colour/halo.frag", "#define GATHER"}));
    bindActivity(*gather, part);
    canvas_.attach(halo_[0]);
    canvas_.cover(squares);

    VIDA_TRY(const gl::SharedProgram blur, begin({"colour/halo.frag"}));
    bindActivity(*blur, part);
    for (const glm::vec2 way : {glm::vec2{1, 0}, glm::vec2{0, 1}}) {
        blur->set("source", halo_[0], 0);
        blur->set("texel", texelSizeOf(halo_[0]));
        blur->set("way", way);
        canvas_.attach(halo_[1]);
        canvas_.cover(squares);
        std::swap(halo_[0], halo_[1]);
    }
    return {};
}

Status PictureLayer::meter(const Picture& part, bool negative, Exposure& exposure) {
    if (!isFar(part) && !hasActivity(part)) return {};
    VIDA_TRY(const gl::SharedProgram program,
             exposure.beginPart(part, hasShares(part)     ? "#define SHARES"
                                      : hasPasts(part)    ? "#define PASTS"
                                      : hasActivity(part) ? "#define ACTIVITY"
                                                          : ""));
    program->set("source", *source_, 0);
    program->set("negative", negative);
    if (hasActivity(part)) bindActivity(*program, part);
    exposure.finishPart();
    return {};
}

Status PictureLayer::paint(const Picture& part, const Look& look, const Exposure& exposure,
                           const Rect& blocks) {
    if (look == look_ && painted_.contains(blocks)) return {};
    look_ = look;
    painted_ = blocks;
    hasStates_ = !part.states.empty();
    Status status = hasActivity(part)            ? paintActivity(part, *look.theme, exposure)
                    : hasPasts(part)             ? paintHistory(part, *look.theme, exposure)
                    : isFar(part) && !hasStates_ ? paintDensity(part, look, exposure)
                                                 : Status{};
    if (status && hasStates_)
        status = states_.paint(part, hasPasts(part) ? &tints_ : nullptr, *look.theme, blocks);
    if (!status) painted_ = {};
    return status;
}

void PictureLayer::coverTints(const Rect& region) {
    canvas_.attach(tints_);
    canvas_.cover(region);
}

Status PictureLayer::paintActivity(const Picture& part, const view::Theme& theme,
                                   const Exposure& exposure) {
    // The ground is smooth, so small cells can share a texel of it. It reaches a texel past them.
    constexpr Coord kMostGroundTexels = 1 << 16;
    const Coord side = painted_.width * painted_.height <= kMostGroundTexels ? 1 : 4;
    const Point first{floorDiv(part.viewport.corner.x + painted_.x, side) * side - side,
                      floorDiv(part.viewport.corner.y + painted_.y, side) * side - side};
    const Size ground{painted_.width / side + 4, painted_.height / side + 4};
    const glm::vec2 firstCell{first.x - part.viewport.corner.x, first.y - part.viewport.corner.y};

    const Size size = isFar(part) ? part.viewport.blocks : ground;
    VIDA_CHECK(tints_.reserve(gl::kRgba8, size));
    const bool aligned = part.viewport.level == part.activity.viewport.level;
    VIDA_TRY(const gl::SharedProgram program, begin({"colour/activity.frag",
                                                     !isFar(part) ? "#define GROUND"
                                                     : aligned    ? "#define ALIGNED"
                                                                  : "",
                                                     Exposure::kVertexShader}));
    program->set("shades", *source_, 0);
    bindActivity(*program, part);
    program->set("halo", halo_[0], 2);
    program->set("haloTexel", texelSizeOf(halo_[0]));
    program->set("cellsPerTexel", static_cast<float>(side));
    program->set("firstCell", firstCell);
    exposure.bind(*program, 3, part, theme);
    setFireColours(*program, theme);
    const glm::vec2 scale = texelSizeOf(tints_) / static_cast<float>(side);
    toGround_ = {scale, -firstCell * scale};
    coverTints(isFar(part) ? painted_ : Rect::at({}, ground));
    return {};
}

Status PictureLayer::paintDensity(const Picture& part, const Look& look, const Exposure& exposure) {
    VIDA_CHECK(tints_.reserve(gl::kRgba8, part.viewport.blocks));
    VIDA_TRY(const gl::SharedProgram program,
             begin({"colour/density.frag", "", Exposure::kVertexShader}));
    program->set("shades", *source_, 0);
    program->set("negative", look.negative);
    program->set("sparseColour", view::toLight(look.theme->sparse));
    program->set("denseColour", view::toLight(look.theme->dense));
    exposure.bind(*program, 1, part, *look.theme);
    coverTints(painted_);
    return {};
}

Status PictureLayer::paintHistory(const Picture& part, const view::Theme& theme,
                                  const Exposure& exposure) {
    VIDA_CHECK(tints_.reserve(gl::kRgba8, part.viewport.blocks));
    gl::ProgramSource source{"colour/cells.frag",
                             fmt::format("#define BY_{}\n", nameOf(part.colouring))};
    if (hasShares(part)) source = {"colour/blocks.frag", source.prelude, Exposure::kVertexShader};
    VIDA_TRY(const gl::SharedProgram program, begin(source));
    program->set("source", *source_, 0);
    program->set("sourceSize", part.viewport.blocks);
    program->set("depth", depthOf(historyKindFor(part.colouring)));
    program->set("ofBlocks", isFar(part));
    program->set("known", part.known);
    program->set("deadColour", view::toLight(theme.dead));
    if (hasShares(part)) exposure.bind(*program, 1, part, theme);
    setSwatches(*program, "swatches", paletteFor(part.colouring, theme));
    coverTints(painted_);
    return {};
}

}  // namespace vida::life
