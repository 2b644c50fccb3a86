#pragma once

#include "life/engines/simd/woven/row_program.hpp"

namespace vida::life::simd {

/// One step of a row, before it has registers. Its result is known by its place in the list.
struct Operation {
    /// A Copy with no input names a vector of the source, and one with an input writes a vector of
    /// the target. Either way `vector` says which.
    Instruction::Op op;
    std::uint8_t constant = 0;
    std::vector<int> in;
    int vector = 0;
};

/// Instructions for the operations that the target needs, in their order. When registers run out,
/// the value whose next use is furthest off gives up its own (Belady's rule).
RowProgram allocateRegisters(const std::vector<Operation>& operations, const RowLayout& layout,
                             int registers);

}  // namespace vida::life::simd
