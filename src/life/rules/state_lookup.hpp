#pragma once

#include <cstdint>
#include <vector>

#include "life/rules/state_tree.hpp"

namespace vida::life {

/// A StateTree with several levels merged into each look-up, for trees too large for a circuit.
/// Evoloop's five levels become one table.
///
/// Each stage reads its cells as the digits of a number in base `states`, which is below 2^16. That
/// number, added to the entry of the stage before (or to 0), picks the stage's own entry.
struct StateLookup {
    explicit StateLookup(const StateTree& tree);

    int states;
    /// For each stage, the places in NineStates of its digits, the most significant first.
    std::vector<std::vector<int>> stages;
    /// The entries of every stage but the last.
    std::vector<std::uint32_t> links;
    /// Those of the last, which are the next states.
    std::vector<std::uint8_t> results;
};

}  // namespace vida::life
