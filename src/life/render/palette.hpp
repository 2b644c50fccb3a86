#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "life/rules/rule.hpp"
#include "view/colouring.hpp"
#include "view/theme.hpp"

namespace vida::life {

struct Swatch {
    view::Colour colour;
    std::string label;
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

/// A few of a rule's states, by name, from the first after empty space to the last. It has none if
/// there are only two, which need no explaining, or if they do not form one series, as a table's
/// do not.
Palette paletteOfStates(const Rule& rule, const view::Theme& theme);

}  // namespace vida::life
