#pragma once

#include "cli/json.hpp"
#include "life/engine.hpp"

namespace vida::cli {

/// The JSON fields of `vida run`.
Json describeWorld(const life::Engine& engine, double seconds);

}  // namespace vida::cli
