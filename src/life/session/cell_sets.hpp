#pragma once

// Sparse cells taken as sets. A cell is "in" a set if it is not dead, and it keeps its state.

#include "life/cells/cells.hpp"

namespace vida::life {

/// The cells of both. Where they overlap, those of `top`.
Cells overlaid(Cells under, const Cells& top);
/// Those of `cells` that lie under no cell of `mask`.
Cells excluding(const Cells& cells, const Cells& mask);
/// Those of `cells` that lie under a cell of `mask`.
Cells covered(const Cells& cells, const Cells& mask);
/// Those of `cells` that `other` lacks, or has in another state.
Cells differing(const Cells& cells, const Cells& other);
Cells inside(const Cells& cells, const Rect& region);

}  // namespace vida::life
