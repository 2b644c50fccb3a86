#pragma once

#include <functional>
#include <memory>

#include "life/engines/gpu/gpu_engine.hpp"

namespace vida::life {

using GpuEngineMaker =
    std::function<Result<std::unique_ptr<gpu::GpuEngine>>(const Topology&, const Rule&)>;

/// As makeGrowingEngine, for a field on the graphics device. While the world only runs and is
/// shown, its cells stay there: all that comes back is a count for each square of 32 by 32.
Result<std::unique_ptr<Engine>> makeGrowingGpuEngine(gl::Device& device, const Topology& topology,
                                                     const Rule& rule, GpuEngineMaker make,
                                                     std::size_t memoryBytes);

}  // namespace vida::life
