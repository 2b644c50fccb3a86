#include "life/nested/nested_clock.hpp"

#include <algorithm>
#include <cmath>

#include "life/nested/metapixels.hpp"

namespace vida::life {
namespace {

/// Generations are taken several at a time where that is not seen, so that the same ones come round
/// in every period and HashLife has met them before. Each of these divides the period. The larger
/// are a little over a multiple of the guns' period of 46, so their streams seem to flow forwards.
int strideAt(double speed) {
    constexpr double kLeastFramesPerSecond = 20;
    for (const int stride : {512, 192, 96, 48, 8, 4, 2})
        if (stride * kLeastFramesPerSecond <= speed) return stride;
    return 1;
}

}  // namespace

double NestedClock::speedAt(const view::Dive& dive, double chosenSpeed) {
    const double exponent = std::log(kMetapixelPeriod) / std::log(view::Dive::kSide);
    return chosenSpeed *
           std::pow(kZoomOfChosenSpeed * dive.scale / dive.camera.pixelsPerCell, exponent);
}

std::uint64_t NestedClock::pass(double seconds, const view::Dive& dive, double chosenSpeed) {
    for (; generations_.size() > dive.path.size(); generations_.pop_back())
        owed_ = static_cast<double>(generations_.back()) / kMetapixelPeriod;
    while (generations_.size() < dive.path.size()) {
        generations_.push_back(static_cast<int>(std::fmod(owed_, 1) * kMetapixelPeriod));
        owed_ = 0;
    }
    if (generations_.empty() || seconds <= 0 || chosenSpeed <= 0) return 0;

    const double speed = speedAt(dive, chosenSpeed);
    const auto stride = static_cast<std::uint64_t>(strideAt(speed));
    const auto now = static_cast<std::uint64_t>(generations_.back());
    constexpr double kMostOwed = 1e15;
    owed_ = std::min(owed_ + seconds * speed, kMostOwed);
    const std::uint64_t next = (now + static_cast<std::uint64_t>(owed_)) / stride * stride;
    if (next <= now) return 0;
    std::uint64_t carry = next - now;
    owed_ -= static_cast<double>(carry);
    for (auto level = generations_.rbegin(); level != generations_.rend() && carry > 0; ++level) {
        carry += *level;
        *level = static_cast<int>(carry % kMetapixelPeriod);
        carry /= kMetapixelPeriod;
    }
    return carry;
}

}  // namespace vida::life
