#pragma once

#include "ui/weasel/context.hpp"

namespace vida::ui {

/// A card with one cell for each pair of values of the sweep. A click takes a cell's values.
void drawHeatMap(WeaselContext& context, weasel::Cost cost, ImVec2 size);

/// One line that explains the colours and the marks.
void drawHeatMapKey();

}  // namespace vida::ui
