#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// One lineage's part of a Muller plot. The band holds the lineage and all that descend from it, so
/// drawing the bands in order shows each new lineage opening out of its parent.
struct LineageBand {
    std::uint32_t lineage = 0;
    /// The sample of the first entry in `low` and `high`, which are shares of the population.
    std::size_t firstSample = 0;
    std::vector<float> low;
    std::vector<float> high;
};

/// Parents come before their children.
std::vector<LineageBand> chartLineages(std::span<const Lineage> lineages,
                                       std::span<const Statistics> history);

}  // namespace vida::ecosystem
