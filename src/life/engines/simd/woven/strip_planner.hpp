#pragma once

#include <span>

#include "life/engines/simd/surface.hpp"
#include "life/engines/simd/woven/strip.hpp"

namespace vida::life::simd {

/// Reckons what a pass would cost in windows and in strips. The unit is about one vector
/// instruction; only the ratios matter.
struct PassCosts {
    const StripKernels& kernels;
    /// What the rule's table-driven kernel takes for a vector.
    int windowInstructions;
    int generations;

    [[nodiscard]] double ofWindow(const Rect& work) const;
    [[nodiscard]] double ofStrip(const StripKernel& kernel, Coord rows) const;
};

struct StripPlan {
    /// The dearest first.
    std::vector<Strip> strips;
    double stripCost = 0;
    /// Of the tiles that are in no strip.
    double windowCost = 0;
    /// Whether going round the world was the cheapest way for every row of tiles.
    bool allRound = true;
};

/// Puts into strips those of `tiles`, which are in reading order, that are cheaper so, and cuts the
/// strips to keep `threads` busy. A pass may be too long for margins at the sides only if a
/// kernel's rows go exactly round the world, and then every tile is taken.
StripPlan planStrips(std::span<Tile* const> tiles, const PassCosts& costs, const Surface& surface,
                     unsigned threads);

}  // namespace vida::life::simd
