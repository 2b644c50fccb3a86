#pragma once

#include "life/cells/quad_tree.hpp"

namespace vida::life {

/// The same cells in a tree about another centre. It works on shared nodes and expands nothing.
QuadTree recentred(const QuadTree& tree, Point centre);

}  // namespace vida::life
