#pragma once

#include "life/analysis/clusters.hpp"

namespace vida::life {

/// A spark that a spaceship has left behind is a cluster of its own, and then neither it nor the
/// ship repeats alone. This joins such clusters where they lie close and do repeat together. A
/// joined shape may reach to the left of (0, 0), or above it.
void joinLooseSparks(Clusters& clusters, ShapeRunner& runner, bool odd, Coord longestPeriod);

}  // namespace vida::life
