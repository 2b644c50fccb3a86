#include "life/formats/embedded_rule.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "life/formats/source.hpp"
#include "life/rules/tables/rule_file.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kRuleHeader = "@RULE";
constexpr std::string_view kRuleCommentTag = "#@ ";

/// Calls `visit` with each line, its end included.
template <class Visit>
void forEachWholeLine(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
        visit(text.substr(0, length));
        text.remove_prefix(length);
    }
}

}  // namespace

Result<Rule> EmbeddedRule::read(std::string_view source) const {
    Result<Rule> rule = readRuleText(text, source);
    return rule ? rule : readRuleText(std::string(linesBefore, '\n') + text, source);
}

std::optional<EmbeddedRule> takeEmbeddedRule(std::string_view& text) {
    for (std::size_t at = 0; (at = text.find(kRuleHeader, at)) != text.npos; ++at) {
        std::string_view before = text.substr(0, at);
        const bool commented = before.ends_with(kRuleCommentTag);
        if (commented) before.remove_suffix(kRuleCommentTag.size());
        before = before.substr(0, before.find_last_not_of(" \t") + 1);
        if (!before.empty() && !before.ends_with('\n') && !before.ends_with('\r')) continue;

        std::string_view rest = text.substr(at + kRuleHeader.size());
        EmbeddedRule rule{.name = std::string{takeWord(rest)}};
        rule.linesBefore = std::ranges::count(before, before.ends_with('\r') ? '\r' : '\n');
        forEachWholeLine(text.substr(at), [&](std::string_view line) {
            const std::string_view tag =
                line.starts_with(kRuleCommentTag) ? kRuleCommentTag : trimmed(kRuleCommentTag);
            rule.text += commented && line.starts_with(tag) ? line.substr(tag.size()) : line;
        });
        text = before;
        return rule;
    }
    return std::nullopt;
}

std::string embeddedRuleText(const Pattern& pattern, Embedding embedding) {
    const RuleFile* file = pattern.rule ? pattern.rule->file() : nullptr;
    if (file == nullptr || file->builtIn) return {};
    std::string text;
    forEachWholeLine(standaloneText(*file), [&](std::string_view line) {
        if (embedding == Embedding::AsComments) text += kRuleCommentTag;
        text += line;
    });
    return text;
}

}  // namespace vida::life
