#pragma once

#include "life/engines/simd/tiles.hpp"
#include "life/engines/simd/woven/generated_kernels.hpp"

namespace vida::life::simd {

/// Neighbouring tiles that one thread steps together, as woven rows.
struct Strip {
    const StripKernel* kernel;
    /// Where its rows start. Either they hold a margin on each side of the work, or they are the
    /// whole width of a torus.
    Coord left;
    /// In reading order. Other tiles may lie among them, which it leaves alone.
    std::vector<Tile*> tiles;
};

}  // namespace vida::life::simd
