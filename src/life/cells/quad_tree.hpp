#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/count.hpp"
#include "base/result.hpp"
#include "life/cells/cells.hpp"

namespace vida::life {

/// Cells as a quadtree with shared nodes, which can describe far more cells than memory holds.
/// It carries patterns between macrocell files and HashLife without expanding them.
struct QuadTree {
    /// 0 is an empty square of any size; n is `nodes[n - 1]`.
    using NodeId = std::uint32_t;
    /// 8 by 8 cells, a word a plane: cell (x, y) is bit 8y + x.
    using Leaf = std::array<Word, kMaxPlanes>;
    static constexpr int kLeafLevel = 3;

    /// A square of side 2^level.
    struct Node {
        int level = kLeafLevel;
        /// North-west, north-east, south-west, south-east. At kLeafLevel the first is instead an
        /// index into `leaves`.
        std::array<NodeId, 4> children{};
    };

    /// Children come before their parents, and the last node is the root. None means no cells.
    std::vector<Node> nodes;
    std::vector<Leaf> leaves;
    /// The top-left cell of the root's south-east quarter.
    Point centre;

    /// Equal squares share one node.
    static QuadTree fromCells(const Cells& cells, Point centre = {});

    [[nodiscard]] Count population() const;
    /// Fails if a cell lies past kCoordLimit.
    [[nodiscard]] Result<Rect> bounds() const;
    /// Fails, before allocating, if the cells would need more than about `maxBytes`.
    [[nodiscard]] Result<Cells> expand(std::size_t maxBytes) const;
};

}  // namespace vida::life
