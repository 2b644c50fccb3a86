// Highway includes this file once for each instruction set.
#include "life/engines/simd/woven/weave_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/simd/disabled_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/simd/woven/weave_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vida::life::simd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

/// With no shuffle to use, a cell at a time.
template <bool ToWoven>
void convert(Weave weave, const RowPairs& rows) {
    for (Coord y = 0; y < rows.rows; ++y) {
        const Word* from = rows.from + y * rows.fromWords;
        Word* to = rows.to + y * rows.toWords;
        std::fill_n(to, weave.words(), 0);
        for (Coord x = 0; x < weave.cells(); ++x) {
            const Coord woven = x % weave.phases * weave.phaseWords * kWordBits + x / weave.phases;
            const Coord target = ToWoven ? woven : x;
            to[target / kWordBits] |= readBits(from, ToWoven ? x : woven, 1) << target % kWordBits;
        }
    }
}

#else

// Shuffles work within blocks of 128 bits. The same block of every phase comes from one run of the
// plain row, so each run is loaded into one block of as many vectors. Think of a cell's place there
// as a number made of its vector, its byte and its bit. Each round below rotates that number's
// digits, or some of them, until the lowest digits of x have become the vector.
constexpr Coord kBlockWords = 2;

template <class D>
HWY_INLINE hn::Vec<D> loadBlocks(D d, const Word* first, Coord stride) {
    if constexpr (hn::MaxLanes(D{}) == kBlockWords) {
        return hn::Load(d, first);
    } else {
        constexpr hn::Half<D> kHalf;
        constexpr Coord kBlocks = hn::MaxLanes(kHalf) / kBlockWords;
        return hn::Combine(d, loadBlocks(kHalf, first + kBlocks * stride, stride),
                           loadBlocks(kHalf, first, stride));
    }
}

template <class D>
HWY_INLINE void storeBlocks(hn::Vec<D> bits, D d, Word* first, Coord stride) {
    if constexpr (hn::MaxLanes(D{}) == kBlockWords) {
        hn::Store(bits, d, first);
    } else {
        constexpr hn::Half<D> kHalf;
        constexpr Coord kBlocks = hn::MaxLanes(kHalf) / kBlockWords;
        storeBlocks(hn::LowerHalf(kHalf, bits), kHalf, first, stride);
        storeBlocks(hn::UpperHalf(kHalf, bits), kHalf, first + kBlocks * stride, stride);
    }
}

template <class D, int Phases>
struct Vectors {
    static constexpr int kHalf = Phases / 2;

    HWY_INLINE void interleaveBytes() {
        constexpr hn::Repartition<std::uint8_t, D> kBytes;
        const Vectors old = *this;
#pragma GCC unroll 8
        for (int i = 0; i < kHalf; ++i) {
            const auto a = hn::BitCast(kBytes, old.each[i]);
            const auto b = hn::BitCast(kBytes, old.each[i + kHalf]);
            each[2 * i] = hn::BitCast(D{}, hn::InterleaveLower(kBytes, a, b));
            each[2 * i + 1] = hn::BitCast(D{}, hn::InterleaveUpper(kBytes, a, b));
        }
    }

    /// Pairs of vectors swap every other run of `Run` bits. `ToWoven` undoes its opposite.
    template <int Run, bool ToWoven>
    HWY_INLINE void swapRuns() {
        const auto lowRuns = hn::Set(D{}, ~Word{0} / ((Word{1} << Run) + 1));
        const Vectors old = *this;
#pragma GCC unroll 8
        for (int i = 0; i < kHalf; ++i) {
            const auto a = old.each[ToWoven ? i : 2 * i];
            const auto b = old.each[ToWoven ? i + kHalf : 2 * i + 1];
            const auto differ = hn::And(hn::Xor(hn::ShiftRight<Run>(a), b), lowRuns);
            each[ToWoven ? 2 * i : i] = hn::Xor(a, hn::ShiftLeft<Run>(differ));
            each[ToWoven ? 2 * i + 1 : i + kHalf] = hn::Xor(b, differ);
        }
    }

