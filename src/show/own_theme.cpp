#include "show/own_theme.hpp"

#include <glm/common.hpp>

namespace vida::show {
namespace {

view::Colour blended(view::Colour from, view::Colour to, float share) {
    const glm::uvec3 parts{
        glm::round(255.0F * glm::mix(view::toVector(from), view::toVector(to), share))};
    return parts.r << 16 | parts.g << 8 | parts.b;
}

}  // namespace

view::Theme themeFrom(const OwnColours& colours) {
    const view::Theme& night = view::themes().front();
    const view::Colour ground = colours.background.value_or(night.dead);
    const bool pale = view::lumaOf(ground) > view::lumaOf(0x808080);
    const view::Theme& like = pale ? **view::findTheme("light") : night;
    const view::Colour cells = colours.cells.value_or(like.alive);
    const view::Colour accent = colours.accent.value_or(blended(ground, cells, 0.6F));
    const view::Colour between = blended(accent, cells, 0.5F);
    return {.name = like.name,
            .outside = blended(ground, 0x000000, pale ? 0.1F : 0.35F),
            .dead = ground,
            .grid = blended(ground, cells, 0.12F),
            .sparse = accent,
            .dense = between,
            .alive = cells,
            .dyingFirst = accent,
            .dyingLast = blended(ground, accent, 0.3F),
            .ages = {cells, between, accent, blended(ground, accent, 0.6F)},
            .heats = {blended(ground, accent, 0.4F), accent, between, cells}};
}

}  // namespace vida::show
