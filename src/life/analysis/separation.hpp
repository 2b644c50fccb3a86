#pragma once

#include "life/analysis/shape.hpp"

namespace vida::life {

/// The periodic objects in a cluster, each starting with the cells that it has now. Cells that
/// belong to none are left out. `odd` is whether the cluster's generation is.
std::vector<Orbit> separate(ShapeRunner& runner, const Shape& cluster, bool odd,
                            Coord longestPeriod);

}  // namespace vida::life
