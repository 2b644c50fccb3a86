#include "life/cells/field.hpp"

#include <algorithm>
#include <cassert>

namespace vida::life {

Field::Field(Size size, int planes) : size_{size} {
    assert(size.width >= 0 && size.height >= 0);
    resizePlanes(planes);
}

void Field::resizePlanes(int planes) {
    assert(planes >= 1 && planes <= kMaxPlanes);
    words_.resize(static_cast<std::size_t>(offset(0, planes)));
    planes_ = planes;
}

State Field::get(Point cell) const {
    assert(area().contains(cell));
    unsigned state = 0;
    for (int plane = 0; plane < planes_; ++plane)
        state |= (row(cell.y, plane)[cell.x / kWordBits] >> cell.x % kWordBits & 1) << plane;
    return static_cast<State>(state);
}

void Field::set(Point cell, State state) {
    assert(area().contains(cell));
    if (state >> planes_ != 0) resizePlanes(planesFor(state + 1));
    const Word bit = Word{1} << cell.x % kWordBits;
    for (int plane = 0; plane < planes_; ++plane) {
        Word& word = row(cell.y, plane)[cell.x / kWordBits];
        word = (state >> plane & 1) != 0 ? word | bit : word & ~bit;
    }
}

void Field::fill(const Rect& region, State state) {
    if (state >> planes_ != 0) resizePlanes(planesFor(state + 1));
    const Rect clipped = region.intersection(area());
    for (int plane = 0; plane < planes_; ++plane)
        for (Coord y = clipped.y; y < clipped.bottom(); ++y)
            fillBits(row(y, plane), clipped.x, clipped.width, (state >> plane & 1) != 0);
}

void Field::copy(const Field& from, Point corner) {
    if (from.planes_ > planes_) resizePlanes(from.planes_);
    const Rect clipped = from.area().moved(corner).intersection(area());
    if (clipped.empty()) return;
    for (int plane = 0; plane < from.planes_; ++plane)
        RowPairs{from.row(clipped.y - corner.y, plane), from.wordsPerRow(), row(clipped.y, plane),
                 wordsPerRow(), clipped.height}
            .copy(clipped.x - corner.x, clipped.x, clipped.width);
    for (int plane = from.planes_; plane < planes_; ++plane)
        for (Coord y = clipped.y; y < clipped.bottom(); ++y)
            fillBits(row(y, plane), clipped.x, clipped.width, false);
}

Field Field::cropped(const Rect& region) const {
    Field result{region.size(), planes_};
    result.copy(*this, Point{} - region.corner());
    return result;
}

void Field::limitStates(int states) {
    if (states < 1 << planes_) {
        const Coord planeWords = offset(0, 1);
        for (Coord i = 0; i < planeWords; ++i) {
            Word below = 0;  // A bit-sliced comparison with `states`, from the lowest bit up.
            for (int plane = 0; plane < planes_; ++plane) {
                const Word clear = ~row(0, plane)[i];
                below = (states >> plane & 1) != 0 ? below | clear : below & clear;
            }
            for (int plane = 0; plane < planes_; ++plane) row(0, plane)[i] &= below;
        }
    }
    resizePlanes(planesFor(states));
}

void Field::invert() {
    assert(planes_ == 1);
    for (Word& word : words_) word = ~word;
    for (Coord y = 0; y < height(); ++y)
        fillBits(row(y), width(), wordsPerRow() * kWordBits - width(), false);
}

bool Field::empty() const {
    return std::ranges::all_of(words_, [](Word word) { return word == 0; });
}

std::uint64_t Field::population() const {
    std::uint64_t total = 0;
    const Coord planeWords = offset(0, 1);
    for (Coord i = 0; i < planeWords; ++i) total += std::popcount(occupied(0, i));
    return total;
}

Rect Field::bounds() const {
    Rect box;
    for (Coord y = 0; y < height(); ++y) {
        Coord first = 0;
        Coord last = wordsPerRow() - 1;
        while (first <= last && occupied(y, first) == 0) ++first;
        if (first > last) continue;
        while (occupied(y, last) == 0) --last;
        const Coord left = first * kWordBits + std::countr_zero(occupied(y, first));
        const Coord right = (last + 1) * kWordBits - std::countl_zero(occupied(y, last));
        box = box.hull({left, y, right - left, 1});
    }
    return box;
}

bool operator==(const Field& a, const Field& b) {
    if (a.size_ != b.size_) return false;
    return a.planes_ == b.planes_ ? a.words_ == b.words_ : !firstDifference(a, b);
}

std::optional<Point> firstDifference(const Field& a, const Field& b) {
    assert(a.size() == b.size());
    for (Coord y = 0; y < a.height(); ++y) {
        for (Coord word = 0; word < a.wordsPerRow(); ++word) {
            Word differing = 0;
            for (int plane = 0; plane < std::max(a.planes(), b.planes()); ++plane)
                differing |= (plane < a.planes() ? a.row(y, plane)[word] : 0) ^
                             (plane < b.planes() ? b.row(y, plane)[word] : 0);
            if (differing != 0) return Point{word * kWordBits + std::countr_zero(differing), y};
        }
    }
    return std::nullopt;
}

}  // namespace vida::life
