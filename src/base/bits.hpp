#pragma once

#include <cstdint>

#include "base/geometry.hpp"

namespace vida {

/// 64 cells of a row; the lowest bit is the leftmost cell.
using Word = std::uint64_t;
inline constexpr Coord kWordBits = 64;

constexpr Word lowBits(Coord count) {
    return count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1;
}

/// `count` bits (1 to 64) from bit `start` of a row. Reads no word that holds none of them.
inline Word readBits(const Word* row, Coord start, Coord count) {
    const Word* word = row + start / kWordBits;
    const Coord shift = start % kWordBits;
    Word bits = word[0] >> shift;
    if (shift + count > kWordBits) bits |= word[1] << (kWordBits - shift);
    return bits & lowBits(count);
}

/// The same rows of a source and a destination, which do not overlap. Masks and shifts are worked
/// out once for all rows, which matters most for a tile, whose rows are one word each.
struct RowPairs {
    const Word* from;
    Coord fromWords;
    Word* to;
    Coord toWords;
    Coord rows;

    void copy(Coord fromX, Coord toX, Coord width) const;
};

/// Copies bits between rows that do not overlap.
inline void copyBits(Word* to, Coord toStart, const Word* from, Coord fromStart, Coord count) {
    RowPairs{from, 0, to, 0, 1}.copy(fromStart, toStart, count);
}
void fillBits(Word* row, Coord start, Coord count, bool value);

}  // namespace vida
