#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "life/rules/circuit.hpp"

namespace vida::life::search {

/// A B/S rule as a polynomial over GF(2) in the bits of the neighbour count. Term i below 8
/// multiplies the bits that are set in i, and term 8 is bit 3. Bit 0 of a coefficient is its value
/// for a dead cell, and bit 1 for a live one.
using CountTerms = std::array<std::uint8_t, 9>;

/// A Circuit whose signals are places in a scratch array, counted in sets of eight words.
struct TileCircuit {
    /// Each kind of input is kept for the four vectors of a tile, and for two more below.
    enum Place : std::uint32_t {
        West = 0,
        Centre = 6,
        East = 12,
        Parity = 18,
        Majority = 24,
        SidesParity = 30,
        SidesBoth = 36,
        Zero = 42,
        One = 46,
        FirstGate = 50
    };
    struct Gate {
        Circuit::Op op;
        std::uint32_t a;
        std::uint32_t b;
    };

    std::vector<Gate> gates;
    std::uint32_t output = Zero;
};

/// A rule of two states and range 1, ready for the tile kernels.
struct TileRule {
    /// From the fastest to the most general.
    enum class Form { Life, Counts, Circuit };
    struct alignas(32) Signal {
        std::array<std::uint32_t, 8> words{};
    };

    Form form = Form::Life;
    // For the first generation of a step, and for the second.
    std::array<CountTerms, 2> terms{};
    std::array<TileCircuit, 2> circuits;
    /// Room for the signals of either circuit.
    std::vector<Signal> scratch;

    void swapHalves() {
        std::swap(terms[0], terms[1]);
        std::swap(circuits[0], circuits[1]);
    }
};

/// `steps` are for even generations and odd ones, and have no B0.
TileRule tileRuleOf(const std::array<BlockTable, 2>& steps);

}  // namespace vida::life::search
