#pragma once

#include <array>
#include <optional>
#include <vector>

#include "life/engines/hashlife/state_leaves.hpp"
#include "life/rules/circuit.hpp"

namespace vida::life::hashlife {

/// The leaf in the middle of a square of four.
Id middleLeaf(NodeStore& store, const Quad& leaves);

/// Steps squares of four leaves, all their cells at once: the base of HashLife's recursion.
class LeafKernel {
public:
    explicit LeafKernel(const BlockTable& table);
    explicit LeafKernel(const MarkedTable& table);
    /// The tree must leave empty space empty.
    explicit LeafKernel(const StateTree& tree);

    /// Whether odd and even generations take different rules.
    [[nodiscard]] bool alternates() const { return alternates_; }
    /// The middle leaf after 1 to 8 generations.
    Id advance(NodeStore& store, const Quad& leaves, int generations, bool oddGeneration);

private:
    Rows nextAlive(const Rows& alive, bool oddGeneration);
    void stepStates(RowPlanes& cells, int planes);
    void stepMarked(RowPlanes& cells);

    int states_;
    bool life_ = false;
    bool alternates_ = false;
    bool marked_ = false;
    std::array<Circuit, 2> circuits_;  // From an even generation, and from an odd one.
    std::vector<Rows> signals_;
    /// History, Super and a small table have the first of these, and a large table the second.
    std::optional<LeafCircuit> stateCircuit_;
    std::optional<StateLookup> lookup_;
};

}  // namespace vida::life::hashlife
