#pragma once

// What a far view of a table, History or Super is drawn from. A block's shade alone would show a
// computer without its signals, and a gun as the blot of all the places where it has been.

#include <span>

#include "life/cells/shading.hpp"
#include "life/cells/state_set.hpp"
#include "life/engine.hpp"

namespace vida::life {

/// The cells of a block that are not in state 0, as the live ones and the rest. Each has its
/// share of the block, and one of its states: that of more than half of it, if there is one such.
struct StateBlock {
    State resting = 0;
    Shade restingShare = 0;
    State live = 0;
    Shade liveShare = 0;

    friend bool operator==(const StateBlock&, const StateBlock&) = default;
};

/// Writes one for each block of the viewport, in reading order. It reads the cells themselves, but
/// not the empty space between them. Where that would still be more than `mostCells`, all count as
/// resting, in the state that a sample shows most.
void describeStates(const Engine& engine, const Viewport& viewport, std::span<StateBlock> blocks,
                    Coord mostCells = Coord{1} << 25);

}  // namespace vida::life
