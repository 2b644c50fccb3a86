#include "life/session/rule_editing.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <bit>
#include <cmath>

#include "life/rules/hensel.hpp"

namespace vida::life {
namespace {

RuleTable blocksOf(RuleClause clause, Neighbourhood shape) {
    RuleTable blocks;
    for (Block block = 0; block < kBlockCount; ++block)
        blocks[block] = ((block & kCentreBit) != 0) == clause.survival &&
                        std::popcount(block & neighbourBits(shape)) == clause.count;
    return blocks;
}

Rule withTable(const Rule& like, const RuleTable& table) {
    return like.family() == Family::Map ? Rule::map(table, like.shape(), like.states())
                                        : Rule::fromTable(table, like.states());
}

int mostCount(const CountingRule& counting) {
    return neighbourCount(counting.shape, counting.range) + (counting.countsCentre ? 1 : 0);
}

/// Moves one end of the birth or the survival counts by a few percent of the neighbourhood.
std::vector<Variant> countVariants(const Rule& rule) {
    const int most = mostCount(rule.counting());
    const int step = std::max(1, most / 100);
    std::vector<Variant> variants;
    for (const bool survival : {false, true}) {
        const auto& intervals =
            (survival ? rule.counting().survival : rule.counting().birth).intervals();
        for (const bool upper : {false, true}) {
            for (const int steps : {-3, -1, 1, 3}) {
                auto moved = intervals;
                if (moved.empty()) continue;
                auto& interval = upper ? moved.back() : moved.front();
                int& end = upper ? interval.high : interval.low;
                end += steps * step;
                if (end < 1 || end > most || interval.low > interval.high) continue;

                CountingRule counting = rule.counting();
                CountSet& counts = (survival ? counting.survival : counting.birth) = {};
                for (const auto& each : moved) counts.add(each.low, each.high);
                variants.push_back(
                    {Rule::largerThanLife(counting, rule.states()),
                     fmt::format("{} {} {}", survival ? 'S' : 'B', upper ? "to" : "from", end)});
            }
        }
    }
    return variants;
}

}  // namespace

std::string RuleClause::name() const {
    return fmt::format("{}{}", survival ? 'S' : 'B', count);
}

Holds holds(const Rule& rule, RuleClause clause) {
    const RuleTable blocks = blocksOf(clause, rule.shape());
    const RuleTable alive = blocks & rule.table();
    return alive.none() ? Holds::Never : alive == blocks ? Holds::Always : Holds::Sometimes;
}

bool canToggle(const Rule& rule, RuleClause clause) {
    return clause.count <= neighbourCount(rule.shape(), 1) &&
           (clause.survival || clause.count > 0 || rule.states() == 2);
}

Rule toggled(const Rule& rule, RuleClause clause) {
    if (rule.family() == Family::Totalistic) {
        CountingRule counting = rule.counting();
        (clause.survival ? counting.survival : counting.birth).toggle(clause.count);
        return Rule::totalistic(counting.birth, counting.survival, rule.shape(), rule.states());
    }
    const RuleTable blocks = blocksOf(clause, rule.shape());
    return withTable(rule, holds(rule, clause) == Holds::Always ? rule.table() & ~blocks
                                                                : rule.table() | blocks);
}

Rule toggledBlock(const Rule& rule, Block block, bool wholeClass) {
    RuleTable table = rule.table();
    const bool alive = !table[block];
    const Block seen = neighbourBits(rule.shape()) | kCentreBit;
    if (wholeClass) setClass(table, block, alive);
    for (Block other = 0; other < kBlockCount; ++other)
        if ((other & seen) == (block & seen)) table[other] = alive;
    if (table[0] && rule.states() > 2) return rule;
    return wholeClass ? Rule::fromTable(table, rule.states())
                      : Rule::map(table, rule.shape(), rule.states());
}

Rule withStates(const Rule& rule, int states) {
    if (states == 2 || !rule.bornFromNothing()) return rule.withStates(states);
    if (rule.family() != Family::LargerThanLife)
        return toggled(rule, {false, 0}).withStates(states);
    CountingRule counting = rule.counting();
    counting.birth.toggle(0);
    return Rule::largerThanLife(counting, states);
}

Rule asTotalistic(const Rule& rule, Neighbourhood shape) {
    if (rule.range() > 1) return asTotalistic(Rule{}.withStates(rule.states()), shape);
    CountingRule counting;
    for (const bool survival : {false, true}) {
        for (int count = 0; count <= neighbourCount(shape, 1); ++count) {
            const RuleTable blocks = blocksOf({survival, count}, rule.shape());
            if (2 * (blocks & rule.table()).count() > blocks.count())
                (survival ? counting.survival : counting.birth).add(count, count);
        }
    }
    return Rule::totalistic(counting.birth, counting.survival, shape, rule.states());
}

Rule asLargerThanLife(const Rule& rule, Neighbourhood shape, int range) {
    // Life's own counts, scaled up, only die or boil. Bosco's rule is the Life of larger ranges.
    const CountingRule from =
        rule.family() == Family::LargerThanLife
            ? rule.counting()
            : CountingRule{CountSet::between(34, 45), CountSet::between(34, 58),
                           Neighbourhood::Square, 5, true};
    CountingRule to{.shape = shape, .range = range, .countsCentre = from.countsCentre};
    const double ratio = static_cast<double>(mostCount(to)) / mostCount(from);
    const auto scaled = [&](int count) {
        return count == 0 ? 0 : std::max(1, static_cast<int>(std::lround(count * ratio)));
    };
    for (const auto& interval : from.birth.intervals())
        to.birth.add(scaled(interval.low), scaled(interval.high));
    for (const auto& interval : from.survival.intervals())
        to.survival.add(scaled(interval.low), scaled(interval.high));
    return Rule::largerThanLife(to, rule.states());
}

std::vector<Variant> variantsOf(const Rule& rule) {
    if (rule.family() == Family::LargerThanLife) return countVariants(rule);
    std::vector<Variant> variants;
    for (const bool survival : {false, true})
        for (RuleClause clause{survival, 0}; clause.count <= 8; ++clause.count)
            if (canToggle(rule, clause))
                variants.push_back(
                    {toggled(rule, clause),
                     (holds(rule, clause) == Holds::Always ? "−" : "+") + clause.name()});
    return variants;
}

Rule mutated(const Rule& rule, Random& random) {
    if (rule.family() == Family::Isotropic || rule.family() == Family::Map) {
        Block block = 0;
        while ((block & kCentreBit) == 0 && std::popcount(block & neighbourBits(rule.shape())) < 2)
            block = random.below(kBlockCount);
        return toggledBlock(rule, block, rule.family() == Family::Isotropic);
    }
    std::vector<Variant> variants = variantsOf(rule);
    std::erase_if(variants,
                  [](const Variant& each) { return each.change == "+B0" || each.change == "+B1"; });
    return variants.empty() ? rule : variants[random.below(variants.size())].rule;
}

Rule randomRuleLike(const Rule& rule, Random& random) {
    CountingRule counting{
        .shape = rule.shape(), .range = rule.range(), .countsCentre = rule.counting().countsCentre};
    const int most = mostCount(counting);
    if (rule.family() == Family::LargerThanLife) {
        for (CountSet* counts : {&counting.birth, &counting.survival}) {
            const int low = random.between(std::max(1, most / 5), std::max(1, most / 3));
            counts->add(low, low + random.between(most / 16, most / 4));
        }
        return Rule::largerThanLife(counting, rule.states());
    }
    counting.birth.toggle(random.chance(0.25) || most < 8 ? 2 : 3);
    for (int count = 0; count <= most; ++count) {
        if (count > 3 && random.chance(0.3)) counting.birth.add(count, count);
        if (random.chance(0.4)) counting.survival.add(count, count);
    }
    Rule result = Rule::totalistic(counting.birth, counting.survival, rule.shape(), rule.states());
    if (rule.family() == Family::Totalistic) return result;
    for (int i = 0; i < 12; ++i) {
        const Block block = random.below(kBlockCount);
        if (std::popcount(block & neighbourBits(rule.shape())) >= 3)
            result = toggledBlock(result, block, rule.family() == Family::Isotropic);
    }
    return result;
}

void RuleHistory::visit(const Rule& rule) {
    constexpr std::ptrdiff_t kMostKept = 1000;
    if (current_ >= 0 && rules_[current_] == rule) return;
    rules_.resize(current_ + 1);
    if (current_ + 1 == kMostKept) rules_.erase(rules_.begin());
    rules_.push_back(rule);
    current_ = std::ssize(rules_) - 1;
}

const Rule* RuleHistory::peek(int step) const {
    const std::ptrdiff_t index = current_ + step;
    return index >= 0 && index < std::ssize(rules_) ? &rules_[index] : nullptr;
}

}  // namespace vida::life
