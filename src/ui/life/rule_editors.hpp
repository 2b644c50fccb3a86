#pragma once

#include <optional>

#include "life/rules/rule.hpp"

namespace vida::ui {

// The controls for each family of rules. Each returns the rule as edited, if it was.

/// A row of toggles for birth and one for survival.
std::optional<life::Rule> editCounts(const life::Rule& rule);
/// A window of 3 by 3 pictures, one for each Hensel letter.
std::optional<life::Rule> editLetters(const life::Rule& rule, bool& open);
/// One block that the user draws, and its outcome.
std::optional<life::Rule> editBlock(const life::Rule& rule, life::Block& block);
/// Radius, shape and ranges of counts.
std::optional<life::Rule> editLargerThanLife(const life::Rule& rule);

}  // namespace vida::ui
