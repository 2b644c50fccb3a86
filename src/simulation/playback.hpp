#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string>

#include "base/result.hpp"
#include "simulation/speed_meter.hpp"

namespace vida::simulation {

/// Speeds are in generations (or turns) a second.
inline constexpr double kMaximumSpeed = HUGE_VAL;

/// The speeds that + and - step through, from 1 to kMaximumSpeed.
std::span<const double> speedLadder();
/// The place on the ladder at or just below a speed.
int rungOf(double speed);
/// Up or down the ladder.
double shiftedSpeed(double speed, int rungs);
/// A positive number, or `max`.
Result<double> parseSpeed(std::string_view text);

/// Turns the time that passes into steps to take, whatever the frame rate.
class Playback {
public:
    /// As many steps as time allows.
    static constexpr std::uint64_t kUnlimited = std::uint64_t{1} << 62;

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] double speed() const { return speed_; }
    /// Steps a second that were really taken, over about the last half second.
    [[nodiscard]] double measuredSpeed() const { return running_ ? meter_.perSecond() : 0; }

    void setRunning(bool running);
    void setSpeed(double speed);

    /// The steps now due. Where there are plenty, it is a multiple of `stride`. Steps that the
    /// caller then has no time for are not owed later.
    std::uint64_t due(double elapsedSeconds, std::uint64_t stride = 1);
    void noteTaken(double steps) { meter_.addSteps(steps); }
    /// Until the next step is due; infinite when paused.
    [[nodiscard]] double secondsToWait() const;

private:
    bool running_ = true;
    double speed_ = 60;
    double owed_ = 0;
    SpeedMeter meter_;
    bool justStarted_ = false;
};

}  // namespace vida::simulation
