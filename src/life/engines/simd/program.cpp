#include "life/engines/simd/program.hpp"

#include "life/engines/simd/state_program.hpp"

namespace vida::life::simd {
namespace {

CountProgram countProgram(const RangeCounts& counts) {
    CountProgram program{counts.shape};
    auto& terms = program.coefficients;
    for (int count = 0; count < std::ssize(terms); ++count)
        terms[count] =
            (counts.nextAlive(false, count) ? 1 : 0) | (counts.nextAlive(true, count) ? 2 : 0);
    // The Moebius transform, from values to coefficients.
    for (std::size_t bit = 1; bit < terms.size(); bit *= 2)
        for (std::size_t term = 0; term < terms.size(); ++term)
            if ((term & bit) != 0) terms[term] ^= terms[term ^ bit];
    return program;
}

TableProgram tableProgram(const BlockSet& table) {
    TableProgram program;
    for (Block block = 0; block < kBlockCount; ++block) {
        const auto cell = [block](int x, int y) { return block >> (8 - 3 * y - x) & 1; };
        const auto row = [&](int y) { return cell(0, y) + 2 * cell(1, y) + 4 * cell(2, y); };
        if (!table[block]) continue;
        program.tables[cell(0, 1) + 2 * cell(2, 1)][row(0) + 8 * cell(1, 1)] |= 1U << row(2);
        program.byUpperRows[row(0) + 8 * row(1)] |= 1U << row(2);
    }
    return program;
}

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

Program programFor(const RangeCounts& counting) {
    constexpr std::size_t kMostIntervals = 12;
    RangeProgram program{.range = counting.range,
                         .cells = neighbourCount(counting.shape, counting.range) + 1};
    addBands(program, counting.shape);
    const auto fitted = [&](const CountSet& counts, int centre) {
        CountSet result;
        for (const auto [low, high] : counts.intervals())
            result.add(low + centre, std::min(high + centre, program.cells));
        return result.intervals();
    };
    program.birth = fitted(counting.birth, 0);
    program.survival = fitted(counting.survival, counting.countsCentre ? 0 : 1);
    if (program.birth.size() + program.survival.size() <= kMostIntervals) return program;

    program.fates.resize(program.cells + 1);
    for (const int bit : {1, 2})
        for (const auto [low, high] : bit == 1 ? program.birth : program.survival)
            for (int count = low; count <= high; ++count) program.fates[count] |= bit;
    return program;
}

Program programFor(const BlockTable& table) {
    if (table.lives == conwayTable().lives) return LifeProgram{};
    if (const auto counts = countsInAnyShape(table)) return countProgram(*counts);
    return tableProgram(table.lives);
}

}  // namespace

Programs::Programs(const Rule& rule) : range{rule.range()}, states{rule.states()} {
    const auto build = [this](const auto& transition) {
        const auto [even, odd] = storedSteps(transition);
        alternates = even != odd;
        byParity[0] = programFor(even);
        byParity[1] = alternates ? programFor(odd) : byParity[0];
    };
    visitCases(
        rule.transition(), [&](const BlockTable& table) { build(table); },
        [&](const RangeCounts& counts) { build(counts); },
        [&](const MarkedTable& table) {
            build(table.base);
            manyStates = std::make_shared<StateProgram>(table);
        },
        [&](const StateTree& tree) { manyStates = std::make_shared<StateProgram>(tree); });
}

}  // namespace vida::life::simd
