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

std::span<const std::uint64_t> stepLadder(bool powersOfTwo) {
    // The periods of common oscillators and guns are here, and that of the OTCA metapixel.
    static constexpr std::array<std::uint64_t, 20> kSizes{
        1,  2,   3,   4,   6,    8,    12,   15,     30,     46,
        60, 120, 240, 500, 1000, 2000, 5000, 10'000, 35'328, 100'000};
    static constexpr auto kPowers = [] {
        std::array<std::uint64_t, 61> powers{};
        for (std::size_t i = 0; i < powers.size(); ++i) powers[i] = std::uint64_t{1} << i;
        return powers;
    }();
    if (powersOfTwo) return kPowers;
    return kSizes;
}

std::uint64_t shiftedStep(std::uint64_t step, bool up, bool powersOfTwo) {
    const std::span<const std::uint64_t> ladder = stepLadder(powersOfTwo);
    if (up) return step < ladder.back() ? *std::ranges::upper_bound(ladder, step) : step;
    return step > 1 ? *(std::ranges::lower_bound(ladder, step) - 1) : 1;
}

void Playback::setRunning(bool running) {
    if (running == running_) return;
    running_ = running;
    justStarted_ = true;
    owed_ = 0;
    left_ = 0;
    meter_ = {};
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    setStep(0);
}

void Playback::setStep(std::uint64_t steps) {
    step_ = std::min(steps, kUnlimited);
    owed_ = 0;
    left_ = 0;
}

void Playback::noteShown() {
    if (running_ && left_ == 0) left_ = step_;
}

void Playback::noteTaken(double steps) {
    meter_.addSteps(steps);
    left_ -= std::min(left_, static_cast<std::uint64_t>(steps));
}

std::uint64_t Playback::due(double elapsedSeconds, std::uint64_t stride) {
    if (!running_) return 0;
    // The time before a start was spent paused.
    if (std::exchange(justStarted_, false)) elapsedSeconds = 0;
    meter_.addSeconds(elapsedSeconds);
    if (step_ > 0) return left_;
    if (speed_ == kMaximumSpeed) return kUnlimited;

    owed_ = std::min(owed_ + elapsedSeconds * speed_, static_cast<double>(kUnlimited));
    auto steps = static_cast<std::uint64_t>(owed_);
    // From one stride a frame on, waiting for a whole one is not seen and runs much quicker.
    if (speed_ >= 50.0 * static_cast<double>(stride)) steps -= steps % stride;
    owed_ -= static_cast<double>(steps);
    return steps;
}

double Playback::secondsToWait() const {
    if (!running_) return HUGE_VAL;
    if (step_ > 0) return left_ > 0 ? 0 : HUGE_VAL;
    return std::max(0.0, (1 - owed_) / speed_);
}

}  // namespace vida::simulation
