#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "life/cells/topology.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// Reads a rule in any notation of docs/rules.md, or one of the named rules. White space is
/// ignored. An error quotes the text and names the character at fault.
Result<Rule> parseRule(std::string_view text);

/// The canonical text, which Golly and parseRule both read.
std::string toString(const Rule& rule);

struct RuleAndGrid {
    Rule rule;
    /// Set where the text has a suffix such as `:T30,20`.
    std::optional<Topology> topology;
};

Result<RuleAndGrid> parseRuleAndGrid(std::string_view text);

}  // namespace vida::life
