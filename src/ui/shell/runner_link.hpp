#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

#include "base/stop.hpp"
#include "simulation/commands.hpp"
#include "simulation/playback.hpp"
#include "simulation/runner.hpp"
#include "ui/widgets/transport.hpp"

namespace vida::ui {

/// A mode's end of a runner: what its panels read, where they send commands, and the transport.
/// `World` is a Simulation whose status has a `playback`.
template <class World>
class RunnerLink {
public:
    /// `stepName` is as Transport takes it.
    RunnerLink(simulation::Runner<World> runner, std::string_view stepName)
        : runner_{std::move(runner)},
          transport_{.playback = playback_,
                     .setRunning =
                         [this](bool running) {
                             playback_.setRunning(running);
                             send(simulation::SetRunning{running});
                         },
                     .setSpeed =
                         [this](double speed) {
                             playback_.setSpeed(speed);
                             send(simulation::SetSpeed{speed});
                         },
                     .stepOnce = [this] { send(simulation::StepOnce{}); },
                     .stepName = stepName,
                     .setStep =
                         [this](std::uint64_t steps) {
                             playback_.setStep(steps);
                             send(simulation::SetStep{steps});
                         }} {}
    RunnerLink(const RunnerLink&) = delete;
    RunnerLink& operator=(const RunnerLink&) = delete;

    /// The same all through a frame's panels, whatever they send.
    [[nodiscard]] const typename World::Published& status() const { return runner_.status(); }
    void send(typename World::Command command, std::function<void(bool)> then = {}) {
        runner_.send(std::move(command), std::move(then));
    }
    [[nodiscard]] const Transport& transport() const { return transport_; }
    [[nodiscard]] simulation::Runner<World>& runner() { return runner_; }

    // These three serve the Mode's functions of the same names.
    void beginFrame(double elapsedSeconds) {
        // Only if the system had no thread to give does the world take its steps here.
        constexpr double kSteppingSeconds = 0.008;
        // In step there is a new status every time, even if nothing has happened.
        const bool quiet = !runner_.threaded() && std::isinf(runner_.idleSeconds());
        const auto* drawn = &status();
        runner_.update(elapsedSeconds, Stop::after(kSteppingSeconds));
        if (runner_.caughtUp()) playback_ = status().playback;
        frameOwed_ = !quiet && drawn != &status();
    }
    [[nodiscard]] double idleSeconds() const {
        // The side panel takes its size from the frame before, so news needs a second frame. It
        // waits a little, since more news would bring one anyway.
        constexpr double kSecondFrameSeconds = 0.1;
        return std::min(frameOwed_ ? kSecondFrameSeconds : HUGE_VAL, runner_.idleSeconds());
    }
    [[nodiscard]] bool caughtUp() const { return runner_.caughtUp(); }

private:
    simulation::Runner<World> runner_;
    /// It runs ahead of the status, so that a second press of a key builds on the first.
    simulation::Playback playback_ = status().playback;
    Transport transport_;
    bool frameOwed_ = false;
};

}  // namespace vida::ui
