#pragma once

#include "life/engines/simd/woven/gate_network.hpp"

namespace vida::life::simd {

/// What one cell does in a generation, in the gates of one processor.
struct CellLogic {
    /// The inputs are a Circuit's, with its rows read as columns: `Circuit::North` is the cell to
    /// the west, and `Circuit::TopParity` the parity of the western column. The output is whether
    /// the cell would live.
    GateNetwork lives;
    /// For more than two states. The inputs are each plane of the cell, its mark of being in
    /// state 1, and the output of `lives`. The outputs are the next planes and the next mark.
    GateNetwork decay;
};

/// It takes about 10 ms for most B/S rules other than Life, 40 for an isotropic one, and up to 150
/// for any other.
CellLogic cellLogicFor(const BlockTable& table, GateSet gateSet);

}  // namespace vida::life::simd
