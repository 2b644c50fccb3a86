#pragma once

#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "life/rules/transition.hpp"

namespace vida::life {

/// A boolean circuit from a cell's 3 by 3 block to whether it is alive next, run on a word of cells
/// at a time. Signals are numbered: the inputs, then one for each gate.
struct Circuit {
    using Signal = std::uint16_t;

    /// The parity and majority of a row's three cells are its sum in binary. A kernel works them
    /// out once a row and uses them for three, so they come free.
    enum Input : Signal {
        NorthWest,
        North,
        NorthEast,
        West,
        Centre,
        East,
        SouthWest,
        South,
        SouthEast,
        TopParity,
        TopMajority,
        MiddleParity,
        MiddleMajority,
        BottomParity,
        BottomMajority,
        /// West ^ East and West & East, which are steps towards the middle row's sum.
        SidesParity,
        SidesBoth,
        Zero,
        One,
        InputCount
    };

    /// AndNot is `a & ~b`.
    enum class Op : std::uint8_t { And, Or, Xor, AndNot };

    struct Gate {
        Op op;
        Signal a;
        Signal b;
        friend bool operator==(Gate, Gate) = default;
    };

    /// Each reads only earlier signals, and each is needed for the output.
    std::vector<Gate> gates;
    Signal output = Zero;

    [[nodiscard]] bool uses(Signal signal) const;
    /// What the circuit computes for every block.
    [[nodiscard]] BlockSet truthTable() const;

    friend bool operator==(const Circuit&, const Circuit&) = default;
};

template <class Bits>
constexpr Bits applyGate(Circuit::Op op, const Bits& a, const Bits& b) {
    switch (op) {
        case Circuit::Op::And: return a & b;
        case Circuit::Op::Or: return a | b;
        case Circuit::Op::Xor: return a ^ b;
        case Circuit::Op::AndNot: break;
    }
    return a & ~b;
}

/// The value of each input for every block.
const std::vector<BlockSet>& inputTables();

/// A small circuit for any rule of range 1, checked against the whole table. It takes microseconds
/// for a B/S rule and tens of milliseconds for any other.
Circuit compileRule(const BlockSet& table);

}  // namespace vida::life
