#pragma once

#include <array>
#include <new>
#include <span>
#include <unordered_map>

#include "base/random.hpp"
#include "life/engines/simd/tile_cells.hpp"

namespace vida::life::simd {

/// Where a tile's cells have lately changed. Each box may be too large, and holds any edit.
struct Activity {
    /// Cells that differ from one generation ago. Under a rule that alternates, being still is no
    /// promise to stay so, and this holds every live cell too.
    Rect changed;
    /// Cells that differ from two generations ago.
    Rect restless;
};

struct TileSummary {
    std::array<std::uint16_t, kSquaresAcross * kSquaresDown> squares{};
    std::uint64_t population = 0;
    Rect box;
};

/// Every rectangle is in the engine's coordinates, not the tile's.
struct Tile {
    Point corner;
    /// Cells outside the field are dead.
    TileCells cells;
    /// A pass writes here and then swaps, so one that fails changes nothing. It holds nothing in a
    /// tile at rest, and otherwise equals `cells` outside `stale`.
    TileCells spare{};
    Rect stale;
    Activity activity;
    bool awake = false;

    // These four belong to the pass under way.
    Rect work;
    bool nearRestless = false;
    bool inStrip = false;
    Activity nextActivity;

    mutable bool counted = false;
    mutable TileSummary summary;

    [[nodiscard]] Rect area() const { return Rect::at(corner, {kTileWidth, kTileHeight}); }
};

inline Rect workOf(std::span<Tile* const> tiles) {
    Rect work;
    for (const Tile* tile : tiles) work = work.hull(tile->work);
    return work;
}

/// Calls `visit(Point)` with the corner of each tile, existing or not, that `region` touches.
template <class Visit>
void forEachTileCorner(const Rect& region, const Visit& visit) {
    if (region.empty()) return;
    const Coord left = region.x - floorMod(region.x, kTileWidth);
    const Coord top = region.y - floorMod(region.y, kTileHeight);
    for (Coord y = top; y < region.bottom(); y += kTileHeight)
        for (Coord x = left; x < region.right(); x += kTileWidth) visit(Point{x, y});
}

/// Thrown where tiles would pass their memory limit.
struct OverLimit : std::bad_alloc {};

/// The tiles of a world. One that is missing is dead and has been for two generations.
class Tiles {
public:
    Tiles(Size field, int states, std::size_t memoryLimit)
        : planeBytes_{TileCells::mostPlaneBytes(field)},
          states_{states},
          memoryLimit_{memoryLimit} {}

    [[nodiscard]] int planes() const { return planesFor(states_); }
    [[nodiscard]] std::size_t memoryLimit() const { return memoryLimit_; }
    /// Whether tiles for the whole of `region` could be within the memory limit.
    [[nodiscard]] bool couldCover(const Rect& region) const;
    /// Whether every tile could gain all eight neighbours within it.
    [[nodiscard]] bool couldSpread() const { return 9 * map_.size() <= mostTiles(states_); }

    /// Finds or makes a tile. May throw OverLimit.
    Tile& obtain(Point corner);
    /// Records that `region` of a tile was changed by something other than the rule.
    void noteEdit(Tile& tile, const Rect& region);
    /// Kills the cells in higher states. If it throws std::bad_alloc, nothing has changed.
    void setStates(int states);
    void clear();

    /// The tiles that were stepped in the last pass, or made or edited since. No other is restless.
    [[nodiscard]] const std::vector<Tile*>& awake() const { return awake_; }
    /// Makes `stepped`, whose `work` is not empty, the only tiles awake.
    void keepAwake(const std::vector<Tile*>& stepped);
    /// Gives back the tiles that were made for something that then failed.
    void dropUnused();

    template <class Visit>
    void forEach(const Visit& visit) {
        for (auto& entry : map_) visit(entry.second);
    }
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (const auto& entry : map_) visit(entry.second);
    }
    /// Visits the tiles that touch `region`, which may be of any size.
    template <class Visit>
    void forEachIn(const Rect& region, const Visit& visit) const {
        if (tilesInside(region) > static_cast<double>(map_.size()))
            return forEach([&](const Tile& tile) {
                if (!tile.area().intersection(region).empty()) visit(tile);
            });
        forEachTileCorner(region, [&](Point corner) {
            if (const auto found = map_.find(corner); found != map_.end()) visit(found->second);
        });
    }
    /// Copies `region` onto dead cells of `to`, with its top-left cell at `corner`.
    void copyTo(const Rect& region, const Bitmap& to, Point corner) const;

private:
    /// Neighbours in a row get neighbouring buckets, which spares a large world many cache misses.
    struct Hash {
        std::size_t operator()(Point corner) const noexcept {
            return static_cast<std::uint64_t>(corner.x / kTileWidth) +
                   mix64(static_cast<std::uint64_t>(corner.y));
        }
    };

    /// Roughly how many tiles `region` touches.
    static double tilesInside(const Rect& region) {
        return (static_cast<double>(region.width) / kTileWidth + 1) *
               (static_cast<double>(region.height) / kTileHeight + 1);
    }
    /// Every tile is reckoned at its full size, which it may reach in any pass.
    [[nodiscard]] std::size_t mostTiles(int states) const;
    void wake(Tile& tile);
    /// Returns whether the tile was dead and at rest, and so is gone.
    bool dropIfBlank(Tile& tile);

    std::size_t planeBytes_;
    int states_;
    std::size_t memoryLimit_;
    std::unordered_map<Point, Tile, Hash> map_;
    /// Always has room for every tile, so that waking one cannot fail.
    std::vector<Tile*> awake_;
};

}  // namespace vida::life::simd
