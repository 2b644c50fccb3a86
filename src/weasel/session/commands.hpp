#pragma once

#include <cstdint>
#include <variant>

#include "simulation/commands.hpp"
#include "weasel/model/experiment.hpp"
#include "weasel/model/lineage.hpp"

namespace vida::weasel {

/// Rates and progeny act on the next generation. Another target, initial genome, alphabet or seed
/// starts the lineages again.
struct SetParameters {
    Parameters parameters;
};
/// Extends the alphabet by what the target and the initial genome need.
struct AddMissingCharacters {};
/// Runs so many generations, then pauses.
struct Advance {
    std::uint64_t generations = 1;
};
/// Back to generation 0, to replay the same race or, with the next seed, to start a new one.
struct Restart {
    bool newSeed = false;
};
/// Chooses the lineage whose progeny and ancestors are listed.
struct Inspect {
    Selection lineage = Selection::Fittest;
};
/// While it is shown, the sweep measures whatever it lacks, unless it has been cancelled.
struct ShowSweep {
    bool shown = false;
};
struct CancelSweep {};
struct ResumeSweep {};
struct SetSweepTrials {
    std::int64_t trials = 0;
};

/// Everything that can be asked of a Session. Running a race that is won starts a new one.
using Command = std::variant<simulation::SetRunning, simulation::SetSpeed, simulation::SetStep,
                             simulation::StepOnce, SetParameters, AddMissingCharacters, Advance,
                             Restart, Inspect, ShowSweep, CancelSweep, ResumeSweep, SetSweepTrials>;

}  // namespace vida::weasel
