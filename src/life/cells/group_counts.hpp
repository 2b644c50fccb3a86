#pragma once

#include "base/bits.hpp"

namespace vida::life {

inline constexpr Word kEachByte = 0x0101010101010101;

/// Each group of 2^Level bits replaced by how many of them are set.
template <int Level>
constexpr Word groupCounts(Word bits) {
    if (Level >= 1) bits -= bits >> 1 & 0x55 * kEachByte;
    if (Level >= 2) bits = (bits & 0x33 * kEachByte) + (bits >> 2 & 0x33 * kEachByte);
    if (Level >= 3) bits = (bits + (bits >> 4)) & 0x0f * kEachByte;
    return bits;
}

}  // namespace vida::life
