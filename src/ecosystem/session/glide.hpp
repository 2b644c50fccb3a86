#pragma once

#include <algorithm>
#include <cstdint>

#include "ecosystem/session/status.hpp"

namespace vida::ecosystem {

/// At low speeds, cells are shown gliding from where they were a turn ago. That moves with every
/// frame, so it is worked out by whoever draws, not by the runner.
class Glide {
public:
    /// Call once a frame.
    void update(const SessionStatus& status, double elapsedSeconds) {
        const simulation::Playback& playback = status.playback;
        // Gliding takes more than one frame a turn, and must not replay a turn after a pause.
        const bool glides = playback.running() && playback.step() == 0 && playback.speed() < 60 &&
                            !status.large && status.worldNumber == worldNumber_;
        if (glides && status.turn == turn_)
            lag_ = std::max(0.0, lag_ - elapsedSeconds * playback.speed());
        else
            lag_ = glides && status.turn == turn_ + 1 ? 1 : 0;
        turn_ = status.turn;
        worldNumber_ = status.worldNumber;
    }

    /// As Picture::placeOf takes it.
    [[nodiscard]] double lag() const { return lag_; }

private:
    double lag_ = 0;
    std::uint64_t turn_ = 0;
    std::uint64_t worldNumber_ = 0;
};

}  // namespace vida::ecosystem
