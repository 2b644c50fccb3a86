#pragma once

// Words whose length is not known in advance, as in a translation. The controls use these by
// themselves; a panel needs them for the words that it paints.

#include <imgui.h>
#include <string_view>

#include "ui/widgets/look.hpp"

namespace vida::ui {

float textWidth(std::string_view words, Font which = Font::Body);

struct Letters {
    ImU32 colour = colours::kText;
    Font font = Font::Body;
    /// 0 is the font's own.
    float height = 0;
    /// 0 is left, 0.5 centred and 1 right.
    float align = 0;
};

/// Paints one line within a width. Words that are too long shrink by up to a third; past that they
/// end in an ellipsis, and count as clipped.
void paintFitted(std::string_view words, ImVec2 corner, float width, const Letters& letters = {});

/// Whether what overruns the line would be cut off. A window or a column that takes its width from
/// its contents would grow instead.
bool lineHasEnd();
/// Before an item of this width: starts a new line if the item would overrun this one.
void flowFor(float width);
/// ImGui::SameLine, unless an item of this width would overrun the window.
void sameLineIfRoom(float width, float gap = -1);

}  // namespace vida::ui
