// Highway includes this file once for each instruction set.
#include "life/search/tile_kernels.hpp"

#include <bit>
#include <cstring>
#include <utility>

// Eight words to a vector is all that a tile can use, and SSSE3 adds nothing that it needs.
#define HWY_DISABLED_TARGETS \
    (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/search/tile_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vida::life::search::HWY_NAMESPACE {
namespace {

#include "life/search/tile_rows-inl.hpp"

/// A tile and its rim. Word i of `a` is row 4i of the 32, of `b` row 4i + 1, and so on. Each
/// generation moves the window a row down, so after two it is the tile's four strands. That way
/// only `a` and `b` are ever rotated, which is slow, and neither waits for an earlier rotation.
struct Window {
    Rows a, b, c, d;
};

HWY_INLINE Rows withRim(const std::uint32_t* words) {
    return load(words) | shiftedDown<kTileCells>(load(words - kColumnWords)) |
           shiftedUp<kTileCells>(load(words + kColumnWords));
}

HWY_INLINE Window windowOf(const std::uint32_t* tile) {
    return {withRim(tile + 2 * kStrandWords - 1), withRim(tile + 3 * kStrandWords - 1),
            withRim(tile), withRim(tile + kStrandWords)};
}

#include "life/search/tile_logic-inl.hpp"

/// The eighth word of a strand belongs to the tile below.
HWY_INLINE Rows ownCells() {
    alignas(32) static constexpr std::uint32_t kWords[8] = {
        kTileBits, kTileBits, kTileBits, kTileBits, kTileBits, kTileBits, kTileBits, 0};
    return load(kWords);
}

/// Stores a strand, and returns what changed in it. The eighth word is copied as it was. That is
/// right if the tile below sleeps, and if not, that tile comes later and overwrites it.
HWY_INLINE Rows storeStrand(const Rows& next, const std::uint32_t* from, std::uint32_t* to) {
    const Rows old = load(from);
    const Rows change = (next ^ old) & ownCells();
    store(old ^ change, to);
    return change;
}

/// Which of three tiles, one above another, a change wakes: bit 0 is the one at the top.
HWY_INLINE std::uint64_t wakes(const Rows& change, std::uint32_t top, std::uint32_t bottom,
                               std::uint32_t zone) {
    return static_cast<std::uint64_t>((top & zone) != 0) +
           2 * static_cast<std::uint64_t>(wordsSet(change & filled(zone)) != 0) +
           4 * static_cast<std::uint64_t>((bottom & zone) != 0);
}

template <class Logic>
HWY_INLINE int stepWith(TileGrid& grid, Logic&& logic, int steps) {
    constexpr std::uint32_t kWestZone = 3U << kRimCells;
    constexpr std::uint32_t kEastZone = 3U << kTileCells;
    for (; steps > 0 && grid.awakeColumns != 0; --steps) {
        TileSet& awake = grid.awake[grid.turn];
        TileSet& woken = grid.awake[grid.turn ^= 1];
        const std::uint32_t* const now = grid.now;
        std::uint32_t* const next = grid.before;
        std::uint64_t wokenColumns = 0;
        std::uint64_t alarm = 0;
        grid.usedColumns |= grid.awakeColumns;
        for (std::uint64_t columns = grid.awakeColumns; columns != 0; columns &= columns - 1) {
            const int column = std::countr_zero(columns);
            std::uint64_t rows = std::exchange(awake[column], 0);
            grid.used[column] |= rows;
            std::uint64_t west = 0;
            std::uint64_t own = 0;
            std::uint64_t east = 0;
            std::uint64_t changed = 0;
            for (; rows != 0; rows &= rows - 1) {
                const int row = std::countr_zero(rows);
                const std::uint32_t* from = now + tileIndex(column, row);
                std::uint32_t* to = next + tileIndex(column, row);
                const Window out = logic.next(logic.next(windowOf(from), 0), 1);
                const Rows upper = storeStrand(out.a, from, to) |
                                   storeStrand(out.b, from + kStrandWords, to + kStrandWords);
                const Rows lower =
                    storeStrand(out.c, from + 2 * kStrandWords, to + 2 * kStrandWords) |
                    storeStrand(out.d, from + 3 * kStrandWords, to + 3 * kStrandWords);
                const Rows change = upper | lower;
                const std::uint32_t top = wordOf(upper, 0);
                const std::uint32_t bottom = wordOf(lower, kStrandWordsPerTile - 1);
                const std::uint64_t here = wakes(change, top, bottom, ~0U);
                west |= wakes(change, top, bottom, kWestZone) << (row - 1);
                own |= here << (row - 1);
                east |= wakes(change, top, bottom, kEastZone) << (row - 1);
                changed |= (here & 2) << (row - 1);
            }
            woken[column - 1] |= west;
            woken[column] |= own;
            woken[column + 1] |= east;
            wokenColumns |=
                (static_cast<std::uint64_t>(west != 0) + 2 * static_cast<std::uint64_t>(own != 0) +
                 4 * static_cast<std::uint64_t>(east != 0))
                << (column - 1);
            grid.changed[column] = changed;
            alarm |= changed & grid.guarded[column];
        }
        std::swap(grid.now, grid.before);
        grid.awakeColumns = wokenColumns;
        if (alarm != 0) return steps - 1;
    }
    return -1;
}

int step(TileGrid& grid, TileRule& rule, int steps) {
    if (rule.form == TileRule::Form::Life) return stepWith(grid, LifeLogic{}, steps);
    if (rule.form == TileRule::Form::Counts) return stepWith(grid, CountLogic{rule}, steps);
    return stepWith(grid, CircuitLogic{rule}, steps);
}

HWY_INLINE Window nextUnder(TileRule& rule, const Window& in) {
    if (rule.form == TileRule::Form::Life) return LifeLogic::next(in, 0);
    if (rule.form == TileRule::Form::Counts) return CountLogic{rule}.next(in, 0);
    return CircuitLogic{rule}.next(in, 0);
}

HWY_INLINE void addStrand(const Rows& cells, std::uint32_t* to) {
    store(load(to) | (cells & ownCells()), to);
}

void addFootprint(const TileGrid& grid, TileRule& rule, const TileSet& tiles, std::uint64_t columns,
                  std::uint32_t* footprint) {
    for (; columns != 0; columns &= columns - 1) {
        const int column = std::countr_zero(columns);
        for (std::uint64_t rows = tiles[column]; rows != 0; rows &= rows - 1) {
            const std::ptrdiff_t tile = tileIndex(column, std::countr_zero(rows));
            const Window in = windowOf(grid.now + tile);
            const Window out = nextUnder(rule, in);
            // The first starts two rows above the tile, and the second one.
            const Window both = {in.c | out.b, in.d | out.c, fromNextWord(in.a) | out.d,
                                 fromNextWord(in.b | out.a)};
            addStrand(both.a, footprint + tile);
            addStrand(both.b, footprint + tile + kStrandWords);
            addStrand(both.c, footprint + tile + 2 * kStrandWords);
            addStrand(both.d, footprint + tile + 3 * kStrandWords);
        }
    }
}

TileExtent extent(const std::uint32_t* tile) {
    Rows all = filled(0);
    std::uint32_t rows = 0;
    for (int strand = 0; strand < kStrands; ++strand) {
        const Rows cells = load(tile + strand * kStrandWords) & ownCells();
        all = all | cells;
        // Bit i moves to bit 4i.
        std::uint32_t spread = wordsSet(cells);
        spread = (spread | spread << 12) & 0x000F000FU;
        spread = (spread | spread << 6) & 0x03030303U;
        rows |= ((spread | spread << 3) & 0x11111111U) << strand;
    }
    std::uint64_t pairs[4];
    alignas(32) std::uint32_t words[8];
    store(all, words);
    std::memcpy(pairs, words, sizeof pairs);
    const std::uint64_t pair = pairs[0] | pairs[1] | pairs[2] | pairs[3];
    return {static_cast<std::uint32_t>(pair | pair >> 32), rows};
}

/// Calls `visit` with the words of a tile, two at a time.
template <class Visit>
HWY_INLINE void forEachPair(const std::uint32_t* tile, const Visit& visit) {
    for (int strand = 0; strand < kStrands; ++strand, tile += kStrandWords) {
        for (int word = 0; word + 1 < kStrandWordsPerTile; word += 2) {
            std::uint64_t pair = 0;
            std::memcpy(&pair, tile + word, sizeof pair);
            visit(pair);
        }
        visit(tile[kStrandWordsPerTile - 1]);
    }
}

std::uint64_t hash(const std::uint32_t* tile) {
    std::uint64_t total = 0;
    forEachPair(tile, [&](std::uint64_t pair) {
        total = std::rotl(total, 23) + (pair ^ pair >> 32) * 0x9E3779B97F4A7C15U;
    });
    return total;
}

int population(const std::uint32_t* tile) {
    std::size_t total = 0;
    forEachPair(tile, [&](std::uint64_t pair) { total += hwy::PopCount(pair); });
    return static_cast<int>(total);
}

TileKernels tileKernels() {
    return {step, addFootprint, extent, hash, population};
}

}  // namespace
}  // namespace vida::life::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "base/simd/supported_targets.hpp"

namespace vida::life::search {

HWY_EXPORT(tileKernels);

const std::vector<TileKernels>& supportedTileKernels() {
    static const auto kSupported = forSupportedTargets(HWY_DISPATCH_TABLE(tileKernels));
    return kSupported;
}

}  // namespace vida::life::search
#endif
