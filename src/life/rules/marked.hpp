#pragma once

// History and Super: a rule of two states, with more states that mark cells and keep their past.

#include <cstdint>
#include <optional>

#include "base/result.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// The state of the centre a generation on, straight from the definition in docs/rules.md.
std::uint8_t nextState(const MarkedTable& table, const NineStates& cells);
/// The same function as a tree. Building Super's takes some tens of milliseconds, so keep it.
StateTree treeOf(const MarkedTable& table);

constexpr const char* nameOf(Marks marks) {
    return marks == Marks::History ? "History" : "Super";
}
StateInfo markedStateInfo(Marks marks, int state);

/// Nothing unless the rule is History or Super.
std::optional<Marks> marksOf(const Rule& rule);
/// The rule of two states under History or Super. Any other rule is returned as it is.
Rule withoutMarks(const Rule& rule);
/// History or Super over `rule`, or over its base. Fails, and says why, unless that has two states
/// and range 1, and does not strobe.
Result<Rule> withMarks(const Rule& rule, Marks marks);

/// What a cell in `state` under `from` becomes when the rule changes to `to`, where either is
/// History or Super: the live cells stay the live cells. Otherwise `state` itself.
std::uint8_t convertedState(const Rule& from, const Rule& to, std::uint8_t state);

}  // namespace vida::life
