#pragma once

// Changes to the neighbourhood of a Larger than Life rule.

#include "base/geometry.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// The rule with these counts, less those that its neighbourhood cannot reach, and less birth from
/// nothing if it has more than two states.
Rule fittedRule(RangeCounts counts);

/// The nearest Larger than Life rule: its counts are scaled to the new neighbourhood. Custom and
/// Weighted start from the cells that it has now. The range is cut to what the shape allows.
Rule asLargerThanLife(const Rule& rule, Neighbourhood shape, int range);

/// With another weight for one cell within its reach. A named shape becomes Custom, or Weighted if
/// that cannot say it.
Rule withWeight(const RangeCounts& counts, Point offset, int weight);

}  // namespace vida::life
