#include "life/cells/soup.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace vida::life {
namespace {

/// The constants are those of Chris Wellons's lowbias32.
constexpr std::uint32_t mix32(std::uint32_t x) {
    x = (x ^ x >> 16) * 0x7feb352dU;
    x = (x ^ x >> 15) * 0x846ca68bU;
    return x ^ x >> 16;
}

/// 32 cells at once. Each round halves the chance of a live cell and adds a half if that bit of
/// the threshold is set, so the rounds below its lowest set bit can be left out.
std::uint32_t soupWord(std::uint32_t rowKey, std::uint32_t columnKey, std::uint32_t threshold) {
    if (threshold >> Soup::kDensityBits != 0) return ~0U;
    std::uint32_t cells = 0;
    for (int bit = std::countr_zero(threshold); bit < Soup::kDensityBits; ++bit) {
        const std::uint32_t noise = mix32(mix32(rowKey + bit * 0x9e3779b9U) ^ columnKey);
        cells = (threshold >> bit & 1) != 0 ? cells | noise : cells & noise;
    }
    return cells;
}

}  // namespace

std::uint32_t Soup::threshold() const {
    return static_cast<std::uint32_t>(
        std::lround(std::ldexp(std::clamp(density, 0.0, 1.0), kDensityBits)));
}

Field Soup::field(const Rect& part) const {
    assert(part.x >= 0 && part.y >= 0);
    const std::uint32_t level = threshold();
    const std::uint64_t keys = key();
    const Coord firstWord = part.x / kWordBits;
    std::vector<Word> row(ceilDiv(part.right(), kWordBits) - firstWord);
    std::vector<std::uint32_t> columnKeys(2 * row.size());
    for (std::size_t i = 0; i < columnKeys.size(); ++i)
        columnKeys[i] = mix32(static_cast<std::uint32_t>(2 * firstWord + i) ^
                              static_cast<std::uint32_t>(keys >> 32));

    Field result{part.size()};
    for (Coord y = 0; y < part.height; ++y) {
        const std::uint32_t rowKey =
            mix32(static_cast<std::uint32_t>(part.y + y) ^ static_cast<std::uint32_t>(keys));
        for (std::size_t i = 0; i < row.size(); ++i)
            row[i] = soupWord(rowKey, columnKeys[2 * i], level) |
                     Word{soupWord(rowKey, columnKeys[2 * i + 1], level)} << 32;
        copyBits(result.row(y), 0, row.data(), part.x % kWordBits, part.width);
    }
    return result;
}

}  // namespace vida::life
