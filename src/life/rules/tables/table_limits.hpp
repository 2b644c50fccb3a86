#pragma once

#include <cstddef>

// docs/rules.md states these.
namespace vida::life {

inline constexpr std::size_t kMaxRuleFileBytes = std::size_t{16} << 20;
inline constexpr std::size_t kMaxTableVariables = 100'000;
/// Of a table with each value of its bound variables, and each turn and reflection, written out.
inline constexpr std::size_t kMaxExpandedRows = 400'000;
inline constexpr std::size_t kMaxTreeEntries = std::size_t{1} << 24;

/// How often a state may be tried against a row while a table becomes a tree.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
inline constexpr std::size_t kMaxCompileSteps = 200'000;
#else
inline constexpr std::size_t kMaxCompileSteps = 170'000'000;
#endif

}  // namespace vida::life
