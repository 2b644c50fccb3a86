#include "life/cells/shading.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace vida::life {
namespace {

constexpr Word kEachByte = 0x0101010101010101;

/// Each group of 2^Level bits replaced by how many of them are set.
template <int Level>
constexpr Word groupCounts(Word bits) {
    if (Level >= 1) bits -= bits >> 1 & 0x55 * kEachByte;
    if (Level >= 2) bits = (bits & 0x33 * kEachByte) + (bits >> 2 & 0x33 * kEachByte);
    if (Level >= 3) bits = (bits + (bits >> 4)) & 0x0f * kEachByte;
    return bits;
}

/// Blocks of up to 8 by 8 cells are counted in the bytes of a word, eight at a time.
template <int Level>
void shadeSmallBlocks(const Field& cells, Coord top, Coord word, Shade* out) {
    constexpr int kSide = 1 << Level;
    constexpr int kPerByte = 8 / kSide;
    static constexpr auto kShades = [] {
        std::array<Shade, kSide * kSide + 1> shades{};
        for (std::size_t count = 0; count < shades.size(); ++count)
            shades[count] = shadeOf(count, Level);
        return shades;
    }();
    std::array<Word, kPerByte> sums{};
    for (Coord y = top; y < std::min(top + kSide, cells.height()); ++y) {
        const Word counts = groupCounts<Level>(cells.occupied(y, word));
        for (int i = 0; i < kPerByte; ++i)
            sums[i] += counts >> i * kSide & lowBits(kSide) * kEachByte;
    }
    for (int byte = 0; byte < 8; ++byte)
        for (int i = 0; i < kPerByte; ++i) *out++ = kShades[sums[i] >> 8 * byte & 0xff];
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
    constexpr std::array kByLevel{shadeStates, shadeSmallBlocks<1>, shadeSmallBlocks<2>,
                                  shadeSmallBlocks<3>};
    const Coord side = Coord{1} << level;
    assert(ceilDiv(cells.height(), side) * blocksAcross <= std::ssize(shades));
    std::vector<Shade> row(std::max(blocksAcross, ceilDiv(cells.wordsPerRow() * kWordBits, side)));
    for (Coord top = 0; top < cells.height(); top += side) {
        if (level >= std::ssize(kByLevel))
            shadeLargeBlocks(cells, top, level, row);
        else
            for (Coord word = 0; word < cells.wordsPerRow(); ++word)
                kByLevel[level](cells, top, word, &row[word * kWordBits >> level]);
        std::copy_n(row.begin(), blocksAcross, shades.begin() + (top >> level) * blocksAcross);
    }
}

}  // namespace vida::life
