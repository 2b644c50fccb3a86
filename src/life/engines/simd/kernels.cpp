// Highway includes this file once for each instruction set, and with it the -inl files.
#include "life/engines/simd/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

#include "base/simd/disabled_targets.hpp"

#define HWY_WANT_AVX3_DL
// Highway 1.0.3 offers no gate of three inputs, funnel shift or permutation of 64 bytes, so the
// kernels take those from the compiler. VBMI stands for all that Ice Lake and Zen 4 added.
#define VIDA_AVX512 (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3)
#define VIDA_AVX512_VBMI (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/simd/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vida::life::simd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using WordTag = hn::CappedTag<Word, kLineWords>;
using Bits = hn::Vec<WordTag>;
constexpr WordTag kWords;
constexpr Coord kLanes = hn::MaxLanes(kWords);

#include "life/engines/simd/rows-inl.hpp"
// These build on it.
#include "life/engines/simd/compare_kernels-inl.hpp"
#include "life/engines/simd/count_kernels-inl.hpp"
#include "life/engines/simd/range_kernels-inl.hpp"
#include "life/engines/simd/state_kernels-inl.hpp"
#include "life/engines/simd/table_kernels-inl.hpp"

Kernels kernels() {
    return {hwy::TargetName(HWY_TARGET),
            stepLife,
            stepCounts,
            stepTable,
            stepRange,
            markAlive,
            age,
            keepOccupied,
            differenceInLines,
            countSquares};
}

}  // namespace
}  // namespace vida::life::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "base/simd/supported_targets.hpp"

namespace vida::life::simd {

HWY_EXPORT(kernels);

std::vector<Kernels> supportedKernels() {
    return forSupportedTargets(HWY_DISPATCH_TABLE(kernels));
}

}  // namespace vida::life::simd
#endif
