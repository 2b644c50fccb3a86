#pragma once

// Which blocks of a world a camera needs.

#include <vector>

#include "life/cells/shading.hpp"
#include "life/cells/topology.hpp"

namespace vida::life {

/// The blocks of a level that hold these cells.
Viewport blocksOver(const Rect& cells, const Topology& topology, int level);

/// The finest level whose blocks are at least a pixel wide: anything finer would give moiré.
int levelFor(double pixelsPerCell, const Topology& topology);
/// As a level's blocks shrink towards a pixel, the next fades in over them. This is how far, from 0
/// to 1. Blocks of exactly a pixel cannot shimmer, so they are left sharp.
double shareOfCoarser(double pixelsPerCell, int level);

/// Whether its copies can be laid side by side: it is a torus.
bool canBeTiled(const Topology& topology);
/// All that a view can see: the field, or the plane that its copies cover.
inline Rect areaShown(const Topology& topology, bool tiled) {
    return (tiled && canBeTiled(topology) ? Topology{} : topology).area();
}
/// For each copy of some of a torus's cells that overlaps `visible`, the way to it from the
/// original. It stops after `most`.
std::vector<Point> copiesSeen(const Topology& torus, const Rect& cells, const Rect& visible,
                              std::size_t most);
/// A few rectangles of a torus that hold all that is seen of its copies, the largest first.
std::vector<Rect> partsSeen(const Topology& torus, const Rect& visible);

}  // namespace vida::life
