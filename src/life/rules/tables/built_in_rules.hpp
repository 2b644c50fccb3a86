#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "life/rules/rule.hpp"

namespace vida::life {

/// A table or a tree that needs no file.
struct BuiltInRule {
    /// As pattern files and `--rule` have it.
    std::string_view name;
    std::string_view title;
    std::string_view description;
    /// Builds it on the first call.
    const Rule& (*rule)();
};

std::span<const BuiltInRule> builtInRules();
/// By its name or its title, whatever the letter case, spaces and punctuation.
std::optional<Rule> findBuiltInRule(std::string_view name);

}  // namespace vida::life
