#include "life/rules/rule_text.hpp"

#include <array>

#include "base/text.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/notations/notation.hpp"

namespace vida::life {
namespace {

struct Notation {
    bool (*looksLike)(std::string_view);
    Result<Rule> (*read)(RuleScanner&);
};

constexpr std::array kNotations{
    Notation{looksLikeMap, readMap},
    Notation{looksLikeCatagolueRange, readCatagolueRange},
    Notation{looksLikeLargerThanLife, readLargerThanLife},
    Notation{looksLikeBirthSurvival, readBirthSurvival},
};

}  // namespace

Result<Rule> parseRule(std::string_view text) {
    text = textOfRuleCalled(text).value_or(text);
    RuleScanner in{text};
    if (in.done()) return fail("the rule is empty; write one like B3/S23");
    for (const Notation& notation : kNotations) {
        if (!notation.looksLike(in.rest())) continue;
        auto rule = notation.read(in);
        if (rule && rule->states() > 2 && rule->background() != Background::Dead)
            rule = fail("birth on 0 neighbours needs a rule of two states");
        if (!rule) return fail("rule '{}': {}", printable(text), rule.error().message);
        return rule;
    }
    return fail(
        "rule '{}' is unknown: vida runs rule strings such as B3/S23, and has no Golly rule tables",
        printable(trimmed(text)));
}

std::string toString(const Rule& rule) {
    return visitCases(
        rule.written(),
        [](const WrittenTable& form) {
            return form.family == Family::Map ? writeMap(form.table)
                                              : writeBirthSurvival(form.table);
        },
        [](const RangeCounts& counts) { return writeLargerThanLife(counts); });
}

Result<RuleAndGrid> parseRuleAndGrid(std::string_view text) {
    const std::size_t colon = text.find(':');
    RuleAndGrid parsed;
    VIDA_TRY(parsed.rule, parseRule(text.substr(0, colon)));
    if (colon != std::string_view::npos) {
        VIDA_TRY(parsed.topology, Topology::parse(text.substr(colon + 1)));
    }
    return parsed;
}

}  // namespace vida::life
