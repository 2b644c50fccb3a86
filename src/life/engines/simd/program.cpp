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

Program programFor(const RangeCounts& counts) {
    return rangeProgram(counts);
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
