#pragma once

#include "life/engine.hpp"
#include "view/navigator.hpp"

namespace vida::life {

/// Steers the camera after a pattern that moves or grows.
class Follower {
public:
    enum class Mode {
        Free,
        /// Keeps the pattern in the middle, at whatever zoom the user picks.
        Follow,
        /// Keeps all of it in the picture.
        Fit
    };

    [[nodiscard]] Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// `revision` is the session's. Measuring the pattern takes only a small share of the time.
    void update(view::Navigator& navigator, const Engine& engine, std::uint64_t revision);
    /// Until it can catch up with a revision that it had no time for.
    [[nodiscard]] double idleSeconds(std::uint64_t revision) const;

private:
    Mode mode_ = Mode::Free;
    Rect framed_;
    std::uint64_t revision_ = 0;
    Stop rest_ = Stop::after(0);
};

}  // namespace vida::life
