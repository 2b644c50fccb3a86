#include "life/rules/rule.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

#include "life/rules/hensel.hpp"

namespace vida::life {

int halfWidth(Neighbourhood shape, int range, int dy) {
    assert(shape != Neighbourhood::Hexagonal && std::abs(dy) <= range);
    if (shape == Neighbourhood::Square) return range;
    if (shape == Neighbourhood::Diamond) return range - std::abs(dy);
    return static_cast<int>(std::sqrt(range * range + range - dy * dy));
}

int neighbourCount(Neighbourhood shape, int range) {
    if (range == 1) return std::popcount(neighbourBits(shape));
    int cells = 0;
    for (int dy = -range; dy <= range; ++dy) cells += 2 * halfWidth(shape, range, dy) + 1;
    return cells - 1;
}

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

Rule::Rule() : Rule{Family::Totalistic, CountingRule{{3}, {2, 3}}, 2} {}

Rule::Rule(Family family, CountingRule counting, int states)
    : family_{family}, states_{states}, counting_{std::move(counting)} {
    assert(states >= 2 && states <= kMaxStates && range() >= 1 && range() <= kMaxRange);
    if (range() > 1) return;
    for (Block block = 0; block < kBlockCount; ++block)
        table_[block] =
            nextAlive((block & kCentreBit) != 0, std::popcount(block & neighbourBits(shape())));
}

Rule::Rule(Family family, const RuleTable& table, Neighbourhood shape, int states)
    : family_{family}, states_{states}, counting_{.shape = shape}, table_{table} {
    assert(states >= 2 && states <= kMaxStates);
}

Rule Rule::totalistic(CountSet birth, CountSet survival, Neighbourhood shape, int states) {
    return {Family::Totalistic, CountingRule{std::move(birth), std::move(survival), shape}, states};
}

Rule Rule::largerThanLife(CountingRule counting, int states) {
    return {Family::LargerThanLife, std::move(counting), states};
}

Rule Rule::map(const RuleTable& table, Neighbourhood shape, int states) {
    return {Family::Map, table, shape, states};
}

Rule Rule::fromTable(const RuleTable& table, int states) {
    for (const auto shape :
         {Neighbourhood::Square, Neighbourhood::Hexagonal, Neighbourhood::Diamond}) {
        CountSet birth;
        CountSet survival;
        for (Block block = 0; block < kBlockCount; ++block) {
            const int count = std::popcount(block & neighbourBits(shape));
            if (table[block]) ((block & kCentreBit) != 0 ? survival : birth).add(count, count);
        }
        if (Rule rule = totalistic(birth, survival, shape, states); rule.table_ == table)
            return rule;
    }
    return {isIsotropic(table) ? Family::Isotropic : Family::Map, table, Neighbourhood::Square,
            states};
}

Rule Rule::withStates(int states) const {
    assert(states >= 2 && states <= kMaxStates);
    Rule rule = *this;
    rule.states_ = states;
    return rule;
}

bool Rule::nextAlive(bool alive, int neighbours) const {
    return alive ? counting_.survival.contains(neighbours + (counting_.countsCentre ? 1 : 0))
                 : counting_.birth.contains(neighbours);
}

bool Rule::isotropic() const {
    return range() > 1 || isIsotropic(table_);
}

bool Rule::bornFromNothing() const {
    return range() == 1 ? table_[0] : nextAlive(false, 0);
}

bool Rule::backgroundAlive(bool oddGeneration) const {
    if (!bornFromNothing()) return false;
    const bool fullSurvives =
        range() == 1 ? table_[kBlockCount - 1] : nextAlive(true, neighbourCount(shape(), range()));
    return fullSurvives || oddGeneration;
}

Rule Rule::storedStep(bool oddGeneration) const {
    if (!bornFromNothing()) return *this;
    const bool invertInputs = backgroundAlive(oddGeneration);
    const bool invertResult = backgroundAlive(!oddGeneration);
    if (range() == 1) {
        RuleTable table;
        for (Block block = 0; block < kBlockCount; ++block)
            table[block] = table_[invertInputs ? kBlockCount - 1 - block : block] != invertResult;
        return fromTable(table, states_);
    }
    CountingRule stored{.shape = shape(), .range = range()};
    const int neighbours = neighbourCount(shape(), range());
    for (int count = 0; count <= neighbours; ++count) {
        const int trueCount = invertInputs ? neighbours - count : count;
        if (nextAlive(invertInputs, trueCount) != invertResult) stored.birth.add(count, count);
        if (nextAlive(!invertInputs, trueCount) != invertResult) stored.survival.add(count, count);
    }
    return largerThanLife(std::move(stored), states_);
}

}  // namespace vida::life
