#pragma once

#include <imgui.h>

namespace vida::ui {

/// Whether the panels are dark on light, to go with a light theme.
bool lightPanels();
void setLightPanels(bool light);

namespace colours {
/// A colour for dark panels and one for light, each as 0xRRGGBB. It stands for the one in use.
struct Ink {
    ImU32 dark;
    ImU32 light;

    operator ImU32() const {
        const ImU32 rgb = lightPanels() ? light : dark;
        return IM_COL32(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, 255);
    }
};

inline constexpr Ink kText{0xe2e8f2, 0x182133};
inline constexpr Ink kDim{0x8b97ac, 0x566178};
inline constexpr Ink kAccent{0x3fc8e8, 0x0a66b8};
inline constexpr Ink kAccentHovered{0x78def4, 0x1b79cd};
inline constexpr Ink kAccentHeld{0xa0eafa, 0x085294};
inline constexpr Ink kOnAccent{0x06121c, 0xffffff};
inline constexpr Ink kGood{0x6edc96, 0x14763c};
inline constexpr Ink kWarm{0xffb85a, 0xa85600};
inline constexpr Ink kBad{0xff8076, 0xc0281e};
inline constexpr Ink kPanel{0x111621, 0xf5f6f9};
inline constexpr Ink kControl{0x222a3c, 0xe0e5ed};
inline constexpr Ink kWell{0x0a0e16, 0xffffff};
inline constexpr Ink kLine{0x2e384e, 0xc3cad7};

constexpr ImU32 faded(ImU32 colour, float opacity) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}
}  // namespace colours

/// Huge is for the back row of a classroom, and has only the letters of western Europe.
enum class Font { Body, Strong, Small, Large, Huge };

/// Builds the fonts and the style for a screen. `scale` is pixels for each nominal pixel, and
/// `pixelsPerUnit` is pixels for each of the window's own units.
void applyLook(float scale, float pixelsPerUnit);

/// Round the contents of the side panel: closes up its lines where the window is low for its text.
void pushPanelSpacing();
void popPanelSpacing();

ImFont* font(Font which);

/// A length in lines of body text. Sizes in panels are given so, which makes them follow the scale.
float em(float lines = 1);

}  // namespace vida::ui
