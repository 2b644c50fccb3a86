#pragma once

#include "life/engines/simd/bitmap.hpp"

namespace vida::life::simd {

/// A row of a range-1 window: one cache line, and a whole number of vectors of any size.
inline constexpr Coord kLineWords = 8;
/// A tile and a margin of one unit on each side fill that row.
inline constexpr Coord kTileWidth = kLineWords * kWordBits - 2 * kUnitBits;
/// Two generations of a window fit a first-level cache of 32 KiB.
inline constexpr Coord kTileHeight = 192;
/// The most generations in a pass. More would spend longer on the margins than they save in
/// copying.
inline constexpr int kLongestPass = 16;
static_assert(kLongestPass <= kUnitBits && kLongestPass % 2 == 0);

/// A tile's population is kept for squares of side 2^kSquareLevel.
inline constexpr int kSquareLevel = 5;
inline constexpr Coord kSquareSide = Coord{1} << kSquareLevel;
inline constexpr Coord kSquaresAcross = kTileWidth / kSquareSide;
inline constexpr Coord kSquaresDown = kTileHeight / kSquareSide;

}  // namespace vida::life::simd
