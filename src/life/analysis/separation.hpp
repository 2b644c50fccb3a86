#pragma once

#include "analysis/shape.hpp"

namespace vida::analysis {

/// The periodic objects in a cluster, each starting with the cells that it has now. Cells that
/// belong to none are left out. `odd` is whether the cluster's generation is.
std::vector<Orbit> separate(ShapeRunner& runner, const Shape& cluster, bool odd,
                            core::Coord longestPeriod);

}  // namespace vida::analysis
