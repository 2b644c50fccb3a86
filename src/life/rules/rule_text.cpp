#include "life/rules/rule_text.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/notations/notation.hpp"
#include "life/rules/tables/built_in_rules.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::life {
namespace {

struct Notation {
    bool (*looksLike)(std::string_view);
    Result<Rule> (*read)(RuleScanner&);
};

constexpr std::array kNotations{
    Notation{looksLikeMap, readMap},
    Notation{looksLikeWolfram, readWolfram},
    Notation{looksLikeCatagolueRange, readCatagolueRange},
    Notation{looksLikeLargerThanLife, readLargerThanLife},
    Notation{looksLikeBirthSurvival, readBirthSurvival},
};

/// Nothing if the text does not look like any notation.
using MaybeRule = std::optional<Result<Rule>>;

MaybeRule readPlainNotation(std::string_view text) {
    RuleScanner in{text};
    if (in.rest() == "life") return Rule{};
    for (const Notation& notation : kNotations) {
        if (!notation.looksLike(in.rest())) continue;
        auto rule = notation.read(in);
        if (rule && rule->states() > 2 && rule->background() != Background::Dead)
            return fail("birth on 0 neighbours needs a rule of two states");
        return rule;
    }
    return std::nullopt;
}

MaybeRule readNickname(std::string_view name) {
    const auto text = textOfRuleCalled(name);
    return text ? readPlainNotation(*text) : std::nullopt;
}

/// What `read` reads, with or without History or Super after it.
MaybeRule readWithMarks(std::string_view text, MaybeRule (*read)(std::string_view)) {
    MaybeRule whole = read(text);
    if (whole && *whole) return whole;
    for (const Marks marks : {Marks::History, Marks::Super}) {
        const std::string suffix = lowered(nameOf(marks));
        if (!lowered(trimmed(text)).ends_with(suffix)) continue;
        if (const MaybeRule base = read(text.substr(0, lowered(text).rfind(suffix))))
            return base->and_then([marks](const Rule& rule) { return withMarks(rule, marks); });
    }
    return whole;
}

}  // namespace

Result<Rule> parseRuleOfPattern(std::string_view text, const RuleSources& sources) {
    const std::string_view name = trimmed(text);
    if (name.empty()) return fail("the rule is empty; write one like B3/S23");
    MaybeRule written = readWithMarks(text, readPlainNotation);
    if (written && *written) return *written;

    if (MaybeRule own = findRuleFile(name, sources, RuleOwner::User)) return *own;
    if (const auto builtIn = findBuiltInRule(name)) return *builtIn;
    if (MaybeRule named = readWithMarks(text, readNickname)) {
        if (*named) return *named;
        written = std::move(named);
    }
    if (MaybeRule golly = findRuleFile(name, sources, RuleOwner::Golly)) return *golly;

    const std::string sought = whereRuleIsNot(name, sources);
    if (!written)
        return fail(
            "rule '{}' is unknown: it is no rule string such as B3/S23, and {}; put the file "
            "there, "
            "or name its folder with --rule-dir",
            printable(name), sought);
    // A name such as B3Turmite starts as a rule string does.
    const bool mayBeName = name.find_first_of("/,") == name.npos &&
                           !lowered(name).starts_with("map") &&
                           std::ranges::count_if(name, isLetter) > 5;
    if (mayBeName)
        return fail("rule '{}': {}; and {}", printable(text), written->error().message, sought);
    return fail("rule '{}': {}", printable(text), written->error().message);
}

Result<Rule> parseRule(std::string_view text) {
    const std::filesystem::path path{trimmed(text)};
    return hasRuleExtension(path) ? loadRuleFile(path) : parseRuleOfPattern(text, {});
}

std::string toString(const Rule& rule) {
    return visitCases(
        rule.written(),
        [](const WrittenTable& form) {
            if (form.family == Family::Wolfram) return writeWolfram(form.table);
            return form.family == Family::Map ? writeMap(form.table)
                                              : writeBirthSurvival(form.table);
        },
        [](const RangeCounts& counts) { return writeLargerThanLife(counts); },
        [](const WrittenMarked& form) {
            const Rule base{form.base};
            return (base == Rule{} ? "Life" : toString(base)) + nameOf(form.marks);
        },
        [](const WrittenFile& form) { return form.file->name; });
}

Result<RuleAndGrid> parseRuleAndGrid(std::string_view text) {
    // The colon of a path such as C:\Wire.rule starts no grid.
    std::size_t colon = text.rfind(':');
    if (hasRuleExtension(trimmed(text)))
        colon = std::string_view::npos;
    else if (!hasRuleExtension(trimmed(text.substr(0, colon))))
        colon = text.find(':');
    RuleAndGrid parsed;
    VIDA_TRY(parsed.rule, parseRule(text.substr(0, colon)));
    if (colon != std::string_view::npos) {
        VIDA_TRY(parsed.topology, Topology::parse(text.substr(colon + 1)));
    }
    return parsed;
}

}  // namespace vida::life
