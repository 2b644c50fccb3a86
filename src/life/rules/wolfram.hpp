#pragma once

// Wolfram's elementary rules as rules of the plane. A live cell stays alive, and a dead one is born
// by the three cells above it, so each row is the next generation of the row above.

#include "life/rules/transition.hpp"

namespace vida::life {

/// The three cells above the centre, as the bit of Wolfram's number that decides for them.
constexpr int wolframBit(Block block) {
    return static_cast<int>(block >> 6);
}

inline BlockSet wolframTable(int number) {
    BlockSet lives;
    for (Block block = 0; block < kBlockCount; ++block)
        lives[block] = (block & kCentreBit) != 0 || (number >> wolframBit(block) & 1) != 0;
    return lives;
}

inline int wolframNumber(const BlockSet& lives) {
    int number = 0;
    for (Block above = 0; above < 8; ++above) number |= lives[above << 6] ? 1 << above : 0;
    return number;
}

}  // namespace vida::life
