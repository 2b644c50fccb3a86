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

/// The step sizes that + and - go through, from 1 up. HashLife is quickest at powers of two.
std::span<const std::uint64_t> stepLadder(bool powersOfTwo);
/// The next size on that ladder above or below this one, which need not be on it.
std::uint64_t shiftedStep(std::uint64_t step, bool up, bool powersOfTwo);

/// Says how many steps to take: so many a second, whatever the frame rate, or so many a frame.
class Playback {
public:
    /// As many steps as time allows.
    static constexpr std::uint64_t kUnlimited = std::uint64_t{1} << 62;

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] double speed() const { return speed_; }
    /// Steps a frame; 0 while the speed sets the pace.
    [[nodiscard]] std::uint64_t step() const { return step_; }
    /// Whether a frame's steps have been begun and not finished. No picture is to be made then.
    [[nodiscard]] bool midStep() const { return left_ > 0 && left_ < step_; }
    /// Steps a second that were really taken, over about the last half second.
    [[nodiscard]] double measuredSpeed() const { return running_ ? meter_.perSecond() : 0; }

    void setRunning(bool running);
    void setSpeed(double speed);
    /// At most kUnlimited.
    void setStep(std::uint64_t steps);
    /// The world has been shown as it now is, so the next frame's steps are due.
    void noteShown();

    /// The steps now due. Where there are plenty, it is a multiple of `stride`. Steps that the
    /// caller then has no time for are not owed later, unless they are a frame's.
    std::uint64_t due(double elapsedSeconds, std::uint64_t stride = 1);
    void noteTaken(double steps);
    /// Until the next step is due; infinite when paused.
    [[nodiscard]] double secondsToWait() const;

private:
    bool running_ = true;
    double speed_ = 60;
    double owed_ = 0;
    std::uint64_t step_ = 0;
    /// Of this frame's steps.
    std::uint64_t left_ = 0;
    SpeedMeter meter_;
    bool justStarted_ = false;
};

}  // namespace vida::simulation
