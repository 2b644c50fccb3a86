#pragma once

#include "view/theme.hpp"

namespace vida::view {

/// As WCAG 2 defines it: from 1 for equal luminances to 21 for black and white.
double contrastOf(Colour a, Colour b);

/// The colour, made lighter or darker until its contrast with the theme's `dead` is over 3.
Colour legible(Colour colour, const Theme& theme);

/// In the light that shaders blend in, a luminance at which any hue has that contrast, with room to
/// spare for glow and rounding.
float legibleLuminance(const Theme& theme);

}  // namespace vida::view
