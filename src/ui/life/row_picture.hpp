#pragma once

// A row of a rule table as a picture: the neighbourhood, an arrow, and the result.

#include <imgui.h>
#include <cstddef>
#include <string>

#include "life/session/table_editing.hpp"
#include "ui/life/state_swatches.hpp"

namespace vida::ui {

/// Of the square of one entry.
float rowCellSide();
ImVec2 rowPictureSize(const life::StateTable& table);
/// Where an input's square lies, from the picture's corner. One past the inputs is the result.
ImVec2 rowCellCorner(const life::StateTable& table, std::size_t place);

/// In the current window.
void drawRowPicture(const life::StateTable& table, const life::TableRow& row,
                    const StateSwatches& swatches, ImVec2 corner);

/// "State 0, 2 or 3", or "Any state".
std::string describeStates(const life::StateTable& table, const life::OneOf& states);

}  // namespace vida::ui
