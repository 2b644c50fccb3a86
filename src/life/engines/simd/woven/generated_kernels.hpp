#pragma once

#include <optional>

#include "life/engines/simd/bitmap.hpp"
#include "life/engines/simd/woven/row_program.hpp"

namespace vida::life::simd {

/// The widths of woven rows, in cells. A tile and its margins fill the first, and nine tiles the
/// last.
inline constexpr std::array<Coord, 4> kStripWidths{512, 1024, 2048, 4096};

/// The code for one rule at one width.
struct StripKernel {
    RowLayout layout;
    /// For the step from an even generation, and from an odd one.
    std::array<RowKernel, 2> byParity;
    /// Both for one row.
    int instructions = 0;
    Coord spillWords = 0;
};

using StripKernels = std::array<StripKernel, kStripWidths.size()>;

/// Makes the kernels of one rule.
class KernelGenerator {
public:
    /// This is the slow part: see cellLogicFor.
    KernelGenerator(const BlockTable& table, Backend backend);

    /// Nothing unless every kernel could be assembled, and gave the cells that the rule's table
    /// gives on a random sample, weaving and unweaving included.
    [[nodiscard]] std::optional<StripKernels> generate(const WeaveKernels& weaver,
                                                       bool steady) const;

private:
    Backend backend_;
    /// One, or two for a rule that alternates.
    std::vector<std::pair<BlockTable, CellLogic>> steps_;
};

}  // namespace vida::life::simd
