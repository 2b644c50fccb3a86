#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "life/session/experiment.hpp"
#include "simulation/commands.hpp"
#include "simulation/notices.hpp"
#include "simulation/playback.hpp"
#include "simulation/simulation.hpp"

namespace vida::life {

/// It waits at generation 0, paused.
struct StartExperiment {
    /// One of `experimentTypes()`.
    const ExperimentType* type;
    Field drawing;
};

struct TrialStatus {
    Wording title;
    /// Those worth showing.
    Field cells;
    Count generation;
    Count population;
    Reading reading;
};

struct ExperimentStatus {
    const ExperimentType* type = nullptr;
    std::vector<TrialStatus> trials;
    simulation::Playback playback;
    /// As `measuredAnswer`.
    std::optional<std::size_t> answer;
};

/// The trials of one experiment, for a runner. They move on only while they are being shown.
class ExperimentRun final
    : public simulation::Simulation<
          std::variant<StartExperiment, simulation::SetRunning, simulation::SetSpeed,
                       simulation::SetStep, simulation::StepOnce>,
          ExperimentStatus> {
public:
    explicit ExperimentRun(simulation::Notices& notices) : notices_{notices} {}

    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { shown_ = true; }
    ExperimentStatus status() override;

private:
    bool step();

    simulation::Notices& notices_;
    const ExperimentType* type_ = nullptr;
    std::vector<Trial> trials_;
    simulation::Playback playback_;
    bool shown_ = false;
};

}  // namespace vida::life
