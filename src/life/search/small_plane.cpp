#include "life/search/small_plane.hpp"

#include <cstring>
#include <utility>

namespace vida::life::search {
namespace {

/// The guard of a column that crosses the ring, and of one that is part of it or beyond.
constexpr std::uint64_t kRingRows = 3U | std::uint64_t{3} << (kGridTiles - 2);
constexpr std::uint64_t ringGuard(int column) {
    return column < 2 || column >= kGridTiles - 2 ? ~std::uint64_t{0} : kRingRows;
}

constexpr std::uint64_t spanOfBits(Coord first, Coord count) {
    return count <= 0 ? 0 : ~std::uint64_t{0} >> (64 - count) << first;
}

void zeroTile(std::uint32_t* tile) {
    for (int strand = 0; strand < kStrands; ++strand)
        std::memset(tile + strand * kStrandWords, 0, kStrandWordsPerTile * sizeof *tile);
}

}  // namespace

SmallPlane::SmallPlane(const std::array<BlockTable, 2>& steps, const TileKernels& kernels)
    : kernels_{kernels}, rule_{tileRuleOf(steps)}, words_(4 * kGridWords) {
    grid_.now = words_.data();
    grid_.before = grid_.now + kGridWords;
    footprint_ = grid_.before + kGridWords;
    copy_ = footprint_ + kGridWords;
    for (int column = 0; column < kGridTiles; ++column) grid_.guarded[column] = ringGuard(column);
}

void SmallPlane::zeroUsedTiles(std::uint32_t* words) const {
    forEachTile(grid_.used, grid_.usedColumns,
                [&](Tile tile) { zeroTile(words + tileIndex(tile.column, tile.row)); });
}

void SmallPlane::reset(bool odd) {
    zeroUsedTiles(grid_.now);
    zeroUsedTiles(grid_.before);
    if (!unsearched_.empty()) zeroUsedTiles(footprint_);
    if (std::exchange(copied_, false)) zeroUsedTiles(copy_);
    unsearched_.clear();
    for (std::uint64_t columns = grid_.usedColumns | grid_.awakeColumns; columns != 0;
         columns &= columns - 1) {
        const int column = std::countr_zero(columns);
        grid_.used[column] = grid_.changed[column] = grid_.awake[grid_.turn][column] = 0;
    }
    grid_.usedColumns = grid_.awakeColumns = 0;
    overflowed_ = false;
    dropGuards();
    if (std::exchange(odd_, odd) != odd) rule_.swapHalves();
}

Rect SmallPlane::tilesUnder(const Rect& cells) {
    constexpr Coord kSide = Coord{kGridTiles} * kTileCells;
    const Rect inside = cells.intersection({0, 0, kSide, kSide});
    if (inside.empty()) return {};
    const auto tileOf = [](Coord cell) -> Coord {
        return static_cast<unsigned>(cell) / kTileCells;
    };
    const Point first{tileOf(inside.x), tileOf(inside.y)};
    return {first.x, first.y, tileOf(inside.right() - 1) + 1 - first.x,
            tileOf(inside.bottom() - 1) + 1 - first.y};
}

void SmallPlane::wake(const Rect& cells) {
    const Rect tiles = tilesUnder(cells.grown(kRimCells));
    for (Coord column = tiles.x; column < tiles.right(); ++column) {
        grid_.awake[grid_.turn][column] |= spanOfBits(tiles.y, tiles.height);
        grid_.used[column] |= spanOfBits(tiles.y, tiles.height);
    }
    grid_.awakeColumns |= spanOfBits(tiles.x, tiles.width);
    grid_.usedColumns |= grid_.awakeColumns;
}

void SmallPlane::add(std::span<const Point> cells, Point by) {
    if (cells.empty()) return;
    Point least = cells[0];
    Point most = cells[0];
    for (const Point cell : cells) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        const auto x = static_cast<unsigned>(cell.x + by.x);
        grid_.now[wordIndex(static_cast<int>(x / kTileCells), static_cast<int>(cell.y + by.y))] |=
            1U << (x % kTileCells + kRimCells);
    }
    wake(Rect::at(least + by, {most.x - least.x + 1, most.y - least.y + 1}));
}

void SmallPlane::add(const Shape& shape) {
    for (const ShapeCell& cell : shape) add({&cell.at, 1}, {});
}

void SmallPlane::erase(const Rect& tiles) {
    for (auto column = static_cast<int>(tiles.x); column < tiles.right(); ++column) {
        for (auto row = static_cast<int>(tiles.y); row < tiles.bottom(); ++row) {
            const Rect cells = bounds({column, row});
            if (cells.empty()) continue;
            zeroTile(grid_.now + tileIndex(column, row));
            wake(cells);
        }
    }
}

int SmallPlane::advance(int generations) {
    const int left = kernels_.step(grid_, rule_, generations / 2);
    if (left < 0) return generations;
    for (int column = 0; column < kGridTiles; ++column)
        overflowed_ |= (grid_.changed[column] & ringGuard(column)) != 0;
    return generations - 2 * left;
}

void SmallPlane::guard(const Rect& tiles) {
    for (Coord column = tiles.x; column < tiles.right(); ++column)
        grid_.guarded[column] |= spanOfBits(tiles.y, tiles.height);
    guardedColumns_ |= spanOfBits(tiles.x, tiles.width);
}

void SmallPlane::dropGuards() {
    for (; guardedColumns_ != 0; guardedColumns_ &= guardedColumns_ - 1) {
        const int column = std::countr_zero(guardedColumns_);
        grid_.guarded[column] = ringGuard(column);
    }
}

