#pragma once

#include <vector>

#include "life/engines/hashlife/rows.hpp"
#include "life/rules/state_circuit.hpp"

namespace vida::life::hashlife {

/// The part of History or Super that follows the base rule, on a square of four leaves.
class MarkedLeaves {
public:
    explicit MarkedLeaves(const MarkedTable& table);

    /// One generation. `lives` is what the base rule makes of plane 0.
    void step(RowPlanes& cells, const Rows& lives);

private:
    StateCircuit circuit_;
    /// Super is History until it has a state above 6, and History has a tenth of the gates.
    StateCircuit history_;
    std::vector<Rows> signals_;
};

}  // namespace vida::life::hashlife
