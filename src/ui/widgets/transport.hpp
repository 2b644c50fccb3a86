#pragma once

#include <functional>
#include <string_view>

#include "simulation/playback.hpp"
#include "ui/widgets/action.hpp"

namespace vida::ui {

/// The controls and keys for running, pausing, stepping and speed, the same in every mode.
struct Transport {
    /// Must outlive the transport.
    const simulation::Playback& playback;
    std::function<void(bool)> setRunning;
    std::function<void(double)> setSpeed;
    std::function<void()> stepOnce;
    /// What one step is called: "generation" or "turn".
    std::string_view stepName;

    /// The run and step buttons, which leave room on their line for `others` of `buttonWidth()`.
    void drawButtons(int others) const;
    void drawSpeed() const;
    /// The transport must outlive the actions.
    void addActions(std::vector<Action>& actions) const;

    static float buttonWidth();
};

}  // namespace vida::ui
