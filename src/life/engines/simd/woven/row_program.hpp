#pragma once

#include <functional>

#include "life/engines/simd/woven/cell_logic.hpp"
#include "life/engines/simd/woven/weave_kernels.hpp"

namespace vida::life::simd {

/// What a generated kernel may ask of a processor.
struct VectorUnit {
    Coord words;
    int registers;
    GateSet gates;
    /// Whether one instruction shifts a word and fills it up from another.
    bool funnelShifts;
};

inline constexpr VectorUnit kAvx2{4, 16, GateSet::TwoInputs, false};
inline constexpr VectorUnit kAvx512{8, 32, GateSet::ThreeInputs, false};
inline constexpr VectorUnit kAvx512Vbmi2{8, 32, GateSet::ThreeInputs, true};

/// What a woven row holds: these planes, one after another.
struct RowLayout {
    Weave weave;
    int cellPlanes;
    /// Whether a last plane marks the cells that have not been dead since it was filled.
    bool steady;

    /// The marks of the cells in state 1. With two states they are the cells themselves.
    [[nodiscard]] int markPlane() const { return cellPlanes == 1 ? 0 : cellPlanes; }
    [[nodiscard]] int steadyPlane() const { return markPlane() + 1; }
    [[nodiscard]] int planes() const { return steadyPlane() + (steady ? 1 : 0); }
    [[nodiscard]] Coord words() const { return planes() * weave.words(); }
};

/// A register, or a vector in memory.
struct Operand {
    /// Source counts from the start of the row above the one stepped, and Target from the start of
    /// the row written.
    enum class Place : std::uint8_t { Register, Source, Target, Spill };

    Place place = Place::Register;
    int index = 0;
};

/// Only the last input of a gate, and one side of a copy, can be in memory.
struct Instruction {
    enum class Op : std::uint8_t {
        Copy,
        Clear,
        Fill,
        And,
        Or,
        Xor,
        /// ~a & b.
        NotAnd,
        /// Of three inputs, with `constant` as its table. The first is `to` itself.
        Gate,
        /// Each word takes the place of the next, or of the one before.
        RotateUp,
        RotateDown,
        /// Each word by `constant` bits.
        ShiftUp,
        ShiftDown,
        /// Each word of a by one bit, with the bit that the same word of b would lose.
        FunnelUp,
        FunnelDown
    };

    Op op;
    std::uint8_t constant = 0;
    Operand to;
    std::array<Operand, 3> in;
};

/// One generation of one woven row, whose two ends are neighbours. The target may be the row above.
struct RowProgram {
    RowLayout layout;
    std::vector<Instruction> instructions;
    /// The vectors of memory that it needs for what the registers cannot hold.
    int spills = 0;
};

RowProgram rowProgramFor(const CellLogic& logic, const RowLayout& layout, const VectorUnit& unit);

/// Runs a RowProgram on one or more rows: row i of `to` comes from rows i to i + 2 of `from`.
using RowKernel = std::function<void(const Word* from, Word* to, Coord rows, Word* spills)>;

/// The part of kernel generation that knows an instruction set.
struct Backend {
    VectorUnit unit;
    /// Returns an empty function if it cannot, as where the system forbids making code.
    std::function<RowKernel(const RowProgram&)> assemble;
};

}  // namespace vida::life::simd
