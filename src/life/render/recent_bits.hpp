#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "life/session/recent_cells.hpp"

namespace vida::life {

// These lay out part of a RecentCells for the shaders in shaders/colour/. `part` is counted from
// the region's corner, lies within it, and starts on a whole word.

/// For each cell, in rows of whole words: bit n says whether it was alive n generations ago. Above
/// the depth comes the age counter, if there is one.
void gatherPasts(const RecentCells& recent, const Rect& part, std::vector<std::uint32_t>& pasts);

/// For counting when zoomed out, the cells sorted into four kinds:
///
///     age      alive for under 4 generations, under 24, under about 200, longer
///     trails   alive, and last alive under 4, 12 and 32 generations ago
///     heat     alive and unchanged, then 1 to 3, 4 to 7, and 8 or more changes
///     period   1, 2, 3, and anything else
using RecentKinds = std::array<Field, 4>;
RecentKinds sortCells(const RecentCells& recent, const Rect& part);

}  // namespace vida::life
