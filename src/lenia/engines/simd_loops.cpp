// Highway includes this file once for each instruction set.
#include "lenia/engines/simd_loops.hpp"

#include <algorithm>

#include "base/simd/disabled_targets.hpp"
#include "lenia/model/field.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lenia/engines/simd_loops.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// This builds on those.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace vida::lenia::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, 16>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag kFloats;
constexpr Coord kLanes = hn::MaxLanes(kFloats);
constexpr Coord kColumns = 4 * kLanes;

HWY_INLINE Floats all(double value) {
    return hn::Set(kFloats, static_cast<float>(value));
}
HWY_INLINE Floats load(const float* from) {
    return hn::LoadU(kFloats, from);
}
HWY_INLINE void store(Floats values, float* to) {
    hn::StoreU(values, kFloats, to);
}

/// Four vectors side by side. Two of these keep a processor's multipliers busy.
struct Sums {
    Floats a, b, c, d;

    HWY_INLINE void addProducts(Floats weight, const float* cells) {
        a = hn::MulAdd(weight, load(cells), a);
        b = hn::MulAdd(weight, load(cells + kLanes), b);
        c = hn::MulAdd(weight, load(cells + 2 * kLanes), c);
        d = hn::MulAdd(weight, load(cells + 3 * kLanes), d);
    }
    HWY_INLINE void addTo(float* row) const {
        store(load(row) + a, row);
        store(load(row + kLanes) + b, row + kLanes);
        store(load(row + 2 * kLanes) + c, row + 2 * kLanes);
        store(load(row + 3 * kLanes) + d, row + 3 * kLanes);
    }
};

HWY_INLINE Sums noSums() {
    return {all(0), all(0), all(0), all(0)};
}

HWY_INLINE bool isBlank(const float* cells, Coord count) {
    Floats any = load(cells + count - kLanes);
    for (Coord x = 0; x + kLanes < count; x += kLanes) any = hn::Or(any, load(cells + x));
    return hn::AllTrue(kFloats, any == all(0));
}

/// Row i of `folded` gets the sum of the cells i to the left and i to the right.
HWY_INLINE void fold(const float* HWY_RESTRICT cells, Coord reach, float* HWY_RESTRICT folded) {
    for (Coord x = 0; x < kColumns; x += kLanes) store(load(cells + x), folded + x);
    for (Coord i = 1; i <= reach; ++i) {
        const float* left = cells - i;
        const float* right = cells + i;
        const Sums both{load(left) + load(right), load(left + kLanes) + load(right + kLanes),
                        load(left + 2 * kLanes) + load(right + 2 * kLanes),
                        load(left + 3 * kLanes) + load(right + 3 * kLanes)};
        float* row = folded + i * kColumns;
        store(both.a, row);
        store(both.b, row + kLanes);
        store(both.c, row + 2 * kLanes);
        store(both.d, row + 3 * kLanes);
    }
}

/// A stencil mirrors in both axes, so it takes only a quarter of its multiplications. Cells at the
/// same distance left and right are added first. Those sums times row j of the weights then go to
/// both the row j above and the row j below.
void average(const Plan::Term& term, CellRows source, Size block, float* averages) {
    const Coord reach = term.reach;
    const Coord height = block.height;
    HWY_ALIGN float folded[(static_cast<Coord>(kMaxRadius) + 1) * kColumns];
    std::fill_n(averages, height * kTileSide, 0.0F);
    for (Coord x = 0; x < block.width; x += kColumns) {
        for (Coord y = -reach; y < height + reach; ++y) {
            const float* cells = source.first + y * source.rowLength + x;
            if (isBlank(cells - reach, kColumns + 2 * reach)) continue;
            fold(cells, reach, folded);
            // A row outside the block reaches it only with its farther weights.
            for (Coord j = std::max({Coord{0}, -y, y - height + 1}); j <= reach; j += 2) {
                const float* nearWeights = &term.weights[j * (reach + 1)];
                const float* farWeights = nearWeights + reach + 1;
                const Coord length = std::max(term.lengths[j], term.lengths[j + 1]);
                Sums nearer = noSums();
                Sums farther = noSums();
                for (Coord i = 0; i < length; ++i) {
                    nearer.addProducts(hn::Set(kFloats, nearWeights[i]), folded + i * kColumns);
                    farther.addProducts(hn::Set(kFloats, farWeights[i]), folded + i * kColumns);
                }
                if (y + j < height) nearer.addTo(averages + (y + j) * kTileSide + x);
                if (j > 0 && y - j >= 0) nearer.addTo(averages + (y - j) * kTileSide + x);
                if (y + j + 1 < height) farther.addTo(averages + (y + j + 1) * kTileSide + x);
                if (y - j - 1 >= 0) farther.addTo(averages + (y - j - 1) * kTileSide + x);
            }
        }
    }
}

