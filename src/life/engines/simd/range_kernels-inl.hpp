// The kernel of longer ranges. Part of kernels.cpp, which includes it once for each instruction
// set.

/// For each byte of cells, how many are alive up to each of the eight, and eight copies of the
/// total.
template <class T>
alignas(64) constexpr auto kByteSums = [] {
    std::array<std::array<T, 16>, 256> sums{};
    for (unsigned byte = 0; byte < sums.size(); ++byte) {
        for (unsigned cell = 0; cell < 8; ++cell) {
            sums[byte][cell] = static_cast<T>(std::popcount(byte & ((2U << cell) - 1)));
            sums[byte][8 + cell] = static_cast<T>(std::popcount(byte));
        }
    }
    return sums;
}();

/// Rows are summed this far ahead of need: reading sums just after they were written, in pieces of
/// another size, stalls the processor.
constexpr Coord kLag = 2;

template <class T>
using CountTag = hn::CappedTag<T, 32>;

/// Sums `count` bytes of cells from the left, and adds what is `above`.
template <class T>
HWY_INLINE void addRowSums(const std::uint8_t* bytes, Coord count, const T* above, T* sums) {
    const hn::CappedTag<T, 8> d;
    constexpr Coord kPieces = 8 / hn::MaxLanes(d);
    auto before = hn::Zero(d);
#pragma GCC unroll 2
    for (Coord i = 0; i < count; ++i) {
        const T* byteSums = kByteSums<T>[bytes[i]].data();
        for (Coord piece = 0; piece < kPieces; ++piece) {
            const Coord lane = piece * (8 / kPieces);
            const auto along = hn::Add(before, hn::Load(d, byteSums + lane));
            hn::Store(hn::Add(along, hn::LoadU(d, above + 8 * i + lane)), d, sums + 8 * i + lane);
        }
        before = hn::Add(before, hn::Load(d, byteSums + 8));
    }
}

/// Which of 64 counts lie in one of the intervals.
template <class T>
HWY_INLINE Word countsWithin(const T* counts, const std::vector<CountSet::Interval>& intervals) {
    const CountTag<T> d;
    const hn::RebindToSigned<CountTag<T>> signedTag;
    constexpr Coord kCountLanes = hn::MaxLanes(d);
    // Moving `low` to the least signed value leaves one comparison, of the kind x86 has.
    constexpr T kSign = std::numeric_limits<T>::max() / 2 + 1;
    Word inside = 0;
    for (const auto& interval : intervals) {
        const auto offset = hn::Set(d, static_cast<T>(kSign - interval.low));
        const auto top = hn::BitCast(
            signedTag, hn::Set(d, static_cast<T>(kSign + interval.high - interval.low)));
        Word outside = 0;
#pragma GCC unroll 8
        for (Coord x = 0; x < kWordBits; x += kCountLanes) {
            const auto moved = hn::BitCast(signedTag, hn::Add(hn::Load(d, counts + x), offset));
            Word bits = 0;
            hn::StoreMaskBits(signedTag, hn::Gt(moved, top),
                              reinterpret_cast<std::uint8_t*>(&bits));
            outside |= bits << x;
        }
        inside |= ~outside;
    }
    return inside;
}

/// Which of 64 cells are alive next.
template <class T>
HWY_INLINE Word livesOf(const RangeProgram& program, const T* counts, Word alive) {
    Word born = 0;
    Word survive = 0;
    if (program.fates.empty()) {
        born = countsWithin(counts, program.birth);
        survive = countsWithin(counts, program.survival);
    } else {
        for (Coord x = kWordBits - 1; x >= 0; --x) {
            const Word fate = program.fates[counts[x]];
            born = 2 * born + (fate & 1);
            survive = 2 * survive + (fate >> 1);
        }
    }
    return (born & ~alive) | (survive & alive);
}

/// Counts neighbours in lanes of type T. The sums overflow freely, and start from whatever was in
/// memory: only differences are used, and those are exact whenever a count fits.
template <class T>
class RangeCounter {
public:
    RangeCounter(const RangeProgram& program, Coord width, Scratch<T>& scratch)
        : program_{program},
          width_{width},
          margin_{ceilDiv(program.range + 1, 8) * 8},
          ringRows_{2 * program.range + 2 + kLag},
          pitch_{ceilDiv(width + 2 * margin_, kPad) * kPad + kPad} {
        const Coord rows = std::ssize(program.slopes) * ringRows_;
        counts_ = scratch.take(width + kPad + rows * pitch_);
        tables_ = counts_ + width + kPad;
    }

