#pragma once

#include <bit>
#include <span>
#include <vector>

#include "life/analysis/shape.hpp"
#include "life/search/tile_kernels.hpp"

namespace vida::life::search {

/// Part of a row of cells: bit i of `bits` is the cell at (x + i, y).
struct RowPiece {
    int x = 0;
    int y = 0;
    std::uint32_t bits = 0;
};

struct Tile {
    int column = 0;
    int row = 0;
};

/// Calls `visit(Tile)` for each of `tiles` in these `columns`.
template <class Visit>
void forEachTile(const TileSet& tiles, std::uint64_t columns, const Visit& visit) {
    for (; columns != 0; columns &= columns - 1) {
        const int column = std::countr_zero(columns);
        for (std::uint64_t rows = tiles[column]; rows != 0; rows &= rows - 1)
            visit(Tile{column, std::countr_zero(rows)});
    }
}

/// The part of the plane on which a soup runs: 1,792 cells square, with (0, 0) at its top left.
/// Unlike an Engine it allocates nothing as it goes, and is emptied in a microsecond.
class SmallPlane {
public:
    /// Where cells may be put. One that arises outside it makes `overflowed` true.
    static constexpr Rect kArea{Coord{2} * kTileCells, Coord{2} * kTileCells,
                                Coord{kGridTiles - 4} * kTileCells,
                                Coord{kGridTiles - 4} * kTileCells};

    /// `steps` are for even generations and odd ones. They have two states, and no B0.
    SmallPlane(const std::array<BlockTable, 2>& steps, const TileKernels& kernels);
    SmallPlane(const SmallPlane&) = delete;
    SmallPlane& operator=(const SmallPlane&) = delete;

    /// Empties it. `odd` is whether the cells to come are those of an odd generation.
    void reset(bool odd);
    /// The cells must lie within kArea.
    void add(std::span<const Point> cells, Point by);
    void add(const Shape& shape);
    /// Kills all the cells of the tiles in this rectangle of tiles.
    void erase(const Rect& tiles);

    /// Steps an even number of generations, but stops early once a guarded tile has changed.
    /// Returns how many it took.
    int advance(int generations);
    [[nodiscard]] bool overflowed() const { return overflowed_; }
    /// Whether everything has period 1 or 2.
    [[nodiscard]] bool asleep() const { return grid_.awakeColumns == 0; }
    void guard(const Rect& tiles);
    void dropGuards();

    /// The tiles that hold these cells, as far as the grid has them.
    static Rect tilesUnder(const Rect& cells);
    [[nodiscard]] const TileGrid& grid() const { return grid_; }
    [[nodiscard]] bool changed(Tile tile) const {
        return (grid_.changed[tile.column] >> tile.row & 1) != 0;
    }
    /// Of the tile's live cells.
    [[nodiscard]] Rect bounds(Tile tile) const;
    /// Whether these tiles have no cell, but for those that are also among `except`.
    [[nodiscard]] bool empty(const Rect& tiles, const Rect& except = {}) const;
    /// Holds every cell that there has been.
    [[nodiscard]] Rect usedArea() const;
    /// Of the tile's cells and its place.
    [[nodiscard]] std::uint64_t hash(Tile tile) const;
    [[nodiscard]] int population(Tile tile) const;
    /// Replaces `pieces` with the cells in `box`, and those beside them in the same tiles.
    void read(const Rect& box, std::vector<RowPiece>& pieces) const;

    /// Keeps the cells, and steps `generations` while noting every place that holds one. If the
    /// plane is asleep, it need not step. Guards are ignored.
    void watch(int generations);
    /// After `watch`: replaces `pieces` with the kept cells of one more cluster, which is a group
    /// whose places are at most two apart. False if none is left.
    bool takeCluster(std::vector<RowPiece>& pieces);

private:
    void wake(const Rect& cells);
    void zeroUsedTiles(std::uint32_t* words) const;
    bool findFootprint(RowPiece& found);

    TileKernels kernels_;
    TileRule rule_;
    bool odd_ = false;
    bool overflowed_ = false;
    TileGrid grid_;
    std::uint64_t guardedColumns_ = 0;
    std::vector<std::uint32_t> words_;

    std::uint32_t* footprint_ = nullptr;
    std::uint32_t* copy_ = nullptr;
    bool copied_ = false;
    const std::uint32_t* kept_ = nullptr;
    /// The tiles in which some of the footprint may be left.
    std::vector<Tile> unsearched_;
    /// In these, `x` is a column of tiles and `bits` is part of a word.
    std::vector<RowPiece> frontier_;
};

}  // namespace vida::life::search
