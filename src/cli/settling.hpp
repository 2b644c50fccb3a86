#pragma once

#include <optional>

#include "cli/json.hpp"
#include "life/analysis/outcome.hpp"
#include "life/session/world.hpp"

namespace vida::cli {

struct Settled {
    double seconds = 0;
    /// Why it stopped early, if it did. The world is whole either way.
    Status ending;
    /// Unknown if the search ended early.
    life::Outcome outcome;
};

/// Searches for the outcome with progress, and leaves the world where that begins.
Settled settleWorld(life::World& world, const std::optional<Count>& limit);

/// The `outcome` field of `vida run` and `vida identify`.
Json describeOutcome(const life::Outcome& outcome);
/// The same as a line of the summary.
void printOutcome(const life::Outcome& outcome, const life::Engine& engine);

}  // namespace vida::cli
