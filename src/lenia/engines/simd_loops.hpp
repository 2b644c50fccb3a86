#pragma once

#include <vector>

#include "base/geometry.hpp"
#include "lenia/engines/plan.hpp"

namespace vida::lenia {

/// Rows of cells in a buffer.
struct CellRows {
    float* first;
    Coord rowLength;
};

/// The inner loops of `simd` for one instruction set. They work on a block of up to a tile's size,
/// whose width is a multiple of `columns`. Plain pointers are to rows of kTileSide cells.
struct SimdLoops {
    const char* instructionSet;
    Coord columns;
    /// `source` points at the block's first cell, and has the term's reach of cells all round it.
    void (*average)(const Plan::Term& term, CellRows source, Size block, float* averages);
    /// Adds one term's share of growth to `next`. `old` is the target channel.
    void (*grow)(const Rule& rule, const Plan::Term& term, const float* averages, CellRows old,
                 Size block, float* next);
    /// Moves `cells` one step.
    void (*stepSmoothLife)(const Rule& rule, const float* disc, const float* ring, Size block,
                           float* cells);
    /// Brings the cells into range.
    void (*clip)(Size block, float* cells);
};

/// For each instruction set of this processor, the fastest first.
const std::vector<SimdLoops>& supportedSimdLoops();

}  // namespace vida::lenia
