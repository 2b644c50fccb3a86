#include "life/render/state_colours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "life/rules/tables/rule_file.hpp"

namespace vida::life {
namespace {

/// The icons lie in rows of this many, by state.
constexpr int kIconsAcross = 16;

using Texel = std::array<std::uint8_t, 4>;

Texel texelOf(view::Colour colour, int opacity) {
    const auto part = [&](int shift) {
        return static_cast<std::uint8_t>((colour >> shift & 0xff) * opacity / 255);
    };
    return {part(16), part(8), part(0), static_cast<std::uint8_t>(opacity)};
}

view::Colour colourOfLight(glm::vec3 light) {
    const auto channel = [](float part) {
        return static_cast<view::Colour>(std::lround(255 * std::sqrt(std::clamp(part, 0.F, 1.F))));
    };
    return channel(light.r) << 16 | channel(light.g) << 8 | channel(light.b);
}

/// From 0 to 1, in about even steps to the eye.
float lightnessOf(view::Colour colour) {
    return std::sqrt(glm::dot(view::toLight(colour), {0.2126F, 0.7152F, 0.0722F}));
}

float chromaOf(view::Colour colour) {
    const glm::vec3 rgb = view::toVector(colour);
    return std::max({rgb.r, rgb.g, rgb.b}) - std::min({rgb.r, rgb.g, rgb.b});
}

/// On the way from black, through its own hue at full strength, to white.
view::Colour withLightness(view::Colour colour, float lightness) {
    const glm::vec3 rgb = view::toVector(colour) + 1e-3F;
    const glm::vec3 hue = rgb / std::max({rgb.r, rgb.g, rgb.b});
    float way = 1;
    view::Colour found = colour;
    for (int halving = 1; halving <= 10; ++halving) {
        const glm::vec3 tried = way < 1 ? hue * way : glm::mix(hue, glm::vec3{1}, way - 1);
        found = colourOfLight(tried * tried);
        way += std::ldexp(lightnessOf(found) < lightness ? 1.0F : -1.0F, -halving);
    }
    return found;
}

/// A colour that was meant for `background`, as it is to look on the theme's.
view::Colour adaptedTo(const view::Theme& theme, view::Colour colour, view::Colour background) {
    const float own = lightnessOf(colour);
    const float ground = lightnessOf(background);
    const float dead = lightnessOf(theme.dead);
    const float away = theme.light() ? -1 : 1;
    if (theme.light() == (ground > 0.5F)) {
        constexpr float kLeastStep = 0.2F;
        const bool lost = std::abs(own - dead) < kLeastStep && chromaOf(colour) < kLeastStep;
        return lost ? withLightness(colour, dead + away * kLeastStep) : colour;
    }
    // What stood out must still do so, and what was faint stay faint. Strong colours stand out by
    // their hue, and would lose it if they went all the way.
    const float chroma = chromaOf(colour);
    const float contrast = std::abs(own - ground) / std::max(ground, 1 - ground);
    const float strength = glm::mix(contrast, 0.55F, chroma * chroma);
    const float lightness = dead + away * (0.1F + 0.76F * strength);
    const bool strongEnough = chroma > 0.7F && away * (own - lightness) > 0;
    return strongEnough ? colour : withLightness(colour, lightness);
}

view::Colour colourOfState(const Rule& rule, int state, const view::Theme& theme) {
    const StateColour colour = rule.stateInfo(state).colour;
    switch (colour.role) {
        case StateColour::Role::Dead: return theme.dead;
        case StateColour::Role::Alive: return theme.alive;
        case StateColour::Role::Own:
            return adaptedTo(theme, colour.rgb, rule.stateInfo(0).colour.rgb);
        case StateColour::Role::Dying: break;
    }
    return colourOfLight(
        glm::mix(view::toLight(theme.dyingFirst), view::toLight(theme.dyingLast), colour.fade));
}

bool hasIcons(const Rule& rule) {
    return rule.file() != nullptr && !rule.file()->icons.empty();
}

}  // namespace

std::vector<view::Colour> coloursOfStates(const Rule& rule, const view::Theme& theme) {
    std::vector<view::Colour> colours;
    colours.reserve(rule.states());
    for (int state = 0; state < rule.states(); ++state)
        colours.push_back(colourOfState(rule, state, theme));
    return colours;
}

StateIcon iconOfState(const Rule& rule, int state, const view::Theme& theme, int mostSide) {
    if (state == 0 || !hasIcons(rule)) return {};
    const RuleFile& file = *rule.file();
    const StateIcons* icons = &file.icons.front();
    for (const StateIcons& larger : file.icons)
        if (larger.side <= mostSide) icons = &larger;

    const view::Colour own = colourOfState(rule, state, theme);
    const int count = icons->side * icons->side;
    StateIcon icon{icons->side};
    for (int i = 0; i < count; ++i) {
        const std::uint32_t pixel = icons->pixels[(state - 1) * count + i];
        if (pixel == 0)
            icon.pixels.emplace_back();
        else if (icons->grey)
            icon.pixels.push_back({own, static_cast<int>(pixel & 0xff)});
        else
            icon.pixels.push_back({adaptedTo(theme, pixel, file.colours[0]), 255});
    }
    return icon;
}

std::string_view StateColours::prelude(const Rule& rule) {
    if (hasIcons(rule)) return "#define MANY_STATES\n#define ICONS\n";
    return rule.states() > 2 || !rule.decays() ? "#define MANY_STATES\n" : "";
}

Status StateColours::prepare(const Rule& rule, const view::Theme& theme) {
    if (rule == rule_ && &theme == theme_) return {};
    constexpr Size kSize{kMaxStates, 1};
    std::array<Texel, kMaxStates> texels{};
    std::ranges::transform(coloursOfStates(rule, theme), texels.begin(),
                           [](view::Colour colour) { return texelOf(colour, 255); });
    VIDA_CHECK(texture_.reserve(gl::kRgba8, kSize));
    texture_.upload(Rect::at({}, kSize), texels.data());
    VIDA_CHECK(prepareIcons(rule, theme));
    rule_ = rule;
    theme_ = &theme;
    return {};
}

Status StateColours::prepareIcons(const Rule& rule, const view::Theme& theme) {
    iconSide_ = iconOfState(rule, 1, theme).side;
    if (iconSide_ == 0) return {};
    const Coord side = iconSide_;
    VIDA_CHECK(icons_.reserve(gl::kRgba8, {kIconsAcross * side, kMaxStates / kIconsAcross * side}));
    for (int state = 0; state < rule.states(); ++state) {
        std::vector<Texel> texels(side * side);
        std::ranges::transform(
            iconOfState(rule, state, theme).pixels, texels.begin(),
            [](const StateIcon::Pixel& pixel) { return texelOf(pixel.colour, pixel.opacity); });
        icons_.upload({state % kIconsAcross * side, state / kIconsAcross * side, side, side},
                      texels.data());
    }
    return {};
}

void StateColours::bind(const gl::Program& program, int unit) const {
    program.set("stateColours", texture_, unit);
    if (iconSide_ == 0) return;
    program.set("icons", icons_, unit + 1);
    program.set("iconSide", static_cast<float>(iconSide_));
    program.set("iconsAcross", kIconsAcross);
}

}  // namespace vida::life
