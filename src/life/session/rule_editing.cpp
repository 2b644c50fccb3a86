#include "life/session/rule_editing.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <bit>
#include <span>

#include "base/translation.hpp"
#include "life/rules/hensel.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/wolfram.hpp"
#include "life/session/range_editing.hpp"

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
                    {fittedRule(counting),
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

std::vector<Variant> wolframVariants(const BlockTable& table) {
    const int number = wolframNumber(table.lives);
    std::vector<Variant> variants;
    for (int above = 7; above > 0; --above)
        variants.push_back(
            {Rule::wolfram(number ^ 1 << above),
             fmt::format("{}{:03b}", (number >> above & 1) != 0 ? "−" : "+", above)});
    return variants;
}

/// The letters of the clauses from `first` to `last`, where births come before survivals.
struct LetterGroup {
    const char* name;
    RuleClause first;
    RuleClause last;
};

/// A square has 98 letters in all, which are far too many to look at at once.
std::span<const LetterGroup> letterGroups(const Rule& rule) {
    static constexpr LetterGroup kOfSquare[] = {
        {translatable("Letters of B1 to B3"), {false, 1}, {false, 3}},
        {translatable("Letters of B4"), {false, 4}, {false, 4}},
        {translatable("Letters of B5 to B7"), {false, 5}, {false, 7}},
        {translatable("Letters of S1 to S3"), {true, 1}, {true, 3}},
        {translatable("Letters of S4"), {true, 4}, {true, 4}},
        {translatable("Letters of S5 to S7"), {true, 5}, {true, 7}}};
    static constexpr LetterGroup kOfHexagon[] = {{translatable("Letters"), {false, 2}, {true, 4}}};
    if (rule.family() != Family::Totalistic && rule.family() != Family::Isotropic) return {};
    if (rule.shape() == Neighbourhood::Diamond) return {};
    if (rule.shape() == Neighbourhood::Hexagonal) return kOfHexagon;
    return kOfSquare;
}

std::vector<Variant> letterVariants(const BlockTable& table, const LetterGroup& group) {
    std::vector<Variant> variants;
    for (const bool survival : {false, true}) {
        if (survival != group.first.survival && survival != group.last.survival) continue;
        for (RuleClause clause{survival, group.first.count}; clause.count <= group.last.count;
             ++clause.count) {
            for (const HenselClass& each : henselClasses(clause.count, table.shape)) {
                const Block block = each.example | (survival ? kCentreBit : 0);
                variants.push_back({*toggledBlock(table, block, true),
                                    fmt::format("{}{}{}", table.lives[block] ? "−" : "+",
                                                clause.name(), each.letter)});
            }
        }
    }
    return variants;
}

/// `edited` with History or Super, if `original` has one and it can take it.
std::optional<Rule> markedLike(const Rule& original, const Rule& edited) {
    const std::optional<Marks> marks = marksOf(original);
    if (!marks) return edited;
    const Result<Rule> marked = withMarks(edited, *marks);
    return marked ? std::optional{*marked} : std::nullopt;
}

Rule randomLike(const RangeCounts& like, Random& random) {
    RangeCounts counting = like;
    const int most = counting.highestCount();
    for (CountSet* counts : {&counting.birth, &counting.survival}) {
        const int low = random.between(std::max(1, most / 5), std::max(1, most / 3));
        *counts = CountSet::between(low, low + random.between(most / 16, most / 4));
    }
    return fittedRule(counting);
}

Rule randomLike(const WrittenTable& like, Random& random) {
    if (like.family == Family::Wolfram) return Rule::wolfram(2 * random.between(1, 127));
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
    return ruleOfLetters(table);
}

std::optional<Rule> toggledBlock(const BlockTable& table, Block block, bool wholeClass) {
    BlockSet lives = table.lives;
    const bool alive = !lives[block];
    const Block seen = neighbourBits(table.shape) | kCentreBit;
    if (wholeClass) setClass(lives, block, alive, table.shape);
    for (Block other = 0; other < kBlockCount; ++other)
        if ((other & seen) == (block & seen)) lives[other] = alive;
    if (lives[0] && table.states > 2) return std::nullopt;
    return wholeClass ? ruleOfLetters({lives, table.shape, table.states})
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
            counts.birth.toggle(countLimits(counts).empty);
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
    return Rule::totalistic(counting.birth, counting.survival, shape, table.states);
}

std::vector<std::string> variantGroups(const Rule& rule) {
    std::vector<std::string> names{translatable("Whole counts")};
    const Rule base = withoutMarks(rule);
    for (const LetterGroup& group : letterGroups(base)) names.emplace_back(group.name);
    return names;
}

std::size_t nearestVariantGroup(const Rule& rule) {
    return withoutMarks(rule).family() == Family::Isotropic ? 1 : 0;
}

std::vector<Variant> variantsOf(const Rule& rule, std::size_t group) {
    const Rule base = withoutMarks(rule);
    std::vector<Variant> ofBase;
    if (const auto* counts = std::get_if<RangeCounts>(&base.written()))
        ofBase = countVariants(*counts);
    if (const auto* form = std::get_if<WrittenTable>(&base.written()))
        ofBase = group > 0 ? letterVariants(form->table, letterGroups(base)[group - 1])
                 : form->family == Family::Wolfram ? wolframVariants(form->table)
                                                   : clauseVariants(*form);
    std::vector<Variant> variants;
    for (Variant& variant : ofBase)
        if (const auto marked = markedLike(rule, variant.rule))
            variants.push_back({*marked, std::move(variant.change)});
    return variants;
}

Rule mutated(const Rule& rule, Random& random) {
    const Rule base = withoutMarks(rule);
    if (base.family() == Family::Isotropic || base.family() == Family::Map) {
        Block block = 0;
        while ((block & kCentreBit) == 0 && std::popcount(block & neighbourBits(base.shape())) < 2)
            block = random.below(kBlockCount);
        const auto edited =
            toggledBlock(nearestTable(base), block, base.family() == Family::Isotropic);
        return markedLike(rule, edited.value_or(base)).value_or(rule);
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
        [&](const WrittenMarked& form) {
            return markedLike(rule, randomLike(form.base, random)).value_or(rule);
        },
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
