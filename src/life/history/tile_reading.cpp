#include "life/history/tile_reading.hpp"

#include <algorithm>

#include "life/history/lanes.hpp"

namespace vida::life {
namespace {

constexpr int kPastBits = 32;

static_assert(TilePast::kWords % Lanes::kWords == 0);

/// Some words of each plane of a tile, numbered as the bits of a cell's past are.
class PastLanes {
public:
    PastLanes(const TilePast& past, HistoryKind kind) {
        static const TilePast::Plane kDead{};
        planes_.fill(kDead.data());
        int bit = 0;
        for (; bit < depthOf(kind); ++bit) planes_[bit] = past.generation(bit).data();
        for (const TilePast::Plane& plane : past.ages()) planes_[bit++] = plane.data();
        used_ = bit;
    }
    void moveTo(std::size_t word) {
        word_ = word;
        // There are more planes than the processor will follow by itself.
        constexpr std::size_t kAhead = 3 * Lanes::kWords;
        if (word + kAhead >= TilePast::kWords) return;
        for (int bit = 0; bit < used_; ++bit) __builtin_prefetch(planes_[bit] + word + kAhead);
    }
    Lanes operator[](int bit) const { return Lanes::load(planes_[bit] + word_); }

private:
    std::array<const Word*, kPastBits> planes_{};
    int used_ = 0;
    std::size_t word_ = 0;
};

using KindLanes = std::array<Lanes, 4>;

Lanes everAlive(const PastLanes& past, int from, int to) {
    Lanes cells;
    for (int ago = from; ago < to; ++ago) cells = cells | past[ago];
    return cells;
}

KindLanes kindsByAge(const PastLanes& past) {
    const Lanes four = past[0] & past[1] & past[2] & past[3];
    Lanes always = four;
    for (int ago = 4; ago < kAgeSpan; ++ago) always = always & past[ago];
    const Lanes old = always & everAlive(past, kAgeSpan + 3, kAgeSpan + kAgeBits);
    return {past[0] - four, four - always, always - old, old};
}

KindLanes kindsByTrail(const PastLanes& past) {
    const Lanes fresh = everAlive(past, 0, 4);
    const Lanes fading = fresh | everAlive(past, 4, 12);
    return {past[0], fresh - past[0], fading - fresh, everAlive(past, 12, kPastBits) - fading};
}

KindLanes kindsByHeat(const PastLanes& past, int known) {
    std::array<Lanes, 4> changes;
    for (int ago = 1; ago < known; ++ago) {
        Lanes carry = past[ago] ^ past[ago - 1];
#pragma GCC unroll 4
        for (Lanes& bit : changes) {
            bit = bit ^ carry;
            carry = carry - bit;
        }
    }
    const Lanes few = changes[0] | changes[1];
    const Lanes many = changes[2] | changes[3];
    return {past[0] - (few | many), few - many, changes[2] - changes[3], changes[3]};
}

KindLanes kindsByPeriod(const PastLanes& past, int known) {
    KindLanes kinds;
    Lanes left = everAlive(past, 0, 3);
    for (int period = 1; period <= 3 && 2 * period <= known; ++period) {
        Lanes differ;
        for (int ago = period; ago < known; ++ago)
            differ = differ | (past[ago] ^ past[ago - period]);
        kinds[period - 1] = left - differ;
        left = left & differ;
    }
    kinds[3] = left & past[0];
    return kinds;
}

/// Transposes the two 32 by 32 squares of bits that lie side by side in each lane.
void transpose(std::array<Lanes, kPastBits>& rows) {
    Word mask = 0x0000ffff0000ffff;
    for (int half = 16; half > 0; half /= 2, mask ^= mask << half) {
        for (int row = 0; row < kPastBits; row = (row + half + 1) & ~half) {
            const Lanes swapped = (rows[row] >> half ^ rows[row + half]) & Lanes::repeating(mask);
            rows[row] = rows[row] ^ swapped << half;
            rows[row + half] = rows[row + half] ^ swapped;
        }
    }
}

}  // namespace

[[gnu::flatten]] void gatherPasts(const TilePast& past, HistoryKind kind, const Rect& part,
                                  std::uint32_t* out, Coord rowLength) {
    PastLanes lanes{past, kind};
    std::array<Lanes, kPastBits> bits;
    std::array<std::uint32_t, TilePast::kSize.width> cells{};
    for (Coord y = part.y; y < part.bottom(); ++y, out += rowLength) {
        // A row is a little shorter than the lanes, which must not run off the end of a plane.
        const std::size_t start = y * TilePast::kRowWords;
        const std::size_t first = std::min(start, TilePast::kWords - Lanes::kWords);
        lanes.moveTo(first);
        for (int bit = 0; bit < kPastBits; ++bit) bits[bit] = lanes[bit];
        transpose(bits);
        for (int x = 0; x < kPastBits; ++x) {
            std::array<Word, Lanes::kWords> pairs{};
            bits[x].store(pairs.data());
            for (Coord word = part.x / kWordBits; word * kWordBits < part.right(); ++word) {
                const Word pair = pairs[start - first + word];
                cells[word * kWordBits + x] = static_cast<std::uint32_t>(pair);
                cells[word * kWordBits + x + kPastBits] = static_cast<std::uint32_t>(pair >> 32);
            }
        }
        std::copy_n(&cells[part.x], part.width, out);
    }
}

// Flattened, so that the lanes stay in registers.
[[gnu::flatten]] void sortCells(const TilePast& past, HistoryKind kind, int known,
                                CellKinds& kinds) {
    for (Field& cells : kinds)
        if (cells.size() != TilePast::kSize) cells = Field{TilePast::kSize};
    PastLanes lanes{past, kind};
    for (std::size_t word = 0; word < TilePast::kWords; word += Lanes::kWords) {
        lanes.moveTo(word);
        const KindLanes sorted = kind == HistoryKind::Age      ? kindsByAge(lanes)
                                 : kind == HistoryKind::Trails ? kindsByTrail(lanes)
                                 : kind == HistoryKind::Heat   ? kindsByHeat(lanes, known)
                                                               : kindsByPeriod(lanes, known);
        for (std::size_t each = 0; each < kinds.size(); ++each)
            sorted[each].store(kinds[each].row(0) + word);
    }
}

}  // namespace vida::life
