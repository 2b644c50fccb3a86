#include "simulation/playback.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace vida::simulation {

std::span<const double> speedLadder() {
    static constexpr std::array<double, 17> kSpeeds{
        1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1e3, 2500, 5e3, 1e4, 1e5, 1e6, kMaximumSpeed};
    return kSpeeds;
}

int rungOf(double speed) {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(speedLadder(), speed) -
                                        speedLadder().begin()) -
                           1);
}

double shiftedSpeed(double speed, int rungs) {
    return speedLadder()[std::clamp(rungOf(speed) + rungs, 0, rungOf(kMaximumSpeed))];
}

Result<double> parseSpeed(std::string_view text) {
    if (lowered(text) == "max") return kMaximumSpeed;
    const auto speed = parseNumber(text);
    if (!speed || *speed <= 0)
        return fail("'{}' is not a speed; give generations a second, or max", printable(text));
    return *speed;
}

void Playback::setRunning(bool running) {
    if (running == running_) return;
    running_ = running;
    justStarted_ = true;
    owed_ = 0;
    meter_ = {};
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    owed_ = 0;
}

std::uint64_t Playback::due(double elapsedSeconds, std::uint64_t stride) {
    if (!running_) return 0;
    // The time before a start was spent paused.
    if (std::exchange(justStarted_, false)) elapsedSeconds = 0;
    meter_.addSeconds(elapsedSeconds);
    if (speed_ == kMaximumSpeed) return kUnlimited;

    owed_ = std::min(owed_ + elapsedSeconds * speed_, static_cast<double>(kUnlimited));
    auto steps = static_cast<std::uint64_t>(owed_);
    // From one stride a frame on, waiting for a whole one is not seen and runs much quicker.
    if (speed_ >= 50.0 * static_cast<double>(stride)) steps -= steps % stride;
    owed_ -= static_cast<double>(steps);
    return steps;
}

double Playback::secondsToWait() const {
    return running_ ? std::max(0.0, (1 - owed_) / speed_) : HUGE_VAL;
}

}  // namespace vida::simulation
