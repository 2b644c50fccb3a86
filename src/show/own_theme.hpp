#pragma once

#include <optional>

#include "view/theme.hpp"

namespace vida::show {

/// The few colours that a show chooses.
struct OwnColours {
    std::optional<view::Colour> background;
    std::optional<view::Colour> cells;
    /// For trails, dying states and distant cells.
    std::optional<view::Colour> accent;
    std::optional<view::Colour> text;
};

/// A whole theme, blended from those. It has the name of the built-in theme that is most like it.
view::Theme themeFrom(const OwnColours& colours);

}  // namespace vida::show
