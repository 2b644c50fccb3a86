#pragma once

// How History, Super and tables step a square of four leaves. As under any rule, wrong cells spread
// inwards from the rim, one a generation.

#include <vector>

#include "life/engines/hashlife/rows.hpp"
#include "life/rules/state_circuit.hpp"
#include "life/rules/state_lookup.hpp"

namespace vida::life::hashlife {

class LeafCircuit {
public:
    explicit LeafCircuit(StateCircuit circuit);

    /// One generation. `lives` is StateCircuit::Lives, or null under a table.
    void step(RowPlanes& cells, const Rows* lives);

private:
    StateCircuit circuit_;
    std::vector<Rows> signals_;
};

/// Only the middle leaf is right afterwards. The rule leaves empty space empty.
void lookUpLeaves(const StateLookup& lookup, RowPlanes& cells, int generations);

}  // namespace vida::life::hashlife
