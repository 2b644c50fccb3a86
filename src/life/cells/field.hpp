#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/geometry.hpp"

namespace vida::life {

/// 0 is empty. The rule says what the others mean: see Rule::stateInfo.
using State = std::uint8_t;

inline constexpr int kMaxPlanes = 8;

/// The bits needed to hold a cell of a rule with this many states.
constexpr int planesFor(int states) {
    return std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1))));
}

/// A dense, bit-packed rectangle of cells with its top-left cell at (0, 0). Plane p holds bit p of
/// each state. Bits past the width are zero: whoever writes through `row` keeps them so.
class Field {
public:
    Field() = default;
    explicit Field(Size size, int planes = 1);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Coord width() const { return size_.width; }
    [[nodiscard]] Coord height() const { return size_.height; }
    [[nodiscard]] Rect area() const { return Rect::at({}, size_); }
    [[nodiscard]] int planes() const { return planes_; }
    [[nodiscard]] Coord wordsPerRow() const { return (size_.width + kWordBits - 1) / kWordBits; }
    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(Word); }

    /// The rows of a plane are contiguous.
    [[nodiscard]] Word* row(Coord y, int plane = 0) { return words_.data() + offset(y, plane); }
    [[nodiscard]] const Word* row(Coord y, int plane = 0) const {
        return words_.data() + offset(y, plane);
    }
    /// The cells of one word of a row that are not in state 0.
    [[nodiscard]] Word occupied(Coord y, Coord word) const {
        Word bits = 0;
        for (int plane = 0; plane < planes_; ++plane) bits |= row(y, plane)[word];
        return bits;
    }

    [[nodiscard]] State get(Point cell) const;
    /// Adds planes if the state needs them, as do `fill` and `copy`.
    void set(Point cell, State state);
    /// Clipped to the field.
    void fill(const Rect& region, State state);
    /// Replaces the cells under `from`, placed with its top-left cell at `corner`. Clipped.
    void copy(const Field& from, Point corner);
    /// Cells outside the field read as dead.
    [[nodiscard]] Field cropped(const Rect& region) const;
    /// Kills the cells in a state of `states` or more, and leaves exactly `planesFor(states)`
    /// planes.
    void limitStates(int states);
    /// Swaps dead and alive in a field of one plane.
    void invert();

    [[nodiscard]] bool empty() const;
    [[nodiscard]] std::uint64_t population() const;
    /// Of the cells not in state 0; an empty rectangle if there are none.
    [[nodiscard]] Rect bounds() const;

    /// Compares states, whatever the number of planes.
    friend bool operator==(const Field& a, const Field& b);

private:
    [[nodiscard]] Coord offset(Coord y, int plane) const {
        return (plane * size_.height + y) * wordsPerRow();
    }
    void resizePlanes(int planes);

    Size size_;
    int planes_ = 1;
    std::vector<Word> words_;
};

/// The first cell, in reading order, in which two fields of one size differ.
std::optional<Point> firstDifference(const Field& a, const Field& b);

}  // namespace vida::life
