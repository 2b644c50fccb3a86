#pragma once

// A world's cells by state: which states are alive, how many cells are in each, and what becomes of
// them under another rule. None of it expands a tree.

#include <optional>
#include <vector>

#include "life/cells/state_set.hpp"
#include "life/pattern.hpp"

namespace vida::life {

/// Those whose StateInfo says that they are alive.
StateSet liveStates(const Rule& rule);

/// How many cells are in each state, up to the last that there can be. State 0 is given as none.
std::vector<Count> countStates(const Content& content);

Content withStatesMapped(const Content& content, const StateMap& map);

/// `convertedState` for every state. Nothing if the new rule can take the cells as they are.
std::optional<StateMap> stateConversion(const Rule& from, const Rule& to);

}  // namespace vida::life
