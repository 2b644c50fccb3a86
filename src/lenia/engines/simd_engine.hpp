#pragma once

#include "lenia/engines/engine.hpp"
#include "lenia/engines/simd_loops.hpp"

namespace vida::lenia {

/// Steps only the cells within reach of matter, a tile to a job. The number of threads never
/// changes the result.
EnginePointer makeSimdEngine(unsigned threads, const SimdLoops& loops = supportedSimdLoops()[0]);

}  // namespace vida::lenia
