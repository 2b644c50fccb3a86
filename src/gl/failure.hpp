#pragma once

#include "base/result.hpp"

namespace vida::gl {

/// Fails if a command since the last call was dropped for want of memory. A hardware driver
/// allocates a texture at its first use, and may evict it later, so any draw can fail in this way
/// and leave stale cells behind.
Status checkCommandsRan();

}  // namespace vida::gl
