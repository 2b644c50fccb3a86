#pragma once

#include <span>

#include "life/engines/simd/layout.hpp"

namespace vida::life::simd {

/// The cells of one tile, in the engine's coordinates. Memory is taken only for the rectangle
/// `held()`, and every cell outside it is dead. So a lone blinker, or a tile of a field one cell
/// high, costs a small part of what a tile of soup does.
///
/// A row takes at least a word, so a narrow rectangle is cut into strips that lie side by side:
///
///     a            a b c
///     a   kept as  a b c
///     b
///     b
///     c
///     c
class TileCells {
public:
    explicit TileCells(int planes = 1) : bits_{{}, planes} {}

    /// The most that one plane takes, in a tile of a field of this size.
    static std::size_t mostPlaneBytes(Size field);

    [[nodiscard]] const Rect& held() const { return held_; }
    /// Whether it holds the whole tile, in which case `bits()` is a plain picture of that.
    [[nodiscard]] bool whole() const { return held_.size() == Size{kTileWidth, kTileHeight}; }
    [[nodiscard]] const Field& bits() const { return bits_; }
    [[nodiscard]] bool empty() const { return bits_.empty(); }
    /// The box round the cells that are not dead.
    [[nodiscard]] Rect box() const { return box(held_); }
    [[nodiscard]] Rect box(const Rect& region) const;
    /// Counts those in each square of the tile at `corner`. Only quick where little is held.
    void countSquares(Point corner, std::span<std::uint16_t> squares) const;

    /// Makes `held()` take in `region`, which lies within one tile and within `field`. It changes
    /// no cell, and only this, `holdLife` and `limitStates` can throw std::bad_alloc.
    void hold(const Rect& region, const Rect& field);
    /// Holds enough for `write` to lose nothing.
    void holdLife(const ConstBitmap& from, const Rect& region, const Rect& field) {
        if (!held_.contains(region)) hold(occupiedBox(from, region), field);
    }
    /// Replaces the cells of `region` that are held.
    void write(const ConstBitmap& from, const Rect& region);
    void write(const TileCells& from, const Rect& region);
    /// Copies `region` onto dead cells of `to`, with its top-left cell at `corner`.
    void copyTo(const Rect& region, const Bitmap& to, Point corner) const;
    [[nodiscard]] Field read(const Rect& region) const;
    void limitStates(int states) { bits_.limitStates(states); }

    /// Returns `use(const Field&)` of the whole tile at `corner`, copying it only if it has to.
    template <class Use>
    auto withWhole(Point corner, const Use& use) const {
        return whole() ? use(bits_) : use(read(Rect::at(corner, {kTileWidth, kTileHeight})));
    }

private:
    Rect held_;
    Field bits_;
};

}  // namespace vida::life::simd
