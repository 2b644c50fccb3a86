#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/stop.hpp"
#include "simulation/playback.hpp"
#include "weasel/model/forecast.hpp"
#include "weasel/model/sweep.hpp"
#include "weasel/session/commands.hpp"
#include "weasel/session/family.hpp"
#include "weasel/session/progressive_job.hpp"

namespace vida::weasel {

/// Why the typed parameters cannot run.
struct Problem {
    std::string message;
    /// What AddMissingCharacters would add, if anything.
    std::string missingCharacters;
};

/// The weasel mode without its window. One thread uses it; the exact forecast and the sweep run on
/// threads of their own and arrive through `update`.
class Session {
public:
    explicit Session(const SharedExperiment& experiment);

    void apply(const Command& command);
    /// Lets `seconds` pass, breeding what is due until `stop`.
    void update(double seconds, const Stop& stop = {});
    /// How long until `update` has something to do; infinite if it has nothing.
    [[nodiscard]] double idleSeconds() const;

    /// As typed. While there is a problem with them, the last good experiment waits unharmed.
    [[nodiscard]] const Parameters& parameters() const { return parameters_; }
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }
    [[nodiscard]] const Experiment& experiment() const { return *experiment_; }

    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const Lineage& lineage(Selection which) const;
    [[nodiscard]] const Ancestry& ancestry(Selection which) const;
    [[nodiscard]] Selection inspected() const { return inspected_; }
    /// Of the inspected lineage, as rankProgeny gives it.
    [[nodiscard]] const std::vector<Ranked>& progeny() const { return progeny_; }

    [[nodiscard]] bool running() const { return playback_.running(); }
    [[nodiscard]] const simulation::Playback& playback() const { return playback_; }
    /// Set when a run has stopped at its limit: the limit, and the reason.
    [[nodiscard]] std::optional<std::string> limitNotice() const;
    /// For a moment after a change, this is still the forecast of the old values.
    [[nodiscard]] const Result<Forecast>& forecast() const { return forecast_; }

    [[nodiscard]] bool sweepShown() const { return sweepShown_; }
    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] bool sweeping() const { return sweepJob_.busy(); }

private:
    void handle(const SetParameters& command);
    void handle(AddMissingCharacters command);
    void handle(SetRunning command);
    void handle(Advance command);
    void handle(Restart command);
    void handle(SetSpeed command);
    void handle(Inspect command);
    void handle(ShowSweep command);
    void handle(CancelSweep command);
    void handle(ResumeSweep command);
    void handle(SetSweepTrials command);

    void startRace();
    void recordParents();
    void breed(double seconds, const Stop& stop);
    void startForecast();
    void replanSweep();
    /// Starts or stops the sweep's thread to suit the state.
    void measureIfWanted();

    Parameters parameters_;
    std::optional<Problem> problem_;
    SharedExperiment experiment_;

    Race race_;
    Ancestry selectedLine_;
    Ancestry unselectedLine_;
    Selection inspected_ = Selection::Fittest;
    std::vector<Ranked> progeny_;

    simulation::Playback playback_;
    std::uint64_t remaining_ = 0;          // Generations until a run pauses by itself.
    std::uint64_t chosenGenerations_ = 0;  // 0 for a run with no end but the limit.
    bool midGeneration_ = false;
    bool atLimit_ = false;

    Result<Forecast> forecast_ = fail("working out the exact expectation");
    ProgressiveJob<Result<Forecast>> forecastJob_;

    SweepOptions sweepOptions_;
    Sweep sweep_;
    bool sweepShown_ = false;
    bool sweepCancelled_ = false;
    ProgressiveJob<Sweep> sweepJob_;
};

}  // namespace vida::weasel
