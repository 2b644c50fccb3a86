#pragma once

#include <imgui.h>
#include <optional>

#include "life/render/palette.hpp"
#include "ui/life/state_swatches.hpp"

namespace vida::ui {

constexpr ImU32 toImColour(view::Colour colour) {
    return IM_COL32(colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff, 255);
}

/// What the colours mean, near the window's top right corner. Plain colours need a legend only
/// under a rule of many states.
void drawLegend(view::Colouring colouring, const life::Rule& rule, const view::Theme& theme);
/// That of a table, History or Super in plain colours. Returns the state that was clicked.
std::optional<int> drawStateLegend(const StateSwatches& swatches);

}  // namespace vida::ui
