#pragma once

#include <cstdint>
#include <vector>

#include "life/rules/transition.hpp"

namespace vida::life::gpu {

/// A part of one row of a neighbourhood, as a texel that shaders/long_range/pieces.frag reads.
struct StencilPiece {
    std::int32_t dx = 0;
    /// Of the gathered rows, from the first that the cell sees.
    std::int32_t row = 0;
    /// Which cells count, from `dx` on. With none, it is all the cells to the left of `dx`.
    std::uint32_t mask = 0;
    /// For a cell that is not upside down, and for one that is.
    std::int16_t weight = 0;
    std::int16_t upsideDownWeight = 0;
};
static_assert(sizeof(StencilPiece) == 16);

/// How many rows are gathered for each row of cells: one that marks the live cells, or one for each
/// bit of the states' weights.
int stencilLayers(const RangeCounts& rule);

/// Pieces whose weighted counts add up to the rule's. Those without a mask come first.
std::vector<StencilPiece> stencilPieces(const RangeCounts& rule);

}  // namespace vida::life::gpu
