#pragma once

#include <memory>
#include <vector>

#include "life/engines/gpu/stepper.hpp"

namespace vida::life::gpu {

/// For a neighbourhood that has holes, weights or a lopsided outline, in fragment shaders.
Result<std::unique_ptr<Stepper>> makeStencilStepper(gl::Device& device, const Layout& layout,
                                                    const RangeCounts& rule);

/// The shaders of its passes: gather, rows, pieces, step.
std::vector<gl::ProgramSource> stencilSources(const Layout& layout, bool weighsStates);

}  // namespace vida::life::gpu
