#pragma once

#include <cstdint>
#include <vector>

#include "life/rules/transition.hpp"

namespace vida::life::simd {

/// How to add up any weighted neighbourhood in few look-ups.
///
/// Table 0 holds what each cell counts for, or the sums of that from the left. Each further table
/// adds up an earlier one along lines that run down the window, so that a line of equal weights
/// costs two look-ups, however long it is. A cross is then about 10 at any range, and a hexagon 8.
struct StencilPlan {
    /// table(x, y) = source(x, y) + table(x - dx, y - dy), where dy is 1 or 2.
    struct LineSums {
        int source;
        int dx;
        int dy;
    };
    struct Tap {
        int table;
        int dx;
        int dy;
    };
    /// Taps with one weight, which is positive: the first `added` are added, the rest subtracted.
    struct Group {
        int weight;
        std::size_t added;
        std::vector<Tap> taps;
    };

    bool startsFromRowSums = false;
    /// The tables from 1 on.
    std::vector<LineSums> tables;
    /// The groups that make a count. Where cells are triangles, a second list is for those that are
    /// upside down.
    std::vector<std::vector<Group>> sums;
    /// Added to every count.
    int base = 0;
    /// What each state counts for; empty if that is 1 for state 1 and 0 for the rest.
    std::vector<std::uint8_t> stateWeights;

    /// Whether any weight is above 1.
    [[nodiscard]] bool multiplies() const;
};

/// Taps lie up to two cells further left and up than the rule's reach, and one further right.
StencilPlan planStencil(const RangeCounts& counts, int base);

}  // namespace vida::life::simd
