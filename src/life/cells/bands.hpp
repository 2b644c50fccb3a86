#pragma once

#include <algorithm>
#include <vector>

#include "base/geometry.hpp"
#include "life/cells/cells.hpp"

namespace vida::life {

/// Cuts a region into bands of a few MiB, each a multiple of `rows` high but for the last.
inline std::vector<Rect> bandsOf(const Rect& region, Coord rows = Cells::kTileSide) {
    constexpr Coord kBandCells = Coord{1} << 22;
    std::vector<Rect> bands;
    if (region.empty()) return bands;
    const Coord height = std::max<Coord>(1, kBandCells / region.width / rows) * rows;
    for (Coord y = region.y; y < region.bottom(); y += height)
        bands.push_back({region.x, y, region.width, std::min(height, region.bottom() - y)});
    return bands;
}

}  // namespace vida::life
