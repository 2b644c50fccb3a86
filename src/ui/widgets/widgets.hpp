#pragma once

#include <imgui.h>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/count.hpp"
#include "base/geometry.hpp"
#include "base/translation.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/fitting.hpp"
#include "ui/widgets/look.hpp"
#include "ui/widgets/ui_map.hpp"

namespace vida::ui {

/// Text is never taken for a format string. What would overrun its window is wrapped.
void text(std::string_view words, ImU32 colour = colours::kText, Font which = Font::Body);
void wrappedText(std::string_view words, ImU32 colour = colours::kDim, Font which = Font::Small);

/// One of icons.hpp and then words, for a button.
std::string withIcon(std::string_view icon, std::string_view words);

/// For the last item, once the pointer has rested on it.
void tooltip(std::string_view words, std::string_view keys = {});

/// For whatever the pointer is on, once it has rested there.
void showTooltip(std::string_view words, std::string_view keys);

/// The width of each of `count` items that share the rest of the line.
float shareOfLine(int count);

/// Starts a line with a caption, and gives the next control the rest of it. A long caption shrinks
/// a little, and then takes more of the line.
void caption(std::string_view words, float widthEm = 4.2F);

/// A figure under a small caption, and a landmark. The caption shrinks to the width, or to the rest
/// of the line if that is 0.
void statistic(const char* id, const char* title, std::string_view figure, float width);

/// Places the next window in the middle of the stage, as far as it fits the screen. `size` is in
/// em, and a height of 0 fits the contents.
void centreNextWindow(const Rect& stage, ImVec2 size);

// These two write numbers in the language's way.

/// With separators, or as 1.23e45 where that would take more than `mostDigits`.
std::string formatCount(const Count& count, std::size_t mostDigits = 12);
/// To three figures, with k, M, G or T.
std::string formatAmount(double amount);

struct WindowBox {
    ImVec2 from;
    ImVec2 to;
};
/// Where a window is, if it showed in the last frame.
std::optional<WindowBox> windowBox(const char* name);

}  // namespace vida::ui
