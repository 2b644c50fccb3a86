#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "life/engines/simd/bitmap.hpp"
#include "life/engines/simd/stencil_plan.hpp"
#include "life/rules/transition.hpp"

namespace vida::life::simd {

/// A rule of longer range. Each row is summed from the left, and those sums are added up along
/// lines that run down the window; a band of the neighbourhood with straight sides is then four
/// look-ups, whatever its size.
struct RangeProgram {
    struct Tap {
        int table;
        int dx;
        int dy;
    };
    /// The first and last are added, and the middle two subtracted.
    using Band = std::array<Tap, 4>;

    /// How far a cell sees.
    int range = 0;
    /// For each table, how far its lines move right in one row.
    std::vector<int> slopes;
    std::vector<Band> bands;
    /// In place of those two, for a neighbourhood that has holes, weights or a lopsided outline.
    std::optional<StencilPlan> stencil;

    /// Here counts start from 0, and where there are bands they include the centre.
    int highestCount = 0;
    std::vector<CountSet::Interval> birth;
    std::vector<CountSet::Interval> survival;
    /// Used in their place if there are many: for each count, bit 0 is birth and bit 1 survival.
    std::vector<std::uint8_t> fates;
};

RangeProgram rangeProgram(const RangeCounts& counts);

/// Every plane of the cells, and which of them are in state 1. Both have one layout.
struct RangeInput {
    ConstBitmap cells;
    ConstBitmap alive;
};

}  // namespace vida::life::simd
