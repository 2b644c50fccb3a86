#pragma once

// What a mode needs to lay out its world and its overlays on the stage.

#include <imgui.h>

#include "base/geometry.hpp"
#include "view/theme.hpp"

namespace vida::ui {

/// The corner that the buttons for screenshots and recording take.
inline constexpr float kCaptureWidthEm = 5.6F;
inline constexpr float kCaptureHeightEm = 3.4F;
/// Between an overlay and the edge of the stage.
inline constexpr float kGapEm = 0.75F;
inline constexpr ImGuiWindowFlags kFixedWindow =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
    ImGuiWindowFlags_NoFocusOnAppearing;

constexpr ImU32 inkOf(view::Colour colour) {
    return IM_COL32(colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff, 0xff);
}

/// The stage without a margin, and without either the row or the column of the capture buttons,
/// whichever leaves a world of this size larger. In pixels.
Rect clearOfCapture(const Rect& stage, Size world);

}  // namespace vida::ui
