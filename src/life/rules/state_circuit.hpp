#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "life/cells/field.hpp"
#include "life/rules/transition.hpp"

namespace vida::life {

/// A boolean circuit from the bit planes of the cells to those of the next generation, for History,
/// Super and small tables. A signal has a bit for every cell, so a gate steps a word of cells at a
/// time. Signals are numbered: the inputs, then one for each gate.
struct StateCircuit {
    using Signal = std::uint16_t;

    /// Signal p below kMaxPlanes is bit p of the cell's state.
    enum Input : Signal {
        /// Under History and Super, what the base rule makes of plane 0. Engines have quick kernels
        /// for that already.
        Lives = kMaxPlanes,
        Zero,
        One,
        InputCount
    };

    /// AndNot is `a & ~b`, and Select is `c ? a : b`. The last four give what `a` is in the
    /// neighbour on that side. No path to an output moves more than once across or once down, and
    /// none from Lives moves at all.
    enum class Op : std::uint8_t { And, Or, AndNot, Select, West, East, North, South };

    /// An operand that `op` does not use is Zero.
    struct Gate {
        Op op;
        Signal a;
        Signal b = Zero;
        Signal c = Zero;
        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 that <=> needs.
        friend auto operator<=>(const Gate&, const Gate&) = default;
    };

    /// Each reads only earlier signals, and each is needed for an output.
    std::vector<Gate> gates;
    /// One for each plane.
    std::vector<Signal> outputs;
};

/// It depends on the base rule only for its shape.
StateCircuit circuitOf(const MarkedTable& table);
/// Nothing if it would take more than `mostGates`, which is at most a few thousand.
std::optional<StateCircuit> circuitOf(const StateTree& tree, std::size_t mostGates);

}  // namespace vida::life
