#include "life/cells/shading.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstring>
#include <vector>

#include "life/cells/group_counts.hpp"

namespace vida::life {
namespace {

/// Each byte of the low half of a word, moved to the even bytes.
constexpr Word spreadBytes(Word bytes) {
    bytes &= 0xffffffff;
    bytes = (bytes | bytes << 16) & 0x0000ffff0000ffff;
    return (bytes | bytes << 8) & 0x00ff00ff00ff00ff;
}

/// Two words' bytes in turn.
constexpr std::array<Word, 2> wovenBytes(Word even, Word odd) {
    return {spreadBytes(even) | spreadBytes(odd) << 8,
            spreadBytes(even >> 32) | spreadBytes(odd >> 32) << 8};
}

/// Blocks of up to 8 by 8 cells are counted and shaded in the bytes of a word, eight at a time.
/// `rows` are a block's height of rows, of a bit for each cell that is not dead.
template <int Level>
void shadeSmallBlocks(const Word* rows, Coord words, Shade* out) {
    static_assert(std::endian::native == std::endian::little);
    constexpr int kSide = 1 << Level;
    constexpr int kPerByte = 8 / kSide;
    for (Coord word = 0; word < words; ++word, out += kWordBits / kSide) {
        std::array<Word, kPerByte> shades{};
#pragma GCC unroll 8
        for (Coord y = 0; y < kSide; ++y) {
            const Word counts = groupCounts<Level>(rows[y * words + word]);
#pragma GCC unroll 4
            for (int i = 0; i < kPerByte; ++i)
                shades[i] += counts >> i * kSide & lowBits(kSide) * kEachByte;
        }
        // shadeOf comes to 256ths, less one for a full block. That also takes back its carry.
#pragma GCC unroll 4
        for (Word& sums : shades)
            sums = (sums << (8 - 2 * Level)) - (sums >> 2 * Level & kEachByte);
        if constexpr (Level == 2) {
            shades = wovenBytes(shades[0], shades[1]);
        } else if constexpr (Level == 1) {
            const auto even = wovenBytes(shades[0], shades[2]);
            const auto odd = wovenBytes(shades[1], shades[3]);
            const auto first = wovenBytes(even[0], odd[0]);
            const auto second = wovenBytes(even[1], odd[1]);
            shades = {first[0], first[1], second[0], second[1]};
        }
        std::memcpy(out, shades.data(), sizeof shades);
    }
}

/// `count` rows from `top`, of a bit for each cell that is not dead; in `spare` if need be.
const Word* occupiedRows(const Field& cells, Coord top, Coord count, std::vector<Word>& spare) {
    if (cells.planes() == 1 && top + count <= cells.height()) return cells.row(top);
    const Coord words = cells.wordsPerRow();
    spare.assign(count * words, 0);
    for (Coord y = top; y < std::min(top + count, cells.height()); ++y)
        for (Coord word = 0; word < words; ++word)
            spare[(y - top) * words + word] = cells.occupied(y, word);
    return spare.data();
}

void shadeStates(const Field& cells, Coord y, Coord word, Shade* out) {
    std::fill_n(out, kWordBits, 0);
    for (int plane = 0; plane < cells.planes(); ++plane)
        for (Word bits = cells.row(y, plane)[word]; bits != 0; bits &= bits - 1)
            out[std::countr_zero(bits)] |= 1U << plane;
}

void shadeLargeBlocks(const Field& cells, Coord top, int level, std::span<Shade> out) {
    std::vector<std::uint64_t> counts(out.size());
    constexpr Word kEachPair = 0x0001000100010001;
    const Coord bottom = std::min(top + (Coord{1} << level), cells.height());
    for (Coord first = top; first < bottom; first += 16) {
        for (Coord word = 0; word < cells.wordsPerRow(); ++word) {
            Word bytes = 0;  // 16 rows of 8 cells cannot overflow a byte.
            for (Coord y = first; y < std::min(first + 16, bottom); ++y)
                bytes += groupCounts<3>(cells.occupied(y, word));
            const Word pairs = (bytes & 0xff * kEachPair) + (bytes >> 8 & 0xff * kEachPair);
            for (int i = 0; i < 4; ++i)
                counts[(word * kWordBits + 16 * i) >> level] += pairs >> 16 * i & 0xffff;
        }
    }
    std::ranges::transform(counts, out.begin(),
                           [level](std::uint64_t count) { return shadeOf(count, level); });
}

}  // namespace

void shadeField(const Field& cells, int level, Coord blocksAcross, std::span<Shade> shades) {
    constexpr std::array kByLevel{shadeSmallBlocks<1>, shadeSmallBlocks<2>, shadeSmallBlocks<3>};
    const Coord side = Coord{1} << level;
    assert(ceilDiv(cells.height(), side) * blocksAcross <= std::ssize(shades));
    std::vector<Shade> row(std::max(blocksAcross, ceilDiv(cells.wordsPerRow() * kWordBits, side)));
    std::vector<Word> spare;
    for (Coord top = 0; top < cells.height(); top += side) {
        if (level > std::ssize(kByLevel))
            shadeLargeBlocks(cells, top, level, row);
        else if (level > 0)
            kByLevel[level - 1](occupiedRows(cells, top, side, spare), cells.wordsPerRow(),
                                row.data());
        else
            for (Coord word = 0; word < cells.wordsPerRow(); ++word)
                shadeStates(cells, top, word, &row[word * kWordBits]);
        std::copy_n(row.begin(), blocksAcross, shades.begin() + (top >> level) * blocksAcross);
    }
}

}  // namespace vida::life
