#pragma once

#include <array>
#include <memory>
#include <variant>

#include "life/engines/simd/layout.hpp"
#include "life/engines/simd/range_program.hpp"
#include "life/rules/rule.hpp"

namespace vida::life::simd {

/// B3/S23, which has a kernel of its own.
struct LifeProgram {};

/// A B/S rule as a polynomial over GF(2) in the bits of the neighbour count. Term i below 8
/// multiplies the bits that are set in i, and term 8 is bit 3. Bit 0 of a coefficient is its value
/// for a dead cell, and bit 1 for a live one.
struct CountProgram {
    Neighbourhood shape = Neighbourhood::Square;
    std::array<std::uint8_t, 9> coefficients{};
};

/// Any rule of range 1, as four tables that fit a byte shuffle. West (1) and east (2) choose the
/// table, the top row and the centre (8) a byte of it, and the bottom row a bit of that. In both
/// rows the western cell is worth 1.
struct TableProgram {
    alignas(16) std::array<std::array<std::uint8_t, 16>, 4> tables{};
    /// The same for a shuffle of 64 bytes: the top row and the middle one (8) choose the byte.
    std::array<std::uint8_t, 64> byUpperRows{};
};

/// Which cells are alive next, given which are alive now. Dying states are a separate step.
using Program = std::variant<LifeProgram, CountProgram, TableProgram, RangeProgram>;

struct StateProgram;

/// A rule made ready to run.
struct Programs {
    explicit Programs(const Rule& rule);

    int range;
    int states;
    /// For the step from an even generation, and from an odd one.
    std::array<Program, 2> byParity;
    bool alternates = false;
    /// Null but for History, Super and tables. Under the first two, `byParity` is the base rule.
    std::shared_ptr<const StateProgram> manyStates;
};

}  // namespace vida::life::simd
