#pragma once

#include "life/engines/gpu/stepper.hpp"

namespace vida::life::gpu {

/// For History, Super and tables, which run on the strip kernels whatever the shape.
Result<std::unique_ptr<Stepper>> makeStateStepper(gl::Device& device, Kind kind, const Shape& shape,
                                                  const Layout& layout, const Rule& rule,
                                                  bool skipping);

}  // namespace vida::life::gpu