Rect SmallPlane::bounds(Tile tile) const {
    if ((grid_.used[tile.column] >> tile.row & 1) == 0) return {};
    const TileExtent extent = kernels_.extent(grid_.now + tileIndex(tile.column, tile.row));
    if (extent.rows == 0) return {};
    const int left = std::countr_zero(extent.columns);
    const int top = std::countr_zero(extent.rows);
    return {tile.column * kTileCells + left - kRimCells, tile.row * kTileCells + top,
            32 - std::countl_zero(extent.columns) - left, 32 - std::countl_zero(extent.rows) - top};
}

bool SmallPlane::empty(const Rect& tiles, const Rect& except) const {
    for (auto column = static_cast<int>(tiles.x); column < tiles.right(); ++column) {
        for (std::uint64_t rows = grid_.used[column] & spanOfBits(tiles.y, tiles.height); rows != 0;
             rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            if (!except.contains(Point{column, row}) && !bounds({column, row}).empty())
                return false;
        }
    }
    return true;
}

Rect SmallPlane::usedArea() const {
    std::uint64_t rows = 0;
    for (std::uint64_t columns = grid_.usedColumns; columns != 0; columns &= columns - 1)
        rows |= grid_.used[std::countr_zero(columns)];
    if (rows == 0) return {};
    const Coord left = std::countr_zero(grid_.usedColumns);
    const Coord top = std::countr_zero(rows);
    return {left * kTileCells, top * kTileCells,
            (64 - std::countl_zero(grid_.usedColumns) - left) * kTileCells,
            (64 - std::countl_zero(rows) - top) * kTileCells};
}

std::uint64_t SmallPlane::hash(Tile tile) const {
    const std::ptrdiff_t index = tileIndex(tile.column, tile.row);
    const std::uint64_t cells = kernels_.hash(grid_.now + index);
    return (cells ^ cells >> 31) * (0x94D049BB133111EBU * (2 * index + 1));
}

int SmallPlane::population(Tile tile) const {
    return kernels_.population(grid_.now + tileIndex(tile.column, tile.row));
}

void SmallPlane::read(const Rect& box, std::vector<RowPiece>& pieces) const {
    pieces.clear();
    const Rect tiles = tilesUnder(box);
    for (auto column = static_cast<int>(tiles.x); column < tiles.right(); ++column)
        for (auto y = static_cast<int>(box.y); y < box.bottom(); ++y)
            if (const std::uint32_t bits = grid_.now[wordIndex(column, y)])
                pieces.push_back({column * kTileCells - kRimCells, y, bits});
}

void SmallPlane::watch(int generations) {
    if (!unsearched_.empty()) zeroUsedTiles(footprint_);
    kernels_.addFootprint(grid_, rule_, grid_.used, grid_.usedColumns, footprint_);
    kept_ = grid_.now;
    if (!asleep()) {
        forEachTile(grid_.used, grid_.usedColumns, [&](Tile tile) {
            for (int strand = 0; strand < kStrands; ++strand) {
                const std::ptrdiff_t at = tileIndex(tile.column, tile.row) + strand * kStrandWords;
                std::copy_n(grid_.now + at, kStrandWordsPerTile, copy_ + at);
            }
        });
        copied_ = true;
        kept_ = copy_;
        dropGuards();
        // A sleeping tile has nothing to add to the two generations that it has shown.
        for (; generations > 0 && !overflowed_; generations -= 2) {
            kernels_.addFootprint(grid_, rule_, grid_.awake[grid_.turn], grid_.awakeColumns,
                                  footprint_);
            advance(2);
        }
    }
    unsearched_.clear();
    forEachTile(grid_.used, grid_.usedColumns, [&](Tile tile) { unsearched_.push_back(tile); });
}

bool SmallPlane::findFootprint(RowPiece& found) {
    for (; !unsearched_.empty(); unsearched_.pop_back()) {
        const Tile tile = unsearched_.back();
        const TileExtent extent = kernels_.extent(footprint_ + tileIndex(tile.column, tile.row));
        if (extent.rows == 0) continue;
        const int y = tile.row * kTileCells + std::countr_zero(extent.rows);
        std::uint32_t& word = footprint_[wordIndex(tile.column, y)];
        found = {tile.column, y, word & (0 - word)};
        word ^= found.bits;
        return true;
    }
    return false;
}

bool SmallPlane::takeCluster(std::vector<RowPiece>& pieces) {
    pieces.clear();
    RowPiece piece;
    if (!findFootprint(piece)) return false;
    std::size_t waiting = 0;
    // Whether a row has anything to take is a toss-up, so this does without a branch on it.
    const auto takeRows = [&](int column, int y, std::uint32_t reach) {
        for (int near = y - 2; near <= y + 2; ++near) {
            std::uint32_t& word = footprint_[wordIndex(column, near)];
            const std::uint32_t taken = word & reach;
            word ^= taken;
            frontier_[waiting] = {column, near, taken};
            waiting += taken != 0 ? 1 : 0;
        }
    };
    while (true) {
        if (frontier_.size() < waiting + 16) frontier_.resize(2 * waiting + 64);
        if (const std::uint32_t cells = kept_[wordIndex(piece.x, piece.y)] & piece.bits)
            pieces.push_back({piece.x * kTileCells - kRimCells, piece.y, cells});
        std::uint32_t reach = piece.bits | piece.bits << 1 | piece.bits >> 1;
        reach |= reach << 1 | reach >> 1;
        takeRows(piece.x, piece.y, reach);
        if ((reach & ~kTileBits) != 0) {
            takeRows(piece.x - 1, piece.y, (reach & ~kTileBits) << kTileCells);
            takeRows(piece.x + 1, piece.y, (reach & ~kTileBits) >> kTileCells);
        }
        if (waiting == 0) return true;
        piece = frontier_[--waiting];
    }
}

}  // namespace vida::life::search
