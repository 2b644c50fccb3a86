#pragma once

#include <functional>
#include <span>

#include "life/cells/field.hpp"

namespace vida::life {

/// Fills one row with the share of each cell that ink covers, from 0 to 1.
using InkRows = std::function<void(Coord y, std::span<float> ink)>;

/// A cell is alive if ink covers half of it. Dithered, cells are scattered as thickly as the ink
/// lies, but never so thickly that they die of crowding at once. Rows are asked for in order.
Field cellsOfInk(Size size, const InkRows& rows, bool dither);

}  // namespace vida::life
