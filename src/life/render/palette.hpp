#pragma once

#include <string_view>
#include <vector>

#include "view/colouring.hpp"
#include "view/theme.hpp"

namespace vida::life {

struct Swatch {
    view::Colour colour;
    std::string_view label;
};

/// A colouring's colours under a theme. The shaders paint with these, and the legend shows them.
struct Palette {
    /// What the labels measure.
    std::string_view title;
    std::vector<Swatch> swatches;
    /// Whether the colours between neighbouring swatches are used too.
    bool blended = true;
};

Palette paletteFor(view::Colouring colouring, const view::Theme& theme);

}  // namespace vida::life
