#pragma once

// Under a B0 rule a cell is born from nothing, so empty space comes alive. As in Golly, engines and
// files then store the cells that differ from that background, and what they store is finite. This
// is the rule's side of it; life/true_cells.hpp has the cells' side.

#include <array>

#include "life/rules/transition.hpp"

namespace vida::life {

/// What empty space does. Only under a rule of two states is it ever alive.
enum class Background {
    Dead,
    /// B0, and a cell survives with all its neighbours alive.
    Alive,
    /// B0 without that survival: it is alive in odd generations.
    Strobing
};

constexpr bool aliveIn(Background background, bool oddGeneration) {
    return background == Background::Alive || (background == Background::Strobing && oddGeneration);
}

Background backgroundOf(const BlockTable& table);
Background backgroundOf(const RangeCounts& counts);

/// What steps the stored cells from an even generation, and from an odd one. Neither has B0.
std::array<BlockTable, 2> storedSteps(const BlockTable& table);
std::array<RangeCounts, 2> storedSteps(const RangeCounts& counts);

}  // namespace vida::life
