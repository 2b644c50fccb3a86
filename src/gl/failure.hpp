#pragma once

#include "base/result.hpp"
#include "base/translation.hpp"

namespace vida::gl {

inline constexpr const char* kDeviceWasReset = translatable("the graphics device was reset");

/// Fails if a command since the last call was dropped for want of memory, or the device has been
/// reset. A hardware driver allocates a texture at its first use, and may evict it later, so any
/// draw can fail in this way and leave stale cells behind.
Status checkCommandsRan();

/// Call after reading from the device. Once it has been reset, reads give nothing but do not fail,
/// and that must never be saved or kept as cells. So this throws a std::system_error, which
/// `shielded` turns into an error.
void throwIfReset();

}  // namespace vida::gl
