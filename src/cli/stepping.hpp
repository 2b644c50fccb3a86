#pragma once

#include "cli/environment.hpp"
#include "cli/json.hpp"
#include "life/session/world.hpp"

namespace vida::cli {

struct Stepped {
    /// Of stepping alone.
    double seconds = 0;
    /// Why it stopped early, if it did. The world is whole either way.
    Status ending;
};

/// Tunes the engine if the run is long enough to repay that, builds its kernels, and steps with
/// progress until done or interrupted.
Stepped stepWorld(life::World& world, const Count& generations, Environment& environment);

/// The JSON fields of `vida run`.
Json describeWorld(const life::Engine& engine, double seconds);

}  // namespace vida::cli
