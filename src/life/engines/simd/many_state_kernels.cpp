// Highway includes this file once for each instruction set, and with it the -inl files.
#include "life/engines/simd/many_state_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/simd/disabled_targets.hpp"

#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/simd/many_state_kernels.cpp"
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

#include "life/engines/simd/gate_kernels-inl.hpp"
#include "life/engines/simd/lookup_kernels-inl.hpp"

ManyStateKernels kernels() {
    return {hwy::TargetName(HWY_TARGET),
            runGates,
            anyWallOrHigher,
            noteFlips,
            settleHistory,
            unpack,
            pack,
            lookUp};
}

}  // namespace
}  // namespace vida::life::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "base/simd/supported_targets.hpp"

namespace vida::life::simd {

HWY_EXPORT(kernels);

const ManyStateKernels& manyStateKernels(std::string_view instructionSet) {
    static const std::vector<ManyStateKernels> kSupported =
        forSupportedTargets(HWY_DISPATCH_TABLE(kernels));
    return *std::ranges::find(kSupported, instructionSet, &ManyStateKernels::name);
}

}  // namespace vida::life::simd
#endif
