// The columns of the depth view, from a history in main memory.
#include <algorithm>
#include <array>
#include <cassert>

#include "life/history/tiled_history.hpp"

namespace vida::life {
namespace {

/// A word of cells in each generation, or the generations of each of those cells.
using BitSquare = std::array<Word, kColumnDepth>;
static_assert(kColumnDepth == kWordBits);

void transposeSquare(BitSquare& rows) {
    Word mask = lowBits(32);
    for (int half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (int row = 0; row < kColumnDepth; row = (row + half + 1) & ~half) {
            const Word swapped = (rows[row] >> half ^ rows[row + half]) & mask;
            rows[row] ^= swapped << half;
            rows[row + half] ^= swapped;
        }
    }
}

using RowOfSquares = std::array<BitSquare, TilePast::kRowWords>;

/// The cells that count in one row of blocks, with the rows of each block laid over each other.
RowOfSquares overlayRows(const TilePast& tile, Coord blockRow, int levels, int known) {
    constexpr Coord kWords = TilePast::kRowWords;
    const Coord side = Coord{1} << levels;
    const Word corners = ~Word{0} / lowBits(side);
    const Coord first = blockRow * side * kWords;
    const Word compares = levels > kMostLevelsOfWholeColumns ? ~Word{0} : 0;
    RowOfSquares squares{};
    std::array<Word, kWords> anyNews{};
    for (int ago = 0; ago < known; ++ago) {
        const Word* cells = &tile.generation(ago)[first];
        const Word* other = &tile.generation(comparedGeneration(ago, known))[first];
        std::array<Word, kWords> row{};
        // A tile at rest gives the same plane for both, and so has no news.
        for (Coord y = 0; y < side && (cells != other || compares == 0); ++y)
            for (Coord word = 0; word < kWords; ++word)
                row[word] |= cells[y * kWords + word] & ~(other[y * kWords + word] & compares);
        for (Coord word = 0; word < kWords; ++word) {
            squares[word][ago] = row[word] | (cells[word] & corners);
            anyNews[word] |= row[word];
        }
    }
    // In a large block the last bit says instead whether anything was born in it. Else one that
    // keeps changing, and so is solid throughout, could not be told from a still life.
    for (Coord word = 0; word < kWords && compares != 0; ++word)
        squares[word].back() = anyNews[word];
    return squares;
}

}  // namespace

void TiledHistory::describeColumns(const Viewport& viewport, std::span<Column> columns) const {
    const int levels = viewport.level - request().region.level;
    assert(request().kind == HistoryKind::Depth && levels <= kMostLevelsOfColumns);
    std::ranges::fill(columns, 0);
    const Point way = viewport.corner - anchor();
    const Rect seen = Rect::at({way.x >> viewport.level, way.y >> viewport.level}, viewport.blocks);
    forEachIndex([&](std::size_t index, unsigned /*thread*/) {
        const Point corner = cornerOf(index);
        const Rect own{corner.x >> levels, corner.y >> levels, TilePast::kSize.width >> levels,
                       TilePast::kSize.height >> levels};
        const Rect part = own.intersection(seen);
        if (!tiles_[index] || part.empty()) return;
        tiles_[index]->sleepUntil(clock_, false);
        for (Coord y = part.y; y < part.bottom(); ++y) {
            RowOfSquares squares = overlayRows(*tiles_[index], y - own.y, levels, known());
            for (Coord word = 0; word < TilePast::kRowWords; ++word) {
                const Coord first = own.x + (word * kWordBits >> levels);
                const Rect blocks = part.intersection({first, y, kWordBits >> levels, 1});
                if (blocks.empty() || squares[word] == BitSquare{}) continue;
                transposeSquare(squares[word]);
                Column* out = &columns[(y - seen.y) * seen.width + blocks.x - seen.x];
                for (Coord x = 0; x < blocks.width << levels; ++x)
                    out[x >> levels] |= squares[word][((blocks.x - first) << levels) + x];
            }
        }
    });
}

}  // namespace vida::life
