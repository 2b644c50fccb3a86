#pragma once

#include <cstdint>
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
    /// What one step is: "generation", "turn" or "step". It chooses among whole sentences.
    std::string_view stepName;
    /// If set, the speed can also be given in steps a frame.
    std::function<void(std::uint64_t)> setStep;
    /// Whether to offer only step sizes that are powers of two.
    std::function<bool()> prefersPowersOfTwo;

    /// The run and step buttons, which leave room on their line for `others` of `buttonWidth()`.
    void drawButtons(int others) const;
    void drawSpeed() const;
    /// The transport must outlive the actions.
    void addActions(std::vector<Action>& actions) const;

    static float buttonWidth();

private:
    [[nodiscard]] bool powersOfTwo() const { return prefersPowersOfTwo && prefersPowersOfTwo(); }
    void drawPerSecond() const;
    void drawPerFrame() const;
    void shift(bool faster) const;
    void switchUnit() const;
};

}  // namespace vida::ui
