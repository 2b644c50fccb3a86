#pragma once

#include <memory>
#include <vector>

#include "life/cells/field.hpp"

namespace vida::life::simd {

/// Half a word. Cells that start and end on a multiple of this are copied without shifting.
inline constexpr Coord kUnitBits = 32;

/// A view of packed cells laid out as in a Field, with `origin` the place of the top-left one.
template <class W>
struct BasicBitmap {
    W* words = nullptr;
    Point origin;
    Coord rowWords = 0;
    Coord planeWords = 0;
    int planes = 1;

    [[nodiscard]] W* row(Coord y, int plane = 0) const {
        return words + plane * planeWords + (y - origin.y) * rowWords;
    }
    operator BasicBitmap<const Word>() const {
        return {words, origin, rowWords, planeWords, planes};
    }
};
using Bitmap = BasicBitmap<Word>;
using ConstBitmap = BasicBitmap<const Word>;

template <class AnyField>
auto bitmapOf(AnyField& field, Point origin) {
    return BasicBitmap<std::remove_pointer_t<decltype(field.row(0))>>{
        field.row(0), origin, field.wordsPerRow(), field.wordsPerRow() * field.height(),
        field.planes()};
}

/// Copies `region` of `from` so that its top-left cell lands on `corner` of `to`.
void blit(const ConstBitmap& from, const Rect& region, const Bitmap& to, Point corner);

/// The box round the cells of `region` that are not in state 0.
Rect occupiedBox(const ConstBitmap& cells, const Rect& region);
/// The box round the cells of `region` that differ between two bitmaps of one layout.
Rect differenceBox(const ConstBitmap& a, const ConstBitmap& b, const Rect& region);

/// Widens a rectangle to the left and right, to multiples of `bits`, a power of two.
constexpr Rect widenedTo(const Rect& rect, Coord bits) {
    const Coord left = rect.x & -bits;
    return {left, rect.y, ((rect.right() + bits - 1) & -bits) - left, rect.height};
}

/// Scratch memory that starts on a cache line.
template <class T>
class Scratch {
public:
    /// At least `count` values, of no particular content. Earlier pointers may become invalid.
    T* take(std::size_t count) {
        constexpr std::size_t kLineBytes = 64;
        const std::size_t padded = count + kLineBytes / sizeof(T);
        if (values_.size() < padded) values_.resize(padded);
        void* start = values_.data();
        std::size_t bytes = values_.size() * sizeof(T);
        return static_cast<T*>(std::align(kLineBytes, count * sizeof(T), start, bytes));
    }

private:
    std::vector<T> values_;
};

}  // namespace vida::life::simd