    /// Takes in row `y`, of which `word` is the first to be counted.
    void addRow(const RangeInput& from, Coord y, Coord word) {
        const auto* bytes =
            reinterpret_cast<const std::uint8_t*>(from.alive.row(y) + word) - margin_ / 8;
        newest_ = newest_ + 1 == ringRows_ ? 0 : newest_ + 1;
        for (int table = 0; table < std::ssize(program_.slopes); ++table)
            addRowSums(bytes, (width_ + 2 * margin_) / 8, row(table, 1) - program_.slopes[table],
                       row(table, 0));
    }

    /// Steps the row that lies `range + kLag` above the newest.
    void step(Coord /*y*/, const Word* alive, Word* next) {
        addBand<true>(program_.bands.front());
        for (std::size_t i = 1; i < program_.bands.size(); ++i) addBand<false>(program_.bands[i]);
        for (Coord word = 0; word < width_ / kWordBits; ++word)
            next[word] = livesOf(program_, counts_ + word * kWordBits, alive[word]);
    }

private:
    using Tag = CountTag<T>;
    static constexpr Coord kCountLanes = hn::MaxLanes(Tag{});
    /// Keeps rows aligned, and gives a sloping line somewhere to start.
    static constexpr Coord kPad = 32;

    [[nodiscard]] HWY_INLINE T* row(int table, Coord age) const {
        const Coord slot = newest_ >= age ? newest_ - age : newest_ - age + ringRows_;
        return tables_ + (table * ringRows_ + slot) * pitch_;
    }

    template <bool First>
    HWY_INLINE void addBand(const RangeProgram::Band& band) {
        const Tag d;
        std::array<const T*, 4> taps{};
        for (std::size_t i = 0; i < taps.size(); ++i)
            taps[i] = row(band[i].table, kLag + program_.range - band[i].dy) + margin_ + band[i].dx;
        T* counts = counts_;
        for (Coord x = 0, width = width_; x < width; x += kCountLanes) {
            auto sum = hn::Sub(hn::Add(hn::LoadU(d, taps[0] + x), hn::LoadU(d, taps[3] + x)),
                               hn::Add(hn::LoadU(d, taps[1] + x), hn::LoadU(d, taps[2] + x)));
            if constexpr (!First) sum = hn::Add(sum, hn::Load(d, counts + x));
            hn::Store(sum, d, counts + x);
        }
    }

    const RangeProgram& program_;
    Coord width_;
    Coord margin_;
    Coord ringRows_;
    Coord pitch_;
    Coord newest_ = 0;
    T* counts_ = nullptr;
    T* tables_ = nullptr;
};

#include "life/engines/simd/stencil_kernels-inl.hpp"

template <class Counter>
void sweepRange(Counter counter, const RangeInput& from, const Bitmap& to, const Rect& region,
                Coord range) {
    const Coord word = (region.x - from.alive.origin.x) / kWordBits;
    for (Coord y = region.y - 2 * range - kLag; y < region.bottom(); ++y) {
        // The last rows taken in are never used.
        counter.addRow(from, std::min(y + kLag, region.bottom() - 1) + range, word);
        if (y >= region.y) counter.step(y, from.alive.row(y) + word, to.row(y) + word);
    }
}

template <class T>
void stepRangeWith(const RangeInput& from, const Bitmap& to, const Rect& region,
                   const RangeProgram& program, Scratch<T>& scratch) {
    if (program.stencil)
        sweepRange(StencilCounter<T>{program, region.width, scratch}, from, to, region,
                   program.range);
    else
        sweepRange(RangeCounter<T>{program, region.width, scratch}, from, to, region,
                   program.range);
}

void stepRange(const RangeInput& from, const Bitmap& to, const Rect& region,
               const RangeProgram& program, KernelScratch& scratch) {
    const bool multiplies = program.stencil && program.stencil->multiplies();
    if (program.highestCount <= std::numeric_limits<std::uint8_t>::max() && !multiplies)
        stepRangeWith(from, to, region, program, scratch.byteSums);
    else if (program.highestCount <= std::numeric_limits<std::uint16_t>::max())
        stepRangeWith(from, to, region, program, scratch.shortSums);
    else
        stepRangeWith(from, to, region, program, scratch.longSums);
}
