#include "life/render/cell_colours.hpp"

#include "gl/program.hpp"
#include "life/render/palette.hpp"
#include "life/render/recent_bits.hpp"

namespace vida::life {

Status CellColours::uploadPasts(const Rect& part) {
    gatherPasts(recent_, part, texels_);
    VIDA_CHECK(source_.reserve(gl::kR32ui, part.size()));
    source_.upload(Rect::at({}, part.size()), texels_.data(), 0, std::ssize(texels_) / part.height);
    return {};
}

Status CellColours::uploadKinds(const Rect& seen, const Rect& part, int level) {
    const Size blocks{seen.width >> level, seen.height >> level};
    const Coord count = blocks.width * blocks.height;
    const RecentKinds kinds = sortCells(recent_, part);
    // From the first block's corner, and no further than there are cells.
    const Rect counted =
        Rect{seen.x, seen.y, part.right() - seen.x, part.bottom() - seen.y}.from(part.corner());
    shades_.assign(4 * count, 0);
    for (Coord kind = 0; kind < 4; ++kind) {
        const std::span<Shade> shades = std::span{shades_}.subspan(kind * count, count);
        if (counted == kinds[kind].area())
            shadeField(kinds[kind], level, blocks.width, shades);
        else
            shadeField(kinds[kind].cropped(counted), level, blocks.width, shades);
    }
    texels_.resize(count);
    const Shade* shades = shades_.data();
    for (Coord i = 0; i < count; ++i)
        texels_[i] = shades[i] | shades[count + i] << 8 | shades[2 * count + i] << 16 |
                     std::uint32_t{shades[3 * count + i]} << 24;
    VIDA_CHECK(source_.reserve(gl::kR32ui, blocks));
    source_.upload(Rect::at({}, blocks), texels_.data());
    return {};
}

Result<const gl::Texture*> CellColours::paint(const Viewport& viewport, const view::Theme& theme) {
    const Viewport& region = recent_.region();
    if (recent_.generations().empty() || viewport.level < region.level ||
        viewport.cells().intersection(region.cells()).empty())
        return nullptr;
    if (viewport == viewport_ && &theme == theme_ && recent_.revision() == revision_)
        return &tints_;

    const int level = viewport.level - region.level;
    const Point way = viewport.corner - region.corner;
    const Rect seen{way.x >> region.level, way.y >> region.level, viewport.blocks.width << level,
                    viewport.blocks.height << level};
    Rect part = seen.intersection(Rect::at({}, region.blocks));
    part = part.hull({part.x & -kWordBits, part.y, 1, 1});
    VIDA_CHECK(level == 0 ? uploadPasts(part) : uploadKinds(seen, part, level));

    VIDA_CHECK(tints_.reserve(gl::kRgba8, viewport.blocks));
    VIDA_TRY(const gl::SharedProgram program,
             device_.program({level == 0 ? "colour/cells.frag" : "colour/blocks.frag",
                              fmt::format("#define BY_{}\n", nameOf(recent_.colouring()))}));
    program->use();
    program->set("source", source_, 0);
    program->set("sourceSize", part.size());
    program->set("firstCell", seen.corner() - part.corner());
    program->set("depth", recent_.depth());
    program->set("known", static_cast<int>(recent_.generations().size()));
    program->set("level", level);
    program->set("deadColour", view::toLight(theme.dead));
    int index = 0;
    for (const Swatch& swatch : paletteFor(recent_.colouring(), theme).swatches)
        program->set(fmt::format("swatches[{}]", index++).c_str(), view::toLight(swatch.colour));
    canvas_.attach(tints_);
    canvas_.cover(Rect::at({}, viewport.blocks));

    viewport_ = viewport;
    theme_ = &theme;
    revision_ = recent_.revision();
    return &tints_;
}

}  // namespace vida::life
