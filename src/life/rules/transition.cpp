#include "life/rules/transition.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "life/rules/neighbourhood.hpp"

namespace vida::life {

CountSet::CountSet(std::initializer_list<int> counts) {
    for (const int count : counts) add(count, count);
}

CountSet CountSet::between(int low, int high) {
    CountSet set;
    set.add(low, high);
    return set;
}

void CountSet::add(int low, int high) {
    if (low > high) return;
    const auto first = std::ranges::lower_bound(intervals_, low - 1, {}, &Interval::high);
    const auto last = std::ranges::upper_bound(intervals_, high + 1, {}, &Interval::low);
    if (first != last) {
        low = std::min(low, first->low);
        high = std::max(high, std::prev(last)->high);
    }
    intervals_.insert(intervals_.erase(first, last), {low, high});
}

void CountSet::toggle(int count) {
    if (!contains(count)) return add(count, count);
    const auto holder = std::ranges::lower_bound(intervals_, count, {}, &Interval::high);
    const Interval old = *holder;
    intervals_.erase(holder);
    add(old.low, count - 1);
    add(count + 1, old.high);
}

bool CountSet::contains(int count) const {
    const auto found = std::ranges::lower_bound(intervals_, count, {}, &Interval::high);
    return found != intervals_.end() && found->low <= count;
}

bool RangeCounts::nextAlive(bool alive, int neighbours) const {
    return alive ? survival.contains(neighbours + (countsCentre ? 1 : 0))
                 : birth.contains(neighbours);
}

int RangeCounts::highestCount() const {
    return countLimits(*this).highest + (countsCentre ? 1 : 0);
}

BlockTable tableOf(const RangeCounts& counts) {
    assert(fitsBlock(counts));
    // Each block's sum is that of the block without its lowest cell, and what that cell adds.
    std::array<int, kBlockCount> sums{countLimits(counts).empty};
    std::array<int, 9> added{};
    Block seen = 0;
    for (int bit = 0; bit < 9; ++bit) {
        added[bit] = weightAt(counts, {1 - bit % 3, 1 - bit / 3}) *
                     (weightOfState(counts, 1) - weightOfState(counts, 0));
        if (added[bit] != 0) seen |= 1U << bit;
    }
    BlockTable table{.states = counts.states};
    for (Block block = 0; block < kBlockCount; ++block) {
        if (block != 0) sums[block] = sums[block & (block - 1)] + added[std::countr_zero(block)];
        table.lives[block] = counts.nextAlive((block & kCentreBit) != 0, sums[block]);
    }
    if (counts.shape == Neighbourhood::Diamond) table.shape = Neighbourhood::Diamond;
    if (tilingOf(counts) == Tiling::Hexagons &&
        (seen & ~kCentreBit & ~neighbourBits(Neighbourhood::Hexagonal)) == 0)
        table.shape = Neighbourhood::Hexagonal;
    return table;
}

std::optional<RangeCounts> countsOf(const BlockTable& table) {
    // By the cell's own state, a bit for each count with which it lives, or dies, in some block.
    std::array<unsigned, 2> living{};
    std::array<unsigned, 2> dying{};
    for (Block block = 0; block < kBlockCount; ++block)
        (table.lives[block] ? living : dying)[(block & kCentreBit) != 0 ? 1 : 0] |=
            1U << std::popcount(block & neighbourBits(table.shape));
    if (((living[0] & dying[0]) | (living[1] & dying[1])) != 0) return std::nullopt;

    RangeCounts counts{.shape = table.shape, .states = table.states};
    for (int count = 0; count <= 8; ++count) {
        if ((living[0] >> count & 1) != 0) counts.birth.add(count, count);
        if ((living[1] >> count & 1) != 0) counts.survival.add(count, count);
    }
    return counts;
}

std::optional<RangeCounts> countsInAnyShape(const BlockTable& table) {
    for (const auto shape :
         {Neighbourhood::Square, Neighbourhood::Hexagonal, Neighbourhood::Diamond})
        if (auto counts = countsOf({table.lives, shape, table.states})) return counts;
    return std::nullopt;
}

const BlockTable& conwayTable() {
    static const BlockTable kTable = tableOf({{3}, {2, 3}});
    return kTable;
}

}  // namespace vida::life
