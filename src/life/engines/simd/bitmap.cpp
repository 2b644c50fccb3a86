#include "life/engines/simd/bitmap.hpp"

#include <bit>
#include <cstring>

#include "life/engines/simd/layout.hpp"

namespace vida::life::simd {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are copied as bytes");

/// Copies columns of `Bits` cells while they fit, and returns how many cells across that was. With
/// its size fixed, each copy is an instruction or two.
template <Coord Bits>
Coord copyColumns(RowPairs pairs, Coord fromX, Coord toX, Coord width) {
    Coord x = 0;
    for (; x + Bits <= width; x += Bits) {
        const char* source = reinterpret_cast<const char*>(pairs.from) + (fromX + x) / 8;
        char* target = reinterpret_cast<char*>(pairs.to) + (toX + x) / 8;
        for (Coord y = 0; y < pairs.rows; ++y)
            std::memcpy(target + y * pairs.toWords * 8, source + y * pairs.fromWords * 8, Bits / 8);
    }
    return x;
}

/// Whole units go as bytes, if they need no shift.
void copyByUnits(RowPairs pairs, Coord fromX, Coord toX, Coord width) {
    if ((fromX - toX) % kUnitBits != 0) return pairs.copy(fromX, toX, width);
    Coord x = std::min(width, -fromX & (kUnitBits - 1));
    pairs.copy(fromX, toX, x);
    x += copyColumns<kTileWidth>(pairs, fromX + x, toX + x, width - x);
    x += copyColumns<4 * kUnitBits>(pairs, fromX + x, toX + x, width - x);
    x += copyColumns<kUnitBits>(pairs, fromX + x, toX + x, width - x);
    pairs.copy(fromX + x, toX + x, width - x);
}

/// The box round the set bits of `wordAt(index)` in `region` of one plane, both counted from the
/// bitmap's corner. It closes in from the four sides, so a dense region costs next to nothing.
template <class WordAt>
Rect boxOfBits(const Rect& region, Coord rowWords, WordAt wordAt) {
    const Coord first = region.x / kWordBits;
    const Coord last = (region.right() - 1) / kWordBits;
    const Word firstMask = ~lowBits(region.x % kWordBits);
    const Word lastMask = lowBits(region.right() - last * kWordBits);
    const auto maskOf = [&](Coord word) {
        return (word == first ? firstMask : ~Word{0}) & (word == last ? lastMask : ~Word{0});
    };
    const auto blank = [&, left = maskOf(first), right = maskOf(last)](Coord y) {
        Word bits = (wordAt(y * rowWords + first) & left) | (wordAt(y * rowWords + last) & right);
        for (Coord word = first + 1; word < last; ++word) bits |= wordAt(y * rowWords + word);
        return bits == 0;
    };
    Coord top = region.y;
    Coord bottom = region.bottom();
    while (top < bottom && blank(top)) ++top;
    if (top == bottom) return {};
    while (blank(bottom - 1)) --bottom;

    const auto column = [&](Coord word, Word outermost) {
        Word bits = 0;
        for (Coord y = top; y < bottom && (bits & outermost) == 0; ++y)
            bits |= wordAt(y * rowWords + word);
        return bits & maskOf(word);
    };
    Coord left = first;
    Word leftBits = column(left, firstMask & ~(firstMask << 1));
    while (leftBits == 0) leftBits = column(++left, 1);
    Coord right = last;
    Word rightBits = column(right, lastMask & ~(lastMask >> 1));
    while (rightBits == 0) rightBits = column(--right, Word{1} << (kWordBits - 1));
    const Coord x = left * kWordBits + std::countr_zero(leftBits);
    return {x, top, (right + 1) * kWordBits - std::countl_zero(rightBits) - x, bottom - top};
}

template <class WordAt>
Rect boxOfPlanes(const ConstBitmap& layout, const Rect& region, WordAt wordAt) {
    Rect box;
    for (int plane = 0; plane < layout.planes && !box.contains(region); ++plane) {
        const Coord start = plane * layout.planeWords;
        const Rect bits = boxOfBits(region.from(layout.origin), layout.rowWords,
                                    [=](Coord index) { return wordAt(start + index); });
        if (!bits.empty()) box = box.hull(bits.moved(layout.origin));
    }
    return box;
}

}  // namespace

void blit(const ConstBitmap& from, const Rect& region, const Bitmap& to, Point corner) {
    if (region.empty()) return;
    for (int plane = 0; plane < from.planes; ++plane)
        copyByUnits({from.row(region.y, plane), from.rowWords, to.row(corner.y, plane), to.rowWords,
                     region.height},
                    region.x - from.origin.x, corner.x - to.origin.x, region.width);
}

Rect occupiedBox(const ConstBitmap& cells, const Rect& region) {
    return boxOfPlanes(cells, region, [words = cells.words](Coord index) { return words[index]; });
}

Rect differenceBox(const ConstBitmap& a, const ConstBitmap& b, const Rect& region) {
    return boxOfPlanes(a, region,
                       [x = a.words, y = b.words](Coord index) { return x[index] ^ y[index]; });
}

}  // namespace vida::life::simd
