#include "life/formats/source.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/text_place.hpp"
#include "base/translation.hpp"
#include "base/unicode.hpp"
#include "life/formats/embedded_rule.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kMinusSign = "\u2212";

std::string_view withoutOpeningMarks(std::string_view line) {
    // What follows a fence names a language, unless the pattern itself was put there.
    const bool holdsPattern = line.find_first_of("$=") != std::string_view::npos;
    for (std::size_t before = 0; before != line.size();) {
        before = line.size();
        if (line.starts_with("```") && !holdsPattern) return line.substr(line.size());
        for (const std::string_view mark : {">", "`", "[code]", "<pre>", "<code>"})
            if (startsWithAnyCase(line, mark)) line = trimmed(line.substr(mark.size()));
    }
    return line;
}

std::string_view withoutClosingMarks(std::string_view line) {
    for (std::size_t before = 0; before != line.size();) {
        before = line.size();
        for (const std::string_view mark : {"`", "[/code]", "</pre>", "</code>"})
            if (line.size() >= mark.size() &&
                startsWithAnyCase(line.substr(line.size() - mark.size()), mark))
                line = trimmed(line.substr(0, line.size() - mark.size()));
    }
    return line;
}

std::optional<Coord> parseCoord(std::string_view text) {
    const auto value = text.starts_with(kMinusSign)
                           ? parseInteger("-" + std::string{text.substr(kMinusSign.size())})
                           : parseInteger(text);
    if (!value || *value < -kCoordLimit || *value >= kCoordLimit) return std::nullopt;
    return value;
}

/// The rule that a file carries, or the rule file of the same text, which can be edited on disk.
Result<Rule> carriedRule(const TextSource& source, const Result<Rule>& byName) {
    VIDA_TRY(const Rule carried, source.embeddedRule->read(source.name));
    const RuleFile* other = byName ? byName->file() : nullptr;
    if (other == nullptr) return carried;
    if (standaloneText(*other) == standaloneText(*carried.file())) return byName;
    if (!other->path.empty())
        source.warn(
            tr("it carries its own copy of the rule {}, which differs from {}; to run that file "
               "instead, name it with --rule",
               printable(other->name), other->path.string()));
    return carried;
}

}  // namespace

std::string TextSource::locate(std::string_view place) const {
    return locateIn(name, text, place);
}

void TextSource::warn(std::string_view message) const {
    if (options.warnings != nullptr)
        options.warnings->push_back(fmt::format("{}: {}", name, message));
}

void TextSource::leaveOut(std::string_view what) const {
    if (options.leftOut != nullptr && std::ranges::count(*options.leftOut, what) == 0)
        options.leftOut->emplace_back(what);
}

Status TextSource::applyRule(std::string_view rule, Pattern& pattern) const {
    const std::size_t colon = std::min(rule.find(':'), rule.size());
    pattern.rule = options.rule;
    const std::string_view ruleName = trimmed(rule.substr(0, colon));
    const bool carried = embeddedRule != nullptr && embeddedRule->name == ruleName &&
                         !onlyDecorates(embeddedRule->text);
    if (embeddedRule != nullptr && !carried) {
        warn(tr("its @RULE {} was not used: {}", printable(embeddedRule->name),
                embeddedRule->name == ruleName ? tr("it has no table or tree")
                                               : tr("the pattern names another rule")));
        leaveOut(tr("the rule file at its end"));
    }
    if (!pattern.rule && colon > 0) {
        const auto parsed = parseRuleOfPattern(rule.substr(0, colon),
                                               ruleFiles != nullptr ? *ruleFiles : RuleSources{});
        if (!parsed && !carried) return failAt(rule, "{}", parsed.error().message);
        VIDA_TRY(pattern.rule, carried ? carriedRule(*this, parsed) : parsed);
        if (const auto other = otherRuleCalled(ruleName); other && pattern.rule->file() == nullptr)
            warn(
                tr("two rules are called {}: vida runs {}, and LifeViewer means {}. If "
                   "that is the one, change the rule to it",
                   printable(ruleName), toString(*parsed), *other));
    }
    if (colon + 1 < rule.size()) {
        const auto grid = Topology::parse(rule.substr(colon + 1));
        if (!grid) return failAt(rule.substr(colon), "{}", grid.error().message);
        pattern.topology = *grid;
    }
    return {};
}

std::optional<std::string_view> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view whole = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(whole.size() + 1, rest_.size()));
    std::string_view line = trimmed(whole);
    if (startsWithOneOf(line, ">`[<")) line = withoutOpeningMarks(line);
    if (!isComment(line) && (line.ends_with('`') || line.ends_with(']') || line.ends_with('>')))
        line = withoutClosingMarks(line);
    indent_ = line.data() - whole.data();
    return line;
}

bool isProse(std::string_view line) {
    const bool isDivider = line.size() >= 2 && line.find_first_not_of("-=_~") == line.npos;
    if (isDivider) return true;
    std::size_t letters = 0;
    std::size_t cellSigns = 0;
    int lettersOfNoCell = 0;  // In the current word.
    bool hasWord = false;
    for (const char c : line) {
        if (c == '$') return false;
        const char lower = toLower(c);
        if (c == '.' || c == '*') ++cellSigns;
        if (!isLetter(c)) {
            if ((c & 0x80) == 0) lettersOfNoCell = 0;
        } else if (lower != 'b' && lower != 'o' && lower < 'x') {
            ++letters;
            hasWord = hasWord || ++lettersOfNoCell >= 2;
        }
    }
    return hasWord && letters > cellSigns;
}

bool startsWithAnyCase(std::string_view text, std::string_view prefix) {
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, toLower);
}

std::optional<std::string_view> afterTag(std::string_view line, std::string_view tag) {
    if (!startsWithAnyCase(line, tag)) return std::nullopt;
    line.remove_prefix(tag.size());
    if (!line.empty() && !isSpace(line.front())) return std::nullopt;
    return trimmed(line);
}

std::string_view takeWord(std::string_view& text) {
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    const std::string_view word{text.begin(), std::ranges::find_if(text, isSpace)};
    text = trimmed(text.substr(word.size()));
    return word;
}

std::optional<Point> parsePoint(std::string_view text) {
    const std::size_t gap = text.find_first_of(" \t,;");
    if (gap == std::string_view::npos) return std::nullopt;
    std::string_view second = trimmed(text.substr(gap));
    if (second.starts_with(',') || second.starts_with(';')) second.remove_prefix(1);
    const auto x = parseCoord(text.substr(0, gap));
    const auto y = parseCoord(trimmed(second));
    if (!x || !y) return std::nullopt;
    return Point{*x, *y};
}

std::string ruleAndGridOf(const Pattern& pattern) {
    return toString(pattern.rule.value_or(Rule{})) + pattern.topology.suffix();
}

std::string quotedCharacter(std::string_view place) {
    return fmt::format("'{}'", printable(takeCharacter(place).bytes));
}

}  // namespace vida::life
