#pragma once

#include <array>
#include <vector>

#include "life/engines/hashlife/node_store.hpp"
#include "life/rules/circuit.hpp"

namespace vida::life::hashlife {

/// One bit of each cell of a square of four leaves, a row an element.
using Rows = std::array<std::uint32_t, 2 * kLeafSide>;

/// The leaf in the middle of a square of four.
Id middleLeaf(NodeStore& store, const Quad& leaves);

/// Steps squares of four leaves, all their cells at once: the base of HashLife's recursion.
class LeafKernel {
public:
    explicit LeafKernel(const BlockTable& table);

    /// Whether odd and even generations take different rules.
    [[nodiscard]] bool alternates() const { return alternates_; }
    /// The middle leaf after 1 to 8 generations.
    Id advance(NodeStore& store, const Quad& leaves, int generations, bool oddGeneration);

private:
    using Planes = std::array<Rows, kMaxPlanes>;

    Rows nextAlive(const Rows& alive, bool oddGeneration);
    void stepStates(Planes& cells, int planes);

    int states_;
    bool life_;
    bool alternates_;
    std::array<Circuit, 2> circuits_;  // From an even generation, and from an odd one.
    std::vector<Rows> signals_;
};

}  // namespace vida::life::hashlife
