#pragma once

#include "core/rule_text.hpp"
#include "formats/library.hpp"
#include "ui/palette.hpp"

namespace vida::ui {

/// The named rules, and the query itself if it is a rule.
void addRuleFindings(std::string_view query, std::vector<Finding>& findings,
                     const std::function<void(const core::RuleAndGrid&)>& adopt);

/// Every built-in pattern among `entries`, and those of the user's that answer the query best.
void addPatternFindings(std::span<const formats::LibraryEntry> entries, std::string_view query,
                        std::vector<Finding>& findings,
                        const std::function<void(const formats::LibraryEntry&, bool asStamp)>& use);

}  // namespace vida::ui
