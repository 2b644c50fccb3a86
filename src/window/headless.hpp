#pragma once

#include <memory>

#include "base/result.hpp"
#include "gl/context.hpp"

namespace vida::window {

/// An OpenGL context that needs no display: from EGL, hardware first, or else a hidden window's.
/// It is on the chosen GPU, if there is one: see gpus.hpp.
Result<std::unique_ptr<gl::Context>> makeHeadlessContext();

}  // namespace vida::window
