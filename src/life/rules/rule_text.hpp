#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "life/cells/topology.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

struct RuleSources;

/// Reads a rule in any notation of docs/rules.md, the name of a rule, or the path of a rule file.
/// A notation's white space is ignored. An error quotes the text and names the character at fault.
Result<Rule> parseRule(std::string_view text);
/// For the rule that a pattern names, which cannot be a path: see tables/rule_lookup.hpp.
Result<Rule> parseRuleOfPattern(std::string_view text, const RuleSources& sources);

/// The canonical text, which Golly and parseRule both read. Of a table or a tree, only its name.
std::string toString(const Rule& rule);

struct RuleAndGrid {
    Rule rule;
    /// Set where the text has a suffix such as `:T30,20`.
    std::optional<Topology> topology;
};

Result<RuleAndGrid> parseRuleAndGrid(std::string_view text);

}  // namespace vida::life
