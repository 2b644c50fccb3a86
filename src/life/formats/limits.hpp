#pragma once

#include <cstddef>

#include "base/geometry.hpp"

// docs/formats.md states these.
namespace vida::life {

/// Of a file, and of what gzip data inflates to.
inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;
/// Past this size, gzip data may inflate only by kMaxGzipRatio.
inline constexpr std::size_t kFreeGzipBytes = std::size_t{128} << 20;
inline constexpr std::size_t kMaxGzipRatio = 200;
inline constexpr std::size_t kMaxBundleEntries = 10'000;
inline constexpr Coord kMaxRunCount = 0xffff'ffff;
inline constexpr int kMaxMacrocellLevel = 10'000;

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A fuzzer would otherwise spend its time filling memory.
inline constexpr std::size_t kMaxCellBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxPixels = std::size_t{256} * 256;
inline constexpr std::size_t kMaxBundleBytes = std::size_t{1} << 20;
#else
/// The memory that a file's cells may take.
inline constexpr std::size_t kMaxCellBytes = std::size_t{1} << 30;
inline constexpr std::size_t kMaxPixels = std::size_t{16384} * 16384;
/// Of the pattern and the rule files that are unpacked from a zip.
inline constexpr std::size_t kMaxBundleBytes = std::size_t{128} << 20;
#endif

}  // namespace vida::life
