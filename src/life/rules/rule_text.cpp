#include "core/rule_text.hpp"

#include <array>

#include "core/named_rules.hpp"
#include "core/notations/notation.hpp"
#include "core/text.hpp"

namespace vida::core {
namespace {

struct Notation {
    bool (*looksLike)(std::string_view);
    Result<Rule> (*read)(notations::RuleScanner&);
};

constexpr std::array kNotations{
    Notation{notations::looksLikeMap, notations::readMap},
    Notation{notations::looksLikeCatagolueRange, notations::readCatagolueRange},
    Notation{notations::looksLikeLargerThanLife, notations::readLargerThanLife},
    Notation{notations::looksLikeBirthSurvival, notations::readBirthSurvival},
};

}  // namespace

Result<Rule> parseRule(std::string_view text) {
    text = textOfRuleCalled(text).value_or(text);
    notations::RuleScanner in{text};
    if (in.done()) return fail("the rule is empty; write one like B3/S23");
    for (const Notation& notation : kNotations) {
        if (!notation.looksLike(in.rest())) continue;
        auto rule = notation.read(in);
        if (rule && rule->states() > 2 && rule->bornFromNothing())
            rule = fail("birth on 0 neighbours needs a rule of two states");
        if (!rule) return fail("rule '{}': {}", printable(text), rule.error().message);
        return rule;
    }
    return fail(
        "rule '{}' is unknown: vida runs rule strings such as B3/S23, and has no Golly rule tables",
        printable(trimmed(text)));
}

std::string toString(const Rule& rule) {
    if (rule.family() == Family::Map) return notations::writeMap(rule);
    if (rule.family() == Family::LargerThanLife) return notations::writeLargerThanLife(rule);
    return notations::writeBirthSurvival(rule);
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

}  // namespace vida::core
