#include "life/running/experiment_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vida::life {
namespace {

/// Any longer, and the trials were out of sight.
constexpr double kLongestTick = 0.1;

}  // namespace

bool ExperimentRun::apply(const Command& command) {
    if (const auto* start = std::get_if<StartExperiment>(&command)) {
        Result<std::vector<Trial>> trials = start->type->setUp(start->drawing);
        if (!notices_.check(trials)) return false;
        type_ = start->type;
        trials_ = std::move(*trials);
        playback_.setSpeed(type_->speed);
        playback_.setRunning(false);
        return true;
    }
    if (const auto* speed = std::get_if<simulation::SetSpeed>(&command)) {
        playback_.setSpeed(speed->speed);
        return true;
    }
    // An experiment is watched at so many generations a second.
    if (std::holds_alternative<simulation::SetStep>(command)) return false;
    const auto* set = std::get_if<simulation::SetRunning>(&command);
    playback_.setRunning(set != nullptr && set->running);
    return set != nullptr || step();
}

void ExperimentRun::advance(double elapsedSeconds, const Stop& stop) {
    shown_ = false;
    for (auto due = playback_.due(std::min(elapsedSeconds, kLongestTick)); due > 0; --due) {
        if (!step()) return playback_.setRunning(false);
        if (stop.due()) break;
    }
}

double ExperimentRun::idleSeconds() const {
    if (trials_.empty() || !shown_ || !playback_.running()) return HUGE_VAL;
    return std::min(playback_.secondsToWait(), kLongestTick);
}

bool ExperimentRun::step() {
    return notices_.check(stepTrials(trials_));
}

ExperimentStatus ExperimentRun::status() {
    ExperimentStatus status{type_, {}, playback_};
    if (type_ != nullptr) status.answer = measuredAnswer(*type_, trials_);
    for (const Trial& trial : trials_)
        status.trials.push_back({trial.title, trial.engine->read(trial.view),
                                 trial.engine->generation(), trial.engine->population(),
                                 trial.reading});
    return status;
}

}  // namespace vida::life
