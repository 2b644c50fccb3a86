#pragma once

// The inner loop of the soup search. A tile of 28 by 28 cells, with a rim of two from its
// neighbours, is 32 words of 32 bits: four vectors of eight words. It takes two generations at a
// time without leaving the registers. If that changes nothing, the tile holds only still lifes and
// blinkers, and it sleeps until a change comes within two cells of it.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "life/search/tile_rule.hpp"

namespace vida::life::search {

inline constexpr int kTileCells = 28;
inline constexpr int kGridTiles = 64;
/// A word holds a row of a tile in these bits, the lowest to the west. The others are zero.
inline constexpr int kRimCells = 2;
inline constexpr std::uint32_t kTileBits = ((1U << kTileCells) - 1) << kRimCells;

// The rows of a column of tiles are dealt out to four strands, like cards to four players:
//
//     strand 0:  row 0  4  8 ...     So eight words in a row of one strand are a vector, and the
//     strand 1:  row 1  5  9 ...     cells below them are the same words of the next strand.
//     strand 2:  row 2  6 10 ...
//     strand 3:  row 3  7 11 ...
inline constexpr int kStrands = 4;
inline constexpr std::ptrdiff_t kStrandWordsPerTile = kTileCells / kStrands;
inline constexpr std::ptrdiff_t kStrandWords = kGridTiles * kStrandWordsPerTile + 8;
inline constexpr std::ptrdiff_t kColumnWords = kStrands * kStrandWords;
inline constexpr std::ptrdiff_t kGridWords = kGridTiles * kColumnWords;

/// `y` counts cells from the top of the grid.
constexpr std::ptrdiff_t wordIndex(int column, int y) {
    return column * kColumnWords + (y & 3) * kStrandWords + (y >> 2);
}
constexpr std::ptrdiff_t tileIndex(int column, int row) {
    return column * kColumnWords + row * kStrandWordsPerTile;
}

/// A word for each column of tiles, with a bit for each row.
using TileSet = std::array<std::uint64_t, kGridTiles>;

struct TileGrid {
    /// The cells, and those of two generations ago, which the next step overwrites. The two agree
    /// wherever a tile sleeps.
    std::uint32_t* now = nullptr;
    std::uint32_t* before = nullptr;

    /// The tiles for the next step are `awake[turn]`. The other set is empty.
    std::array<TileSet, 2> awake{};
    int turn = 0;
    std::uint64_t awakeColumns = 0;
    /// Those that the last step changed.
    TileSet changed{};
    /// Those that have ever been awake. No other has held a cell, in odd generations either.
    TileSet used{};
    std::uint64_t usedColumns = 0;
    /// A change in one of these ends the stepping. The outermost ring of tiles must never wake, so
    /// the ring inside it is always guarded.
    TileSet guarded{};
};

/// What can be told of a tile at a glance.
struct TileExtent {
    /// All its words, or-ed together.
    std::uint32_t columns = 0;
    /// Bit y is set if row y has a cell.
    std::uint32_t rows = 0;
};

struct TileKernels {
    /// Takes up to `steps` steps of two generations. Returns how many were left when a guarded tile
    /// changed, or -1 if none did.
    int (*step)(TileGrid& grid, TileRule& rule, int steps);
    /// Adds to `footprint` the cells that these tiles hold now, and a generation on.
    void (*addFootprint)(const TileGrid& grid, TileRule& rule, const TileSet& tiles,
                         std::uint64_t columns, std::uint32_t* footprint);
    // These three take the first word of a tile.
    TileExtent (*extent)(const std::uint32_t* tile);
    std::uint64_t (*hash)(const std::uint32_t* tile);
    int (*population)(const std::uint32_t* tile);
};

/// For each instruction set that this processor has, the fastest first.
const std::vector<TileKernels>& supportedTileKernels();

}  // namespace vida::life::search
