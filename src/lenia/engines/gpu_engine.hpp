#pragma once

#include "lenia/engines/engine.hpp"

namespace vida::lenia {

/// `compute`, or else `fragment`. They differ only in how the step's shader is started.
EnginePointer makeGpuEngine(gl::Device& device, bool compute);

}  // namespace vida::lenia
