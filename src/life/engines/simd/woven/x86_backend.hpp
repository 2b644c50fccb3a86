#pragma once

#include <optional>

#include "life/engines/simd/woven/row_program.hpp"

namespace vida::life::simd {

/// Makes x86-64 code for kAvx2, kAvx512 or kAvx512Vbmi2, whether or not this processor can run it.
Backend x86Backend(const VectorUnit& unit);

/// The fastest for this processor, if there is one.
std::optional<Backend> nativeBackend();

}  // namespace vida::life::simd
