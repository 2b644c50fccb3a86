#pragma once

#include <imgui.h>

#include "render/palette.hpp"

namespace vida::ui {

constexpr ImU32 toImColour(render::Colour colour) {
    return IM_COL32(colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff, 255);
}

/// What the colours mean, near the window's top right corner. Plain colours need no legend.
void drawLegend(model::Colouring colouring, const render::Theme& theme);

}  // namespace vida::ui
