#pragma once

#include "base/result.hpp"
#include "life/cells/topology.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// Fails, and says why, if the rule would fill an unbounded world in its first generation.
inline Status checkRoomForRule(const Topology& topology, const Rule& rule) {
    if (topology.bounded() || !rule.fillsEmptySpace()) return {};
    return fail(
        "this rule makes cells out of empty space, so it would fill an unbounded world at once; "
        "run it on a bounded field");
}

}  // namespace vida::life
