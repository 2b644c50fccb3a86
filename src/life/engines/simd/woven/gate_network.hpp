#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "life/rules/transition.hpp"

namespace vida::life::simd {

/// The result of a gate for each value of its inputs a, b and c, in bit 4a + 2b + c. An expression
/// in kInputA, kInputB and kInputC gives the table of that expression.
using GateTable = std::uint8_t;
inline constexpr GateTable kInputA = 0xf0;
inline constexpr GateTable kInputB = 0xcc;
inline constexpr GateTable kInputC = 0xaa;
inline constexpr GateTable kAnd = kInputA & kInputB;
inline constexpr GateTable kOr = kInputA | kInputB;
inline constexpr GateTable kXor = kInputA ^ kInputB;
inline constexpr GateTable kAndNot = kInputA & ~kInputB;
inline constexpr GateTable kParity = kInputA ^ kInputB ^ kInputC;
inline constexpr GateTable kMajority = kAnd | (kXor & kInputC);
/// b where a is set, and otherwise c.
inline constexpr GateTable kChoose = kAnd | (kInputC & ~kInputA);

template <class Bits>
constexpr Bits applyTable(GateTable table, Bits a, Bits b, Bits c) {
    const auto row = [table](int index) {
        return static_cast<Bits>(Bits{0} - (table >> index & 1));
    };
    const auto choose = [](Bits by, Bits yes, Bits no) {
        return static_cast<Bits>(no ^ (by & (yes ^ no)));
    };
    return choose(a, choose(b, choose(c, row(7), row(6)), choose(c, row(5), row(4))),
                  choose(b, choose(c, row(3), row(2)), choose(c, row(1), row(0))));
}

/// The gates that a processor has as single instructions.
enum class GateSet {
    /// kAnd, kOr, kXor and kAndNot.
    TwoInputs,
    /// Any table.
    ThreeInputs
};

using Signal = std::uint16_t;

/// A boolean circuit with any number of outputs. Signals are numbered: the inputs, then one for
/// each gate.
struct GateNetwork {
    /// It reads only earlier signals. An input that the table ignores repeats one that it reads.
    struct Gate {
        GateTable table;
        std::array<Signal, 3> in;
    };

    Signal inputs = 0;
    std::vector<Gate> gates;
    std::vector<Signal> outputs;

    Signal add(GateTable table, Signal a, Signal b) { return add(table, a, b, b); }
    Signal add(GateTable table, Signal a, Signal b, Signal c) {
        gates.push_back({table, {a, b, c}});
        return static_cast<Signal>(inputs + gates.size() - 1);
    }
};

/// A network with the same outputs in every case, and as few gates as a random search of `moves`
/// steps finds. `cases` has the value of each input in each of 512 situations, which need not all
/// differ. New connections are made only to the inputs listed in `usable`. The result depends on
/// nothing but the arguments.
GateNetwork shrunk(const GateNetwork& network, const std::vector<BlockSet>& cases,
                   const std::vector<Signal>& usable, GateSet gateSet, int moves);

}  // namespace vida::life::simd