    /// `plain` and `woven` point at the part that one vector covers.
    HWY_INLINE void weave(const Word* plain, Word* woven, Coord phaseWords) {
#pragma GCC unroll 16
        for (int i = 0; i < Phases; ++i)
            each[i] = loadBlocks(D{}, plain + i * kBlockWords, Phases * kBlockWords);
#pragma GCC unroll 4
        for (int bytes = 1; bytes < 8 * kBlockWords; bytes *= 2) interleaveBytes();
        swapRuns<4, true>();
        swapRuns<2, true>();
        swapRuns<1, true>();
#pragma GCC unroll 16
        for (int i = 0; i < Phases; ++i) hn::Store(each[i], D{}, woven + i * phaseWords);
    }

    HWY_INLINE void unweave(const Word* woven, Word* plain, Coord phaseWords) {
#pragma GCC unroll 16
        for (int i = 0; i < Phases; ++i) each[i] = hn::Load(D{}, woven + i * phaseWords);
        swapRuns<1, false>();
        swapRuns<2, false>();
        swapRuns<4, false>();
#pragma GCC unroll 4
        for (int vectors = 1; vectors < Phases; vectors *= 2) interleaveBytes();
#pragma GCC unroll 16
        for (int i = 0; i < Phases; ++i)
            storeBlocks(each[i], D{}, plain + i * kBlockWords, Phases * kBlockWords);
    }

    hn::Vec<D> each[Phases];
};

template <bool ToWoven, int Phases, Coord PhaseWords>
void convertRows(RowPairs rows) {
    using D = hn::CappedTag<Word, PhaseWords>;
    for (; rows.rows > 0; --rows.rows, rows.from += rows.fromWords, rows.to += rows.toWords) {
        for (Coord word = 0; word < PhaseWords; word += hn::MaxLanes(D{})) {
            Vectors<D, Phases> vectors;
            if constexpr (ToWoven)
                vectors.weave(rows.from + word * Phases, rows.to + word, PhaseWords);
            else
                vectors.unweave(rows.from + word, rows.to + word * Phases, PhaseWords);
        }
    }
}

template <bool ToWoven, Coord PhaseWords>
constexpr std::array kByPhases{
    convertRows<ToWoven, 1, PhaseWords>, convertRows<ToWoven, 2, PhaseWords>,
    convertRows<ToWoven, 4, PhaseWords>, convertRows<ToWoven, 8, PhaseWords>,
    convertRows<ToWoven, kMostPhases, PhaseWords>};

template <bool ToWoven>
void convert(Weave weave, const RowPairs& rows) {
    const auto& byPhases = weave.phaseWords == 4 ? kByPhases<ToWoven, 4> : kByPhases<ToWoven, 8>;
    byPhases[std::countr_zero(static_cast<unsigned>(weave.phases))](rows);
}

#endif

void markDifferences(Weave weave, const Word* a, const Word* b, Coord rows, Coord rowWords,
                     Word* line) {
    constexpr hn::CappedTag<Word, 8> kTag;
    for (Coord word = 0; word < weave.words(); word += hn::MaxLanes(kTag)) {
        auto differ = hn::Load(kTag, line + word);
#pragma GCC unroll 4
        for (Coord i = word; i < rows * rowWords; i += rowWords)
            differ = hn::Or(differ, hn::Xor(hn::Load(kTag, a + i), hn::Load(kTag, b + i)));
        hn::Store(differ, kTag, line + word);
    }
}

WeaveKernels weaveKernels() {
    return {hwy::TargetName(HWY_TARGET), convert<true>, convert<false>, markDifferences};
}

}  // namespace
}  // namespace vida::life::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "base/simd/supported_targets.hpp"

namespace vida::life::simd {

HWY_EXPORT(weaveKernels);

std::vector<WeaveKernels> supportedWeaveKernels() {
    return forSupportedTargets(HWY_DISPATCH_TABLE(weaveKernels));
}

}  // namespace vida::life::simd
#endif
