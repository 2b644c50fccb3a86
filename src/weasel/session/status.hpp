#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/playback.hpp"
#include "weasel/model/forecast.hpp"
#include "weasel/model/sweep.hpp"
#include "weasel/session/family.hpp"

namespace vida::weasel {

/// Why the typed parameters cannot run.
struct Problem {
    std::string message;
    /// What AddMissingCharacters would add, if anything.
    std::string missingCharacters;
};

/// What a Session publishes.
struct SessionStatus {
    /// As typed. While there is a problem with them, the last good experiment waits unharmed.
    Parameters parameters;
    std::optional<Problem> problem;
    SharedExperiment experiment;

    Race race;
    Ancestry selectedLine;
    Ancestry unselectedLine;
    Selection inspected = Selection::Fittest;
    /// Of the inspected lineage, as rankProgeny gives it.
    std::vector<Ranked> progeny;

    simulation::Playback playback;
    bool atLimit = false;
    /// For a moment after a change, this is still the forecast of the old values.
    Result<Forecast> forecast = fail("working out the exact expectation");

    Sweep sweep;
    bool sweepShown = false;
    bool sweeping = false;

    [[nodiscard]] const Lineage& lineage(Selection which) const {
        return which == Selection::Fittest ? race.selected : race.unselected;
    }
    [[nodiscard]] const Ancestry& ancestry(Selection which) const {
        return which == Selection::Fittest ? selectedLine : unselectedLine;
    }
    /// Set when a run has stopped at its limit: the limit, and the reason.
    [[nodiscard]] std::optional<std::string> limitNotice() const;
};

}  // namespace vida::weasel
