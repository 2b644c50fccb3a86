#pragma once

#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"
#include "ui/shell/command_palette.hpp"

namespace vida::ui {

/// The named rules, and the query itself if it is a rule.
void addRuleItems(std::string_view query, std::vector<PaletteItem>& items,
                  const std::function<void(const life::RuleAndGrid&)>& adopt);

/// Every built-in pattern among `entries`, and those of the user's that answer the query best.
void addPatternItems(std::span<const life::LibraryEntry> entries, std::string_view query,
                     std::vector<PaletteItem>& items,
                     const std::function<void(const life::LibraryEntry&, bool asStamp)>& use);

}  // namespace vida::ui
