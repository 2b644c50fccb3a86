#pragma once

#include <string_view>
#include <vector>

#include "model/colouring.hpp"
#include "render/theme.hpp"

namespace vida::render {

struct Swatch {
    Colour colour;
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

Palette paletteFor(model::Colouring colouring, const Theme& theme);

}  // namespace vida::render
