#pragma once

#include <memory>

#include "life/engine.hpp"
#include "life/engines/simd/kernels.hpp"
#include "life/engines/simd/woven/x86_backend.hpp"

namespace vida::life::simd {

/// Three quarters of the machine's memory. A system that overcommits would rather end the program
/// than refuse it memory, so the engine has to stop by itself.
std::size_t defaultMemoryLimit();

struct Options {
    /// 0 means one a core.
    unsigned threads = 0;
    Kernels kernels = supportedKernels().front();
    /// In bytes, for the tiles.
    std::size_t memoryLimit = defaultMemoryLimit();
    /// Whether it looks for what cannot change.
    bool skipping = true;
    /// What makes the kernels of the dense path. With none, windows step everything.
    std::optional<Backend> backend = nativeBackend();
};

/// makeSimdEngine, with the choices that it makes by itself.
std::unique_ptr<Engine> makeEngine(const Topology& topology, const Rule& rule,
                                   const Options& options);

}  // namespace vida::life::simd
