#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "base/geometry.hpp"

namespace vida::lenia {

inline constexpr Coord kTileSide = 64;

/// A torus, or walls beyond which all is 0.
enum class Edges { Wrap, Wall };

/// One channel of a square of cells. It never changes once it is in a field.
struct Tile {
    /// Row by row. Those past the field's edge are 0.
    std::array<float, kTileSide * kTileSide> cells{};
    /// The smallest rectangle round those that are not 0, from the tile's corner.
    Rect box;

    /// Sets `box`, given that all cells outside this rectangle are 0.
    void findBox(Rect within = {0, 0, kTileSide, kTileSide});
};
using TilePointer = std::shared_ptr<const Tile>;

/// Cells from 0 to 1, never NaN, counted from the top-left corner. Empty tiles are not stored and
/// copies share the others, so a copy is cheap, and another thread may read it. A tile that is the
/// same pointer in two fields holds the same cells.
class Field {
public:
    Field() = default;
    explicit Field(Size size, int channels = 1);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect area() const { return Rect::at({}, size_); }
    [[nodiscard]] int channels() const { return channels_; }
    /// How many tiles across and down.
    [[nodiscard]] Size tiles() const { return grid_; }
    /// Of those that are stored, in all channels.
    [[nodiscard]] std::size_t tileCount() const;
    [[nodiscard]] bool empty() const { return tileCount() == 0; }
    /// Its cells that are in the field.
    [[nodiscard]] Rect tileArea(Point place) const {
        return area().intersection(
            {place.x * kTileSide, place.y * kTileSide, kTileSide, kTileSide});
    }

    /// Null if it is empty.
    [[nodiscard]] const TilePointer& tile(int channel, Point place) const {
        return tiles_[indexOf(channel, place)];
    }
    /// Its box must be set. Threads may set different tiles at once.
    void setTile(int channel, Point place, TilePointer tile);

    /// 0 outside the field.
    [[nodiscard]] float at(int channel, Point cell) const;
    /// The region may cross the edges, or be larger than the field. `rowLength` is the distance
    /// between rows of `cells`.
    void read(int channel, const Rect& region, Edges edges, float* cells, Coord rowLength) const;
    [[nodiscard]] std::vector<float> read(int channel, const Rect& region,
                                          Edges edges = Edges::Wall) const;
    /// Takes the region's cells row by row, and brings each into range.
    void write(int channel, const Rect& region, const std::vector<float>& cells,
               Edges edges = Edges::Wall);

    /// Calls `visit(channel, place, tile)` for those that are stored.
    template <class Visit>
    void forEachTile(const Visit& visit) const {
        for (int channel = 0; channel < channels_; ++channel)
            for (Point place; place.y < grid_.height; ++place.y)
                for (place.x = 0; place.x < grid_.width; ++place.x)
                    if (const TilePointer& one = tile(channel, place)) visit(channel, place, *one);
    }

    /// Cuts a region at the borders of tiles, and wraps it or leaves out what is beyond the walls.
    /// Calls `visit(tile's place, the piece within the tile, its corner within the region)`.
    template <class Visit>
    void forEachPiece(const Rect& region, Edges edges, const Visit& visit) const {
        const Rect kept = edges == Edges::Wrap ? region : region.intersection(area());
        for (Coord y = kept.y, height = 0; y < kept.bottom(); y += height) {
            const Coord top = floorMod(y, size_.height);
            height = std::min({kept.bottom() - y, kTileSide - top % kTileSide, size_.height - top});
            for (Coord x = kept.x, width = 0; x < kept.right(); x += width) {
                const Coord left = floorMod(x, size_.width);
                width =
                    std::min({kept.right() - x, kTileSide - left % kTileSide, size_.width - left});
                visit(Point{left / kTileSide, top / kTileSide},
                      Rect{left % kTileSide, top % kTileSide, width, height},
                      Point{x, y} - region.corner());
            }
        }
    }

    /// By the cells' values.
    bool operator==(const Field& other) const;

private:
    [[nodiscard]] std::size_t indexOf(int channel, Point place) const {
        return (channel * grid_.height + place.y) * grid_.width + place.x;
    }

    Size size_;
    Size grid_;
    int channels_ = 0;
    std::vector<TilePointer> tiles_;
};

}  // namespace vida::lenia
