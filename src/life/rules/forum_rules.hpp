#pragma once

#include <span>
#include <string_view>

namespace vida::life {

struct ForumRule {
    std::string_view name;
    std::string_view text;
};

/// Names in use on the ConwayLife forums. vida reads them, and lists only `namedRules`.
std::span<const ForumRule> forumRules();

/// Names that `namedRules` gives to another rule, each with what the forums mean by it.
std::span<const ForumRule> disputedRules();

}  // namespace vida::life
