#pragma once

#include <algorithm>
#include <cstdint>

#include "ecosystem/session/status.hpp"

namespace vida::ecosystem {

/// At low speeds and after a single step, cells are shown gliding from where they were a turn ago.
/// That moves with every frame, so it is worked out by whoever draws, not by the runner.
class Glide {
public:
    /// Call once a frame.
    void update(const SessionStatus& status, double elapsedSeconds) {
        const simulation::Playback& playback = status.playback;
        const bool running = playback.running();
        // Gliding takes more than one frame a turn.
        const bool glides = (!running || (playback.step() == 0 && playback.speed() < 60)) &&
                            !status.large && status.worldNumber == worldNumber_;
        if (status.turn != turn_) {
            // If a slow frame missed a turn or two, the last of them still glides.
            lag_ = glides && status.turn > turn_ ? 1 : 0;
            byHand_ = !running;
        } else if (glides && running != byHand_) {
            lag_ =
                std::max(0.0, lag_ - elapsedSeconds * (byHand_ ? kSpeedByHand : playback.speed()));
        } else {
            lag_ = 0;  // A pause shows the world as it is, and the turn is not replayed after it.
        }
        turn_ = status.turn;
        worldNumber_ = status.worldNumber;
    }

    /// As Picture::placeOf takes it.
    [[nodiscard]] double lag() const { return lag_; }

private:
    /// Turns a second at which a single step is shown.
    static constexpr double kSpeedByHand = 4;

    double lag_ = 0;
    bool byHand_ = false;
    std::uint64_t turn_ = 0;
    std::uint64_t worldNumber_ = 0;
};

}  // namespace vida::ecosystem
