#pragma once

#include <optional>

#include "life/rules/rule.hpp"

namespace vida::ui {

// The controls for each family of rules. Each returns the rule as edited, if it was.

/// A row of toggles for birth and one for survival.
std::optional<life::Rule> editCounts(const life::WrittenTable& rule);
/// A window of 3 by 3 pictures, one for each Hensel letter.
std::optional<life::Rule> editLetters(const life::BlockTable& table, bool& open);
/// One block that the user draws, and its outcome.
std::optional<life::Rule> editBlock(const life::BlockTable& table, life::Block& block);
/// Radius, shape and ranges of counts.
std::optional<life::Rule> editLargerThanLife(life::RangeCounts counting);

}  // namespace vida::ui