/// Beyond 30 either way makes no difference to a cell, and would lead to denormal numbers.
HWY_INLINE Floats boundedExp(Floats power) {
    return hn::Exp(kFloats, hn::Min(hn::Max(power, all(-30)), all(30)));
}

/// (growth + 1) / 2, at `away` sigmas from mu.
HWY_INLINE Floats bump(Growth growth, Floats away) {
    if (growth == Growth::Step) return hn::IfThenElseZero(hn::Abs(away) <= all(1), all(1));
    if (growth == Growth::Gaussian) return boundedExp(away * away * all(-0.5));
    const Floats root = hn::Max(hn::NegMulAdd(away * away, all(1.0 / 9), all(1)), all(0));
    return (root * root) * (root * root);
}

void grow(const Rule& rule, const Plan::Term& term, const float* averages, CellRows old, Size block,
          float* next) {
    const Growth growth = rule.growth;
    const bool asymptotic = rule.asymptotic;
    const Floats mu = all(term.mu);
    const Floats perSigma = all(1.0 / term.sigma);
    const Floats share = all(term.share);
    for (Coord y = 0; y < block.height; ++y) {
        for (Coord x = 0; x < block.width; x += kLanes) {
            const Coord at = y * kTileSide + x;
            const Floats aim = bump(growth, (load(averages + at) - mu) * perSigma);
            const Floats change =
                asymptotic ? aim - load(old.first + y * old.rowLength + x) : aim + aim - all(1);
            store(hn::MulAdd(share, change, load(next + at)), next + at);
        }
    }
}

HWY_INLINE Floats blend(Floats from, Floats to, Floats share) {
    return hn::MulAdd(to - from, share, from);
}

/// From 0 well below the edge to 1 well above it, as a ramp or as a logistic curve.
HWY_INLINE Floats rise(bool ramp, Floats above, double width) {
    if (ramp) return hn::Min(hn::Max(hn::MulAdd(above, all(1 / width), all(0.5)), all(0)), all(1));
    return all(1) / (all(1) + boundedExp(above * all(-4 / width)));
}

HWY_INLINE Floats between(const SmoothLife& rule, Floats ring, Floats low, Floats high) {
    const bool ramp = rule.mix == SmoothLife::Mix::Sharp;
    return rise(ramp, ring - low, rule.ringSoftness) * rise(ramp, high - ring, rule.ringSoftness);
}

HWY_INLINE Floats aimOf(const SmoothLife& rule, Floats disc, Floats ring) {
    const Floats alive = rule.mix == SmoothLife::Mix::Sharp
                             ? hn::IfThenElseZero(disc > all(0.5), all(1))
                             : rise(false, disc - all(0.5), rule.discSoftness);
    if (rule.mix == SmoothLife::Mix::Thresholds)
        return between(rule, ring, blend(all(rule.birthLow), all(rule.survivalLow), alive),
                       blend(all(rule.birthHigh), all(rule.survivalHigh), alive));
    return blend(between(rule, ring, all(rule.birthLow), all(rule.birthHigh)),
                 between(rule, ring, all(rule.survivalLow), all(rule.survivalHigh)), alive);
}

void stepSmoothLife(const Rule& rule, const float* disc, const float* ring, Size block,
                    float* cells) {
    const SmoothLife smooth = *rule.smoothLife;
    const Floats share = all(1 / rule.timeSteps);
    for (Coord y = 0; y < block.height; ++y) {
        for (Coord at = y * kTileSide; at < y * kTileSide + block.width; at += kLanes) {
            const Floats aim = aimOf(smooth, load(disc + at), load(ring + at));
            const Floats old = load(cells + at);
            const Floats change =
                smooth.mix == SmoothLife::Mix::Outcomes ? aim + aim - all(1) : aim - old;
            store(hn::MulAdd(share, change, old), cells + at);
        }
    }
}

void clip(Size block, float* cells) {
    for (Coord y = 0; y < block.height; ++y) {
        for (Coord at = y * kTileSide; at < y * kTileSide + block.width; at += kLanes) {
            const Floats value = load(cells + at);
            store(hn::IfThenElseZero(value >= all(kFaintest), hn::Min(value, all(1))), cells + at);
        }
    }
}

SimdLoops simdLoops() {
    return {hwy::TargetName(HWY_TARGET), kColumns, average, grow, stepSmoothLife, clip};
}

}  // namespace
}  // namespace vida::lenia::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "base/simd/supported_targets.hpp"

namespace vida::lenia {

HWY_EXPORT(simdLoops);

const std::vector<SimdLoops>& supportedSimdLoops() {
    static const std::vector<SimdLoops> kLoops = forSupportedTargets(HWY_DISPATCH_TABLE(simdLoops));
    return kLoops;
}

}  // namespace vida::lenia
#endif
