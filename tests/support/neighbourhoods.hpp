#pragma once

#include "base/random.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::test {

/// Each count has a random fate, so that one miscounted cell soon shows. Custom and Weighted get
/// random cells, often in lines, on a random tiling. There is no birth from nothing.
life::RangeCounts randomFates(life::Neighbourhood shape, int range, int states, Random& random);

}  // namespace vida::test
