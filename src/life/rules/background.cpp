#include "life/rules/background.hpp"

#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

Background backgroundFrom(bool bornFromNothing, bool fullSurvives) {
    if (!bornFromNothing) return Background::Dead;
    return fullSurvives ? Background::Alive : Background::Strobing;
}

BlockTable inverted(const BlockTable& table, bool inputs, bool result) {
    BlockTable stored = table;
    for (Block block = 0; block < kBlockCount; ++block)
        stored.lives[block] = table.lives[inputs ? kBlockCount - 1 - block : block] != result;
    return stored;
}

RangeCounts inverted(const RangeCounts& counts, bool inputs, bool result) {
    RangeCounts stored = counts;
    stored.birth = stored.survival = {};
    stored.countsCentre = false;
    const CountLimits limits = countLimits(counts);
    for (int count = limits.lowest; count <= limits.highest; ++count) {
        const int trueCount = inputs ? limits.empty + limits.full - count : count;
        if (counts.nextAlive(inputs, trueCount) != result) stored.birth.add(count, count);
        if (counts.nextAlive(!inputs, trueCount) != result) stored.survival.add(count, count);
    }
    return stored;
}

template <class Kind>
std::array<Kind, 2> stepsByParity(const Kind& transition) {
    const Background background = backgroundOf(transition);
    if (background == Background::Dead) return {transition, transition};
    const bool even = aliveIn(background, false);
    const bool odd = aliveIn(background, true);
    return {inverted(transition, even, odd), inverted(transition, odd, even)};
}

}  // namespace

Background backgroundOf(const BlockTable& table) {
    return backgroundFrom(table.lives[0], table.lives[kBlockCount - 1]);
}

Background backgroundOf(const RangeCounts& counts) {
    const CountLimits limits = countLimits(counts);
    return backgroundFrom(counts.nextAlive(false, limits.empty),
                          counts.nextAlive(true, limits.full));
}

std::array<BlockTable, 2> storedSteps(const BlockTable& table) {
    return stepsByParity(table);
}

std::array<RangeCounts, 2> storedSteps(const RangeCounts& counts) {
    return stepsByParity(counts);
}

}  // namespace vida::life
