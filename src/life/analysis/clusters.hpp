#pragma once

#include <functional>
#include <map>

#include "base/stop.hpp"
#include "life/analysis/shape.hpp"
#include "life/pattern.hpp"

namespace vida::life {

/// Each shape has the corner of its box at (0, 0), and comes with the places where it is found.
using Clusters = std::map<Shape, std::vector<Point>>;

/// How many generations to watch a world whose population has this period.
Coord generationsToWatch(std::uint64_t period);

/// Divides the cells into groups that have no neighbour in common during the next `generations`, so
/// that each evolves as it would alone. A group that lies across an edge of the field is joined up.
/// Groups too large to be objects are left out. Fails if `stop` is cancelled. `progress` is told
/// the share of the work that is done.
Result<Clusters> findClusters(const Pattern& world, Coord generations, const Stop& stop,
                              const std::function<void(double)>& progress = {});

/// The parts of a shape that are connected through cells at most `reach` apart.
std::vector<Shape> islandsOf(const Shape& shape, Coord reach);

}  // namespace vida::life
