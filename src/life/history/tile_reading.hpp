#pragma once

#include <array>
#include <cstdint>

#include "life/cells/field.hpp"
#include "life/history/tile_past.hpp"

namespace vida::life {

// These turn the planes of a tile into what History::describe defines.

/// Writes 32 bits for each cell of `part`, which is counted from the tile's corner. `out` is where
/// the first goes, in rows of `rowLength`.
void gatherPasts(const TilePast& past, HistoryKind kind, const Rect& part, std::uint32_t* out,
                 Coord rowLength);

/// Which of a tile's cells are of each of the four kinds.
using CellKinds = std::array<Field, 4>;
/// `kinds` may be reused from tile to tile.
void sortCells(const TilePast& past, HistoryKind kind, int known, CellKinds& kinds);

}  // namespace vida::life
