#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/stop.hpp"
#include "model/playback.hpp"
#include "model/weasel_commands.hpp"
#include "model/weasel_family.hpp"
#include "model/weasel_job.hpp"
#include "weasel/forecast.hpp"
#include "weasel/sweep.hpp"

namespace vida::model {

/// Why the typed parameters cannot run.
struct WeaselProblem {
    std::string message;
    /// What AddMissingCharacters would add, if anything.
    std::string missingCharacters;
};

/// The weasel mode without its window. One thread uses it; the exact forecast and the sweep run on
/// threads of their own and arrive through `update`.
class WeaselLab {
public:
    explicit WeaselLab(const weasel::SharedExperiment& experiment);

    void apply(const WeaselCommand& command);
    /// Lets `seconds` pass, breeding what is due until `stop`.
    void update(double seconds, const core::Stop& stop = {});
    /// How long until `update` has something to do; infinite if it has nothing.
    [[nodiscard]] double idleSeconds() const;

    /// As typed. While there is a problem with them, the last good experiment waits unharmed.
    [[nodiscard]] const weasel::Parameters& parameters() const { return parameters_; }
    [[nodiscard]] const std::optional<WeaselProblem>& problem() const { return problem_; }
    [[nodiscard]] const weasel::Experiment& experiment() const { return *experiment_; }

    [[nodiscard]] const weasel::Race& race() const { return race_; }
    [[nodiscard]] const weasel::Lineage& lineage(weasel::Selection which) const;
    [[nodiscard]] const WeaselAncestry& ancestry(weasel::Selection which) const;
    [[nodiscard]] weasel::Selection inspected() const { return inspected_; }
    /// Of the inspected lineage, as rankProgeny gives it.
    [[nodiscard]] const std::vector<weasel::Ranked>& progeny() const { return progeny_; }

    [[nodiscard]] bool running() const { return playback_.running(); }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// Set when a run has stopped at its limit: the limit, and the reason.
    [[nodiscard]] std::optional<std::string> limitNotice() const;
    /// For a moment after a change, this is still the forecast of the old values.
    [[nodiscard]] const Result<weasel::Forecast>& forecast() const { return forecast_; }

    [[nodiscard]] bool sweepShown() const { return sweepShown_; }
    [[nodiscard]] const weasel::Sweep& sweep() const { return sweep_; }
    [[nodiscard]] bool sweeping() const { return sweepJob_.busy(); }

private:
    void handle(const weasel_command::SetParameters& command);
    void handle(weasel_command::AddMissingCharacters command);
    void handle(weasel_command::SetRunning command);
    void handle(weasel_command::Advance command);
    void handle(weasel_command::Restart command);
    void handle(weasel_command::SetSpeed command);
    void handle(weasel_command::Inspect command);
    void handle(weasel_command::ShowSweep command);
    void handle(weasel_command::CancelSweep command);
    void handle(weasel_command::ResumeSweep command);
    void handle(weasel_command::SetSweepTrials command);

    void startRace();
    void recordParents();
    void breed(double seconds, const core::Stop& stop);
    void startForecast();
    void replanSweep();
    /// Starts or stops the sweep's thread to suit the state.
    void measureIfWanted();

    weasel::Parameters parameters_;
    std::optional<WeaselProblem> problem_;
    weasel::SharedExperiment experiment_;

    weasel::Race race_;
    WeaselAncestry selectedLine_;
    WeaselAncestry unselectedLine_;
    weasel::Selection inspected_ = weasel::Selection::Fittest;
    std::vector<weasel::Ranked> progeny_;

    Playback playback_;
    std::uint64_t remaining_ = 0;          // Generations until a run pauses by itself.
    std::uint64_t chosenGenerations_ = 0;  // 0 for a run with no end but the limit.
    bool midGeneration_ = false;
    bool atLimit_ = false;

    Result<weasel::Forecast> forecast_ = fail("working out the exact expectation");
    WeaselJob<Result<weasel::Forecast>> forecastJob_;

    weasel::SweepOptions sweepOptions_;
    weasel::Sweep sweep_;
    bool sweepShown_ = false;
    bool sweepCancelled_ = false;
    WeaselJob<weasel::Sweep> sweepJob_;
};

}  // namespace vida::model
