#pragma once

#include <imgui.h>

namespace vida::ui {

namespace colours {
inline constexpr ImU32 kText = IM_COL32(226, 232, 242, 255);
inline constexpr ImU32 kDim = IM_COL32(139, 151, 172, 255);
inline constexpr ImU32 kAccent = IM_COL32(63, 200, 232, 255);
inline constexpr ImU32 kOnAccent = IM_COL32(6, 18, 28, 255);
inline constexpr ImU32 kGood = IM_COL32(110, 220, 150, 255);
inline constexpr ImU32 kWarm = IM_COL32(255, 184, 90, 255);
inline constexpr ImU32 kBad = IM_COL32(255, 128, 118, 255);
inline constexpr ImU32 kPanel = IM_COL32(17, 22, 33, 255);
inline constexpr ImU32 kControl = IM_COL32(34, 42, 60, 255);
inline constexpr ImU32 kWell = IM_COL32(10, 14, 22, 255);
inline constexpr ImU32 kLine = IM_COL32(46, 56, 78, 255);

constexpr ImU32 faded(ImU32 colour, float opacity) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}
}  // namespace colours

enum class Font { Body, Strong, Small, Large };

/// Builds the fonts and the style for a screen. `scale` is pixels for each nominal pixel, and
/// `pixelsPerUnit` is pixels for each of the window's own units.
void applyLook(float scale, float pixelsPerUnit);

ImFont* font(Font which);

/// A length in lines of body text. Sizes in panels are given so, which makes them follow the scale.
float em(float lines = 1);

}  // namespace vida::ui
