#include "life/render/recent_bits.hpp"

#include <algorithm>

namespace vida::life {
namespace {

constexpr int kPastBits = 32;

/// A few words worked on together, which compilers turn into vector instructions.
struct Lanes {
    static constexpr Coord kWords = 8;
    std::array<Word, kWords> words{};

    template <class Operation>
    friend Lanes combined(const Lanes& a, const Lanes& b, Operation operation) {
        Lanes result;
#pragma GCC unroll 8
        for (Coord i = 0; i < kWords; ++i) result.words[i] = operation(a.words[i], b.words[i]);
        return result;
    }
    friend Lanes operator&(const Lanes& a, const Lanes& b) {
        return combined(a, b, std::bit_and{});
    }
    friend Lanes operator|(const Lanes& a, const Lanes& b) {
        return combined(a, b, std::bit_or{});
    }
    friend Lanes operator^(const Lanes& a, const Lanes& b) {
        return combined(a, b, std::bit_xor{});
    }
    /// The cells of `a` that are not in `b`.
    friend Lanes operator-(const Lanes& a, const Lanes& b) {
        return combined(a, b, [](Word x, Word y) { return x & ~y; });
    }
};

/// Some cells' bits, as `gatherPasts` numbers them.
using PastLanes = std::array<Lanes, kPastBits>;
using KindLanes = std::array<Lanes, 4>;

/// Calls `visit(past, y, word, words)` for each run of words in `part`, counted from its corner.
template <class Visit>
void forEachRun(const RecentCells& recent, const Rect& part, Visit visit) {
    std::vector<std::pair<int, const Word*>> sources;
    for (const Field& bits : recent.generations())
        sources.emplace_back(sources.size(), bits.row(0));
    for (int plane = 0; plane < std::ssize(recent.agePlanes()); ++plane)
        sources.emplace_back(recent.depth() + plane, recent.agePlanes()[plane].row(0));

    const Coord stride = recent.generations().front().wordsPerRow();
    const Coord across = ceilDiv(part.width, kWordBits);
    PastLanes past;
    for (Coord y = 0; y < part.height; ++y) {
        for (Coord word = 0; word < across; word += Lanes::kWords) {
            const Coord words = std::min(Lanes::kWords, across - word);
            const Coord first = (part.y + y) * stride + part.x / kWordBits + word;
            for (const auto& [bit, source] : sources) {
                if (words == Lanes::kWords)
                    std::copy_n(source + first, Lanes::kWords, past[bit].words.begin());
                else
                    std::copy_n(source + first, words, past[bit].words.begin());
            }
            visit(past, y, word, words);
        }
    }
}

Lanes everAlive(const PastLanes& past, int from, int to) {
    Lanes cells;
    for (int ago = from; ago < to; ++ago) cells = cells | past[ago];
    return cells;
}

KindLanes kindsByAge(const PastLanes& past, int depth) {
    const Lanes four = past[0] & past[1] & past[2] & past[3];
    Lanes always = four;
    for (int ago = 4; ago < depth; ++ago) always = always & past[ago];
    const Lanes old = always & everAlive(past, depth + 3, depth + RecentCells::kAgePlanes);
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
void transpose(PastLanes& rows) {
    Word mask = 0x0000ffff0000ffff;
    for (int half = 16; half > 0; half /= 2, mask ^= mask << half) {
        for (int row = 0; row < kPastBits; row = (row + half + 1) & ~half) {
            const Lanes swapped = combined(rows[row], rows[row + half], [=](Word low, Word high) {
                return (low >> half ^ high) & mask;
            });
            rows[row] = combined(rows[row], swapped, [=](Word a, Word b) { return a ^ b << half; });
            rows[row + half] = rows[row + half] ^ swapped;
        }
    }
}

}  // namespace

void gatherPasts(const RecentCells& recent, const Rect& part, std::vector<std::uint32_t>& pasts) {
    const Coord across = ceilDiv(part.width, kWordBits);
    pasts.resize(across * kWordBits * part.height);
    forEachRun(recent, part, [&](PastLanes past, Coord y, Coord word, Coord words) {
        transpose(past);
        std::uint32_t* out = &pasts[(y * across + word) * kWordBits];
        for (Coord lane = 0; lane < words; ++lane, out += kWordBits) {
            for (int x = 0; x < kPastBits; ++x) {
                out[x] = static_cast<std::uint32_t>(past[x].words[lane]);
                out[x + kPastBits] = static_cast<std::uint32_t>(past[x].words[lane] >> kPastBits);
            }
        }
    });
}

RecentKinds sortCells(const RecentCells& recent, const Rect& part) {
    using view::Colouring;
    RecentKinds kinds;
    for (Field& cells : kinds)
        cells = Field{{ceilDiv(part.width, kWordBits) * kWordBits, part.height}};
    const Colouring colouring = recent.colouring();
    const int depth = recent.depth();
    const auto known = static_cast<int>(recent.generations().size());
    forEachRun(recent, part, [&](const PastLanes& past, Coord y, Coord word, Coord words) {
        const KindLanes sorted = colouring == Colouring::Age      ? kindsByAge(past, depth)
                                 : colouring == Colouring::Trails ? kindsByTrail(past)
                                 : colouring == Colouring::Heat   ? kindsByHeat(past, known)
                                                                  : kindsByPeriod(past, known);
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            std::copy_n(sorted[kind].words.begin(), words, kinds[kind].row(y) + word);
    });
    return kinds;
}

}  // namespace vida::life
