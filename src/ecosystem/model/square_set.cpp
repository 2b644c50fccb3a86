#include "ecosystem/model/square_set.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace vida::ecosystem {
namespace {

template <class Covers>
Footprint footprintOf(int range, Covers covers) {
    Footprint footprint{.range = range};
    for (int y = -range; y <= range; ++y)
        for (int x = -range; x <= range; ++x)
            if (covers(Square{x, y}))
                footprint.rows[y + kMaxSenseRange] |= Word{1} << (x + kMaxSenseRange);
    return footprint;
}

}  // namespace

Footprint Footprint::cone(int facing, int range) {
    return footprintOf(range, [&](Square offset) { return inCone(offset, facing, range); });
}

Footprint Footprint::disc(int radius) {
    return footprintOf(radius, [&](Square offset) { return inDisc(offset, radius); });
}

SquareSet::SquareSet(const Grid& grid)
    : grid_{grid},
      wordsPerRow_{static_cast<std::size_t>(grid.width + 2 * kMargin + 63) / 64},
      // The last word is only ever read, as the far half of a window.
      words_(wordsPerRow_ * (grid.height + 2 * kMargin) + 1) {}

void SquareSet::setBit(int x, int y, bool member) {
    Word& word = words_[rowStart(y) + (x + kMargin) / 64];
    const Word bit = Word{1} << (x + kMargin) % 64;
    word = member ? word | bit : word & ~bit;
}

void SquareSet::set(Square square, bool member) {
    const bool inland = square.x >= kMargin && square.x < grid_.width - kMargin &&
                        square.y >= kMargin && square.y < grid_.height - kMargin;
    if (inland || !grid_.wraps) return setBit(square.x, square.y, member);
    // A world narrower than the margin appears in it several times.
    const int left = (square.x + kMargin) % grid_.width - kMargin;
    const int top = (square.y + kMargin) % grid_.height - kMargin;
    for (int y = top; y < grid_.height + kMargin; y += grid_.height)
        for (int x = left; x < grid_.width + kMargin; x += grid_.width) setBit(x, y, member);
}

void SquareSet::clear() {
    std::fill(words_.begin(), words_.end(), 0);
}

std::optional<Square> SquareSet::nearest(Square from, int facing, const Footprint& first,
                                         const Footprint& second) const {
    constexpr int kRankPerDistance = 256;  // More than the tie-breaks add up to.
    constexpr int kNothing = std::numeric_limits<int>::max();
    const Square ahead = kDirections[facing];
    int bestRank = kNothing;
    Square best;
    const auto consider = [&](Square offset) {
        const bool toTheRight = ahead.x * offset.y > ahead.y * offset.x;
        const int rank = dot(offset, offset) * kRankPerDistance +
                         2 * (2 * kMaxSenseRange - dot(offset, ahead)) + (toTheRight ? 1 : 0);
        best = rank < bestRank ? offset : best;
        bestRank = std::min(rank, bestRank);
    };
    // A row's window starts at bit `from.x`, since the margin is as wide as the longest range.
    const Word* middle = &words_[rowStart(from.y) + from.x / 64];
    const auto stride = static_cast<std::ptrdiff_t>(wordsPerRow_);
    const int shift = from.x % 64;
    const auto foundIn = [&](int y) {
        const Word* row = middle + y * stride;
        return (row[0] >> shift | row[1] << 1 << (63 - shift)) &
               (first.rows[y + kMaxSenseRange] | second.rows[y + kMaxSenseRange]);
    };
    if ((foundIn(0) >> kMaxSenseRange & 1) != 0) return Square{};

    // Most rows hold nothing, so one pass with no branches first finds those that do.
    const int range = std::max(first.range, second.range);
    Word rows = 0;
    for (int y = -range; y <= range; ++y) rows = rows << 1 | (foundIn(y) != 0 ? 1 : 0);
    for (; rows != 0; rows &= rows - 1) {
        const int y = range - std::countr_zero(rows);
        const Word found = foundIn(y);
        if (const Word east = found >> kMaxSenseRange; east != 0)
            consider({std::countr_zero(east), y});
        if (const Word west = found << (64 - kMaxSenseRange); west != 0)
            consider({-1 - std::countl_zero(west), y});
    }
    if (bestRank == kNothing) return std::nullopt;
    return best;
}

}  // namespace vida::ecosystem
