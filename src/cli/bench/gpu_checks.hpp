#pragma once

#include "cli/bench/bench.hpp"

namespace vida::cli {

/// Runs every kind of kernel of the GPU engines beside the reference, and fails at a wrong cell.
Status verifyGpuKernels(Bench& bench);

}  // namespace vida::cli
