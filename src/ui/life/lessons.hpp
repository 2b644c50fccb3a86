#pragma once

#include <imgui.h>
#include <string_view>

#include "life/cells/field.hpp"
#include "ui/widgets/look.hpp"

namespace vida::ui {

/// A page of Learn is read either at a desk or from the back of a room.
struct PageStyle {
    bool projected = false;

    [[nodiscard]] Font words() const { return projected ? Font::Large : Font::Body; }
    [[nodiscard]] Font strong() const { return projected ? Font::Large : Font::Strong; }
    void drawTitle(std::string_view title) const;
};

/// The four rules of Life, in pictures.
void drawRulesLesson(PageStyle style);
/// A blinker, with each cell's neighbours counted.
void drawBlinkerLesson(PageStyle style);

/// A small field as an item, with cells of this size. Returns its top-left corner.
ImVec2 drawBoard(const life::Field& cells, float cellSize);

}  // namespace vida::ui
