#pragma once

#include "life/rules/rule.hpp"

namespace vida::life {

/// John von Neumann's automaton of 29 states, and its two variants of 32. Renato Nobili's lets
/// signals cross. Tim Hutton's also lets one line of arrows write a cell and draw back.
enum class VonNeumannVariant { JvN29, Nobili32, Hutton32 };

/// Builds it afresh each time; built_in_rules.hpp keeps them.
Rule vonNeumannRule(VonNeumannVariant variant);

}  // namespace vida::life
