#pragma once

#include <bit>
#include <map>

#include "life/cells/field.hpp"

namespace vida::life {

/// A sparse set of cells anywhere on the plane: square tiles, stored only where a cell is not dead.
class Cells {
public:
    static constexpr Coord kTileSide = kWordBits;
    /// Keyed by the position of a tile's top-left cell, a multiple of kTileSide, in reading order.
    using Tiles = std::map<Point, Field>;

    Cells() = default;
    Cells(const Field& field, Point corner) { write(field, corner); }

    static constexpr Point tileOf(Point cell) { return {cell.x & -kTileSide, cell.y & -kTileSide}; }

    [[nodiscard]] const Tiles& tiles() const { return tiles_; }
    /// Replaces one whole tile. The quickest way to build a large set.
    void putTile(Point corner, Field tile);

    [[nodiscard]] State get(Point cell) const;
    void set(Point cell, State state);
    /// Replaces the cells under `field`, dead ones included.
    void write(const Field& field, Point corner);
    [[nodiscard]] Field read(const Rect& region) const;
    [[nodiscard]] Cells moved(Point by) const;

    [[nodiscard]] bool empty() const { return tiles_.empty(); }
    [[nodiscard]] std::uint64_t population() const;
    [[nodiscard]] Rect bounds() const;
    /// An estimate of the memory held.
    [[nodiscard]] std::size_t bytes() const;

    /// Calls `visit(Point, State)` for each cell that is not dead, tile by tile.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [corner, tile] : tiles_)
            for (Coord y = 0; y < kTileSide; ++y)
                for (Word bits = tile.occupied(y, 0); bits != 0; bits &= bits - 1) {
                    const Point cell{std::countr_zero(bits), y};
                    visit(corner + cell, tile.get(cell));
                }
    }

    friend bool operator==(const Cells&, const Cells&) = default;

private:
    Tiles tiles_;
};

}  // namespace vida::life
