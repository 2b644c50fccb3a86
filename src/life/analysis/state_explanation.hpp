#pragma once

// The parts of `explainCell` for rules whose states are more than a count to decay.

#include "life/analysis/explanation.hpp"

namespace vida::life {

/// For a table or a tree. `why` has the rule, the state and the neighbours.
Explanation explainedByFile(Explanation why, const NineStates& cells);

/// For History and Super. `why` is complete, but as if its cell were only dead or alive.
Explanation withMarksExplained(Explanation why, const NineStates& cells);

}  // namespace vida::life
