#pragma once

#include <array>
#include <vector>

#include "life/engines/hashlife/tree.hpp"
#include "life/rules/state_tree.hpp"

namespace vida::life::hashlife {

/// Steps squares of four leaves under a table. No word of logic can step many of its cells at once,
/// so the recursion goes on below the leaves, down to squares of 4 by 4. Those smaller nodes are
/// only a cache: no tree refers to them, and they are all forgotten when their memory is full.
class TableLeaves {
public:
    /// The tree must leave empty space empty.
    TableLeaves(StateTree tree, std::size_t memoryBytes);

    /// The middle leaf after 2^exponent generations, from 1 to 8. Always give it the same store.
    Id advance(NodeStore& store, const Quad& leaves, int exponent);

private:
    /// A square of level 1 has no node: its id is its four states, a byte each in reading order.
    static constexpr int kLowestLevel = 2;

    struct alignas(32) Node {
        Quad children{};
        /// The middle square after 1, 2 and 4 generations.
        std::array<Id, kLeafLevel - 1> results{};
        /// The same cells in the store, if `twins_` still says so.
        Id leaf = 0;
    };
    /// The nodes of one level, each held once. Node 0 is the empty one.
    struct Level {
        std::vector<Node> nodes = std::vector<Node>(1);
        /// Open addressing, probed linearly, and at most half full. An entry is an id, under a byte
        /// of its hash.
        std::vector<std::uint32_t> index = std::vector<std::uint32_t>(16);

        Id join(const Quad& children) { return joinAll<1>({children})[0]; }
        /// Quicker than one at a time, because the waits for memory overlap.
        template <std::size_t N>
        std::array<Id, N> joinAll(const std::array<Quad, N>& quads);
        void growIndex();
    };
    /// A leaf of the store, and the node here that has the same cells.
    struct Twin {
        Id leaf = 0;
        Id node = 0;
    };

    Level& at(int level) { return levels_[level - kLowestLevel]; }
    void forgetIfStale(const NodeStore& store);

    Id resultOf(int level, Id node, int exponent);
    /// For the square of `level` that has these children, whether or not it has a node.
    Id stepChildren(int level, const Quad& children, int exponent);
    /// The middles of the nine squares of `level` that overlap in a grid.
    std::array<Id, 9> middlesOf(int level, const Grid& grid);
    [[nodiscard]] Id stepCells(const Quad& children) const;

    Id nodeOfLeaf(const NodeStore& store, Id leaf);
    Id leafOfNode(NodeStore& store, Id node);
    Id gather(const Leaf& cells, int level, int x, int y);
    void scatter(Id node, int level, int x, int y, Leaf& cells);

    StateTree tree_;
    int planes_;
    std::size_t mostNodes_;
    std::array<Level, kLeafLevel - kLowestLevel + 1> levels_;
    /// By the low bits of the leaf's id.
    std::vector<Twin> twins_;
    /// The store's count when `twins_` was last emptied.
    std::uint64_t collections_ = 0;
};

}  // namespace vida::life::hashlife
