#pragma once

#include "life/engines/gpu/stepper.hpp"

namespace vida::life::gpu {

/// The words of a texel, up to the shape's, with which such a rule is likely to run quickest in the
/// shape's registers.
int wordsForStates(Kind kind, const Shape& shape, const Rule& rule);

/// For History, Super and tables, which run on the strip kernels whatever the shape.
Result<std::unique_ptr<Stepper>> makeStateStepper(gl::Device& device, Kind kind, Shape shape,
                                                  const Layout& layout, const Rule& rule,
                                                  bool skipping);

}  // namespace vida::life::gpu
