#pragma once

#include <cstdint>
#include <optional>

#include "base/stop.hpp"
#include "simulation/simulation.hpp"
#include "weasel/model/forecast.hpp"
#include "weasel/model/sweep.hpp"
#include "weasel/session/commands.hpp"
#include "weasel/session/progressive_job.hpp"
#include "weasel/session/status.hpp"

namespace vida::weasel {

/// The weasel mode without its window. The exact forecast and the sweep run on
/// threads of their own and arrive through `advance`.
class Session final : public simulation::Simulation<Command, SessionStatus> {
public:
    explicit Session(const SharedExperiment& experiment);

    /// Never fails: parameters that cannot run are kept, as a problem in the status.
    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { now_.playback.noteShown(); }
    SessionStatus status() override {
        return now_.playback.midStep() && stepStart_ ? *stepStart_ : now_;
    }

private:
    void handle(const SetParameters& command);
    void handle(AddMissingCharacters command);
    void handle(simulation::SetRunning command);
    void handle(Advance command);
    void handle(Restart command);
    void handle(simulation::SetSpeed command);
    void handle(simulation::SetStep command);
    void handle(simulation::StepOnce command);
    void handle(Inspect command);
    void handle(ShowSweep command);
    void handle(CancelSweep command);
    void handle(ResumeSweep command);
    void handle(SetSweepTrials command);

    void startRace();
    void recordParents();
    void breed(double seconds, const Stop& stop);
    /// The generations a second at which a chosen number is run, at the least.
    [[nodiscard]] double hurriedSpeed() const;
    void startForecast();
    void replanSweep();
    /// Starts or stops the sweep's thread to suit the state.
    void measureIfWanted();

    SessionStatus now_;
    /// What is shown while a step size's generations are under way, unless a command has come.
    std::optional<SessionStatus> stepStart_;

    std::uint64_t remaining_ = 0;          // Generations until a run pauses by itself.
    std::uint64_t chosenGenerations_ = 0;  // 0 for a run with no end but the limit.
    bool midGeneration_ = false;
    double hurriedOwed_ = 0;

    ProgressiveJob<Result<Forecast>> forecastJob_;

    SweepOptions sweepOptions_;
    bool sweepCancelled_ = false;
    ProgressiveJob<Sweep> sweepJob_;
};

}  // namespace vida::weasel
