#pragma once

#include "life/cells/quad_tree.hpp"
#include "life/engines/hashlife/tree.hpp"

namespace vida::life::hashlife {

// Neither direction expands the tree: the work goes by the number of distinct nodes.

/// Drops the states from `states` up.
Tree importTree(NodeStore& store, const QuadTree& from, int states);
/// Centred on kTreeCentre.
QuadTree exportTree(const NodeStore& store, const Tree& tree);

}  // namespace vida::life::hashlife
