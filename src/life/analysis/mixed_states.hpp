#pragma once

#include "life/engine.hpp"

namespace vida::life {

/// Gives each cell of a soup a state that depends only on its place. State 1 alone would try little
/// of History, Super or a table. Under any other rule it does nothing.
Status mixStates(Engine& engine);

}  // namespace vida::life
