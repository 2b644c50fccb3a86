#pragma once

#include <vector>

#include "base/geometry.hpp"
#include "life/rules/transition.hpp"

namespace vida::life::reference {

/// Cells side by side that have one weight.
struct CountedRun {
    Point first;
    Coord length = 1;
    int weight = 1;
};

/// The cells that count, for a cell that is not upside down. They are traced here afresh, with
/// nothing taken from the definitions that the other engines share.
std::vector<CountedRun> runsThatCount(const RangeCounts& counts);

}  // namespace vida::life::reference
