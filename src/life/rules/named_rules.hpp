#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "life/rules/rule.hpp"

namespace vida::life {

struct NamedRule {
    std::string_view name;
    /// Canonical, as toString writes it.
    std::string_view text;
    /// The density of random fill that shows the rule at its best.
    double density;
    std::string_view description;
};

std::span<const NamedRule> namedRules();

/// Ignores letter case, spaces and punctuation. Null if there is none.
const NamedRule* findNamedRule(std::string_view name);
const NamedRule* findNamedRule(const Rule& rule);

/// The text of the rule with this name: one of `namedRules`, or else of the forums.
std::optional<std::string_view> textOfRuleCalled(std::string_view name);
/// What the forums mean by a name, if vida means something else.
std::optional<std::string_view> otherRuleCalled(std::string_view name);

}  // namespace vida::life
