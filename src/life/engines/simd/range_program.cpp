#include "life/engines/simd/range_program.hpp"

#include <algorithm>

#include "life/rules/neighbourhood.hpp"

namespace vida::life::simd {
namespace {

/// Cuts the neighbourhood into bands: one for a square, two for a diamond, and for a disc one for
/// each run of rows of the same width.
void addBands(RangeProgram& program, Neighbourhood shape) {
    const int range = program.range;
    const bool diamond = shape == Neighbourhood::Diamond;
    program.slopes = diamond ? std::vector{1, -1} : std::vector{0};
    const auto tableOf = [](int slope) { return slope < 0 ? 1 : 0; };
    const auto half = [&](int dy) { return halfWidth(shape, range, dy); };
    for (int top = -range; top <= range;) {
        const int growth = !diamond ? 0 : top < 0 ? 1 : -1;
        int bottom = top;
        while (bottom < range && half(bottom + 1) == half(bottom) + growth) ++bottom;
        const int above = half(top) - growth;
        program.bands.push_back({{{tableOf(growth), half(bottom), bottom},
                                  {tableOf(growth), above, top - 1},
                                  {tableOf(-growth), -half(bottom) - 1, bottom},
                                  {tableOf(-growth), -above - 1, top - 1}}});
        top = bottom + 1;
    }
}

}  // namespace

RangeProgram rangeProgram(const RangeCounts& counts) {
    constexpr std::size_t kMostIntervals = 12;
    const CountLimits limits = countLimits(counts);
    const int centre = hasOutline(counts.shape) ? 1 : 0;
    RangeProgram program{.range = reachOf(counts),
                         .highestCount = limits.highest - limits.lowest + centre};
    if (hasOutline(counts.shape))
        addBands(program, counts.shape);
    else
        program.stencil = planStencil(counts, -limits.lowest);

    const auto fitted = [&](const CountSet& given, int more) {
        CountSet result;
        for (const auto [low, high] : given.intervals())
            result.add(std::max(low + more, 0), std::min(high + more, program.highestCount));
        return result.intervals();
    };
    program.birth = fitted(counts.birth, -limits.lowest);
    program.survival =
        fitted(counts.survival, centre - limits.lowest - (counts.countsCentre ? 1 : 0));
    if (program.birth.size() + program.survival.size() <= kMostIntervals) return program;

    program.fates.resize(program.highestCount + 1);
    for (const int bit : {1, 2})
        for (const auto [low, high] : bit == 1 ? program.birth : program.survival)
            for (int count = low; count <= high; ++count) program.fates[count] |= bit;
    return program;
}

}  // namespace vida::life::simd
