#pragma once

#include "core/quad_tree.hpp"
#include "cpu/hashlife/tree.hpp"

namespace vida::cpu::hashlife {

// Neither direction expands the tree: the work goes by the number of distinct nodes.

/// Drops the states from `states` up.
Tree importTree(NodeStore& store, const core::QuadTree& from, int states);
/// Centred on kTreeCentre.
core::QuadTree exportTree(const NodeStore& store, const Tree& tree);

}  // namespace vida::cpu::hashlife
