#pragma once

#include <array>
#include <variant>
#include <vector>

#include "life/engines/simd/layout.hpp"
#include "life/rules/state_circuit.hpp"
#include "life/rules/state_lookup.hpp"

namespace vida::life::simd {

/// A StateCircuit in the order in which it runs: a gate at a time over a band of rows. A signal
/// lies in a slot of scratch memory until its last use, so that few are in the cache at once.
struct GateProgram {
    static constexpr Coord kBandRows = 16;
    /// A band, a row above and below it, and a row to spare for the words read past either end.
    static constexpr Coord kSlotWords = (kBandRows + 3) * kLineWords;
    /// The first two slots hold the constants.
    static constexpr int kZeroSlot = 0;
    static constexpr int kOneSlot = 1;

    enum class Area : std::uint8_t { Slots, From, Lives, To };
    struct Operand {
        Area area = Area::Slots;
        /// A slot or a plane.
        int index = 0;
        /// North and South take no work: they only start a row higher or lower.
        int rowsDown = 0;
    };
    struct Step {
        StateCircuit::Op op;
        Operand result;
        std::array<Operand, 3> inputs;
        /// Whether the rows above and below the band are needed too.
        bool tall = false;
    };

    explicit GateProgram(const StateCircuit& circuit);

    std::vector<Step> steps;
    int slots = 2;
};

/// History, Super or a table, made ready to run.
struct StateProgram {
    explicit StateProgram(const MarkedTable& table);
    explicit StateProgram(const StateTree& tree);

    std::variant<GateProgram, StateLookup> method;
    /// History or Super, whose gates read what the two-state Program makes of plane 0.
    bool marked = false;
    bool fillsEmptySpace = false;
};

}  // namespace vida::life::simd
