#include "life/session/rule_editing.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <bit>
#include <cmath>

#include "life/rules/hensel.hpp"

namespace vida::life {
namespace {

BlockSet blocksOf(RuleClause clause, Neighbourhood shape) {
    BlockSet blocks;
    for (Block block = 0; block < kBlockCount; ++block)
        blocks[block] = ((block & kCentreBit) != 0) == clause.survival &&
                        std::popcount(block & neighbourBits(shape)) == clause.count;
    return blocks;
}

/// Moves one end of the birth or the survival counts by a few percent of the neighbourhood.
std::vector<Variant> countVariants(const RangeCounts& rule) {
    const int most = rule.highestCount();
    const int step = std::max(1, most / 100);
    std::vector<Variant> variants;
    for (const bool survival : {false, true}) {
        const auto& intervals = (survival ? rule.survival : rule.birth).intervals();
        for (const bool upper : {false, true}) {
            for (const int steps : {-3, -1, 1, 3}) {
                auto moved = intervals;
                if (moved.empty()) continue;
                auto& interval = upper ? moved.back() : moved.front();
                int& end = upper ? interval.high : interval.low;
                end += steps * step;
                if (end < 1 || end > most || interval.low > interval.high) continue;

                RangeCounts counting = rule;
                CountSet& counts = (survival ? counting.survival : counting.birth) = {};
                for (const auto& each : moved) counts.add(each.low, each.high);
                variants.push_back(
                    {Rule::largerThanLife(counting),
                     fmt::format("{} {} {}", survival ? 'S' : 'B', upper ? "to" : "from", end)});
            }
        }
    }
    return variants;
}

std::vector<Variant> clauseVariants(const WrittenTable& rule) {
    std::vector<Variant> variants;
    for (const bool survival : {false, true})
        for (RuleClause clause{survival, 0}; clause.count <= 8; ++clause.count)
            if (canToggle(rule.table, clause))
                variants.push_back(
                    {toggled(rule, clause),
                     (holds(rule.table, clause) == Holds::Always ? "−" : "+") + clause.name()});
    return variants;
}

Rule randomLike(const RangeCounts& like, Random& random) {
    RangeCounts counting = like;
    const int most = counting.highestCount();
    for (CountSet* counts : {&counting.birth, &counting.survival}) {
        const int low = random.between(std::max(1, most / 5), std::max(1, most / 3));
        *counts = CountSet::between(low, low + random.between(most / 16, most / 4));
    }
    return Rule::largerThanLife(counting);
}

Rule randomLike(const WrittenTable& like, Random& random) {
    const Neighbourhood shape = like.table.shape;
    const int most = neighbourCount(shape, 1);
    CountSet birth{random.chance(0.25) || most < 8 ? 2 : 3};
    CountSet survival;
    for (int count = 0; count <= most; ++count) {
        if (count > 3 && random.chance(0.3)) birth.add(count, count);
        if (random.chance(0.4)) survival.add(count, count);
    }
    Rule result = Rule::totalistic(birth, survival, shape, like.table.states);
    if (like.family == Family::Totalistic) return result;
    for (int i = 0; i < 12; ++i) {
        const Block block = random.below(kBlockCount);
        if (std::popcount(block & neighbourBits(shape)) >= 3)
            result = toggledBlock(nearestTable(result), block, like.family == Family::Isotropic)
                         .value_or(result);
    }
    return result;
}

}  // namespace

std::string RuleClause::name() const {
    return fmt::format("{}{}", survival ? 'S' : 'B', count);
}

Holds holds(const BlockTable& table, RuleClause clause) {
    const BlockSet blocks = blocksOf(clause, table.shape);
    const BlockSet alive = blocks & table.lives;
    return alive.none() ? Holds::Never : alive == blocks ? Holds::Always : Holds::Sometimes;
}

bool canToggle(const BlockTable& table, RuleClause clause) {
    return clause.count <= neighbourCount(table.shape, 1) &&
           (clause.survival || clause.count > 0 || table.states == 2);
}

Rule toggled(const WrittenTable& rule, RuleClause clause) {
    BlockTable table = rule.table;
    const BlockSet blocks = blocksOf(clause, table.shape);
    table.lives =
        holds(table, clause) == Holds::Always ? table.lives & ~blocks : table.lives | blocks;
    if (rule.family == Family::Map) return Rule::map(table.lives, table.shape, table.states);
    // Counts keep their shape, even if another could now say the same.
    if (const auto counts = countsOf(table))
        return Rule::totalistic(counts->birth, counts->survival, table.shape, table.states);
    return Rule::fromTable(table.lives, table.states);
}

std::optional<Rule> toggledBlock(const BlockTable& table, Block block, bool wholeClass) {
    BlockSet lives = table.lives;
    const bool alive = !lives[block];
    const Block seen = neighbourBits(table.shape) | kCentreBit;
    if (wholeClass) setClass(lives, block, alive);
    for (Block other = 0; other < kBlockCount; ++other)
        if ((other & seen) == (block & seen)) lives[other] = alive;
    if (lives[0] && table.states > 2) return std::nullopt;
    return wholeClass ? Rule::fromTable(lives, table.states)
                      : Rule::map(lives, table.shape, table.states);
}

Rule withStates(const Rule& rule, int states) {
    if (states == 2 || rule.background() == Background::Dead) return rule.withStates(states);
    const Rule withoutB0 = visitCases(
        rule.written(),
        [](const WrittenTable& form) {
            return toggled(form, {false, 0});
        },
        [](RangeCounts counts) {
            counts.birth.toggle(0);
            return Rule::largerThanLife(counts);
        },
        [&](const WrittenMarked&) { return rule; }, [&](const WrittenFile&) { return rule; });
    return withoutB0.withStates(states);
}

BlockTable nearestTable(const Rule& rule) {
    return visitCases(
        rule.transition(), [](const BlockTable& table) { return table; },
        [](const RangeCounts& counts) {
            return BlockTable{conwayTable().lives, Neighbourhood::Square, counts.states};
        },
        [](const MarkedTable& table) { return table.base; },
        [](const StateTree&) { return conwayTable(); });
}

Rule asTotalistic(const Rule& rule, Neighbourhood shape) {
    const BlockTable table = nearestTable(rule);
    RangeCounts counting;
    for (const bool survival : {false, true}) {
        for (int count = 0; count <= neighbourCount(shape, 1); ++count) {
            const BlockSet blocks = blocksOf({survival, count}, table.shape);
            if (2 * (blocks & table.lives).count() > blocks.count())
                (survival ? counting.survival : counting.birth).add(count, count);
        }
    }
    return Rule::totalistic(counting.birth, counting.survival, shape, rule.states());
}

Rule asLargerThanLife(const Rule& rule, Neighbourhood shape, int range) {
    // Life's own counts, scaled up, only die or boil. Bosco's rule is the Life of larger ranges.
    const auto* counts = std::get_if<RangeCounts>(&rule.written());
    const RangeCounts from = counts != nullptr
                                 ? *counts
                                 : RangeCounts{CountSet::between(34, 45), CountSet::between(34, 58),
                                               Neighbourhood::Square, 5, true};
    RangeCounts to{
        .shape = shape, .range = range, .countsCentre = from.countsCentre, .states = rule.states()};
    const double ratio = static_cast<double>(to.highestCount()) / from.highestCount();
    const auto scaled = [&](int count) {
        return count == 0 ? 0 : std::max(1, static_cast<int>(std::lround(count * ratio)));
    };
    for (const auto& interval : from.birth.intervals())
        to.birth.add(scaled(interval.low), scaled(interval.high));
    for (const auto& interval : from.survival.intervals())
        to.survival.add(scaled(interval.low), scaled(interval.high));
    return Rule::largerThanLife(to);
}

std::vector<Variant> variantsOf(const Rule& rule) {
    return visitCases(
        rule.written(), [](const WrittenTable& form) { return clauseVariants(form); },
        [](const RangeCounts& counts) { return countVariants(counts); },
        [](const WrittenMarked& form) { return clauseVariants(form.base); },
        [](const WrittenFile&) { return std::vector<Variant>{}; });
}

Rule mutated(const Rule& rule, Random& random) {
    if (rule.family() == Family::Isotropic || rule.family() == Family::Map) {
        Block block = 0;
        while ((block & kCentreBit) == 0 && std::popcount(block & neighbourBits(rule.shape())) < 2)
            block = random.below(kBlockCount);
        return toggledBlock(nearestTable(rule), block, rule.family() == Family::Isotropic)
            .value_or(rule);
    }
    std::vector<Variant> variants = variantsOf(rule);
    std::erase_if(variants,
                  [](const Variant& each) { return each.change == "+B0" || each.change == "+B1"; });
    return variants.empty() ? rule : variants[random.below(variants.size())].rule;
}

Rule randomRuleLike(const Rule& rule, Random& random) {
    return visitCases(
        rule.written(), [&](const WrittenTable& form) { return randomLike(form, random); },
        [&](const RangeCounts& counts) { return randomLike(counts, random); },
        [&](const WrittenMarked& form) { return randomLike(form.base, random); },
        [&](const WrittenFile&) { return rule; });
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
