#pragma once

#include <array>
#include <optional>
#include <vector>

#include "life/engines/hashlife/marked_leaves.hpp"
#include "life/engines/hashlife/table_leaves.hpp"
#include "life/rules/circuit.hpp"

namespace vida::life::hashlife {

/// The leaf in the middle of a square of four.
Id middleLeaf(NodeStore& store, const Quad& leaves);

/// Steps squares of four leaves, all their cells at once: the base of HashLife's recursion.
class LeafKernel {
public:
    explicit LeafKernel(const BlockTable& table);
    explicit LeafKernel(const MarkedTable& table);
    /// The arguments are those of TableLeaves.
    LeafKernel(const StateTree& tree, std::size_t memoryBytes);

    /// Whether odd and even generations take different rules.
    [[nodiscard]] bool alternates() const { return alternates_; }
    /// The middle leaf after 1, 2, 4 or 8 generations.
    Id advance(NodeStore& store, const Quad& leaves, int generations, bool oddGeneration);

private:
    Rows nextAlive(const Rows& alive, bool oddGeneration);
    void stepStates(RowPlanes& cells, int planes);
    void stepMarked(RowPlanes& cells);

    int states_;
    bool life_ = false;
    bool alternates_ = false;
    std::array<Circuit, 2> circuits_;  // From an even generation, and from an odd one.
    std::vector<Rows> signals_;
    std::optional<MarkedLeaves> marked_;
    std::optional<TableLeaves> table_;
};

}  // namespace vida::life::hashlife
