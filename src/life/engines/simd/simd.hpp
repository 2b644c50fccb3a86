#pragma once

#include <memory>
#include <string>

#include "life/engine.hpp"

namespace vida::life::simd {

/// The fast CPU engine: packed cells, vector instructions and threads. It runs every rule on every
/// topology, the infinite plane included, and takes memory only where there is life. `threads` of 0
/// means one a core. It stays within `memoryBytes`, and within most of the machine's memory.
Result<std::unique_ptr<Engine>> makeSimdEngine(const Topology& topology, const Rule& rule,
                                               unsigned threads = 0,
                                               std::size_t memoryBytes = SIZE_MAX,
                                               bool skipping = true);

/// The instruction set that the engine uses on this machine, such as "AVX2".
std::string simdTarget();

}  // namespace vida::life::simd
