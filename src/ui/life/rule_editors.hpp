#pragma once

#include <optional>

#include "life/rules/rule.hpp"

namespace vida::ui {

// The controls for each family of rules. Each returns the rule as edited, if it was.

/// A row of toggles for birth and one for survival.
std::optional<life::Rule> editCounts(const life::WrittenTable& rule);
/// A picture for each letter of one count of neighbours, which the user chooses.
std::optional<life::Rule> editLetters(const life::BlockTable& table, int& count);
/// The eight outcomes, and the number that they make.
std::optional<life::Rule> editWolfram(const life::BlockTable& table);
/// One block that the user draws, and its outcome.
std::optional<life::Rule> editBlock(const life::BlockTable& table, life::Block& block);
/// The neighbourhood, its radius, and ranges of counts. A click gives a cell of a weighted
/// neighbourhood `brushWeight`.
std::optional<life::Rule> editLargerThanLife(life::RangeCounts counts, int& brushWeight);

}  // namespace vida::ui
