#include "life/render/state_colours.hpp"

#include <array>
#include <cstdint>

#include "life/render/palette.hpp"

namespace vida::life {

Status StateColours::prepare(const Rule& rule, const view::Theme& theme) {
    if (rule == rule_ && &theme == theme_) return {};
    constexpr Size kSize{kMaxStates, 1};
    std::array<std::array<std::uint8_t, 4>, kMaxStates> texels{};
    for (int state = 0; state < rule.states(); ++state) {
        const view::Colour colour = colourOf(rule.stateInfo(state).colour, theme);
        texels[state] = {static_cast<std::uint8_t>(colour >> 16),
                         static_cast<std::uint8_t>(colour >> 8), static_cast<std::uint8_t>(colour),
                         0xff};
    }
    VIDA_CHECK(texture_.reserve(gl::kRgba8, kSize));
    texture_.upload(Rect::at({}, kSize), texels.data());
    rule_ = rule;
    theme_ = &theme;
    return {};
}

void StateColours::bind(const gl::Program& program, int unit) const {
    program.set("stateColours", texture_, unit);
}

}  // namespace vida::life
