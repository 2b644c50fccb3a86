#pragma once

#include <imgui.h>

#include "life/cells/field.hpp"

namespace vida::ui {

/// The four rules of Life, in pictures.
void drawRulesLesson();
/// A blinker, with each cell's neighbours counted.
void drawBlinkerLesson();

/// A small field as an item, with cells of this size. Returns its top-left corner.
ImVec2 drawBoard(const life::Field& cells, float cellSize);

}  // namespace vida::ui
