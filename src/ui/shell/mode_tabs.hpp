#pragma once

#include <optional>
#include <span>
#include <string>

#include "ui/shell/mode.hpp"

namespace vida::ui {

std::string tabKey(std::size_t index);

/// The program's name, if there is room for it, and a tab for each mode, on a line of this width.
/// Returns the tab that was pressed.
std::optional<std::size_t> drawModeTabs(std::span<const ModeType> types, std::size_t front,
                                        float width);

}  // namespace vida::ui
