#include "life/engines/hashlife/pace.hpp"

#include <algorithm>

namespace vida::life::hashlife {
namespace {

/// Doubling pays if it costs less than this many times as much.
constexpr double kPayingRatio = 1.6;
constexpr int kRepeatsBeforeRetrying = 3;
constexpr int kLeapsHeldAfterAbandoning = 4;
/// Results that are collected before they are used again make a long leap far dearer than its
/// parts.
constexpr int kMostCollections = 8;

}  // namespace

int Pace::choose(const Count& generation, const Count& left) const {
    const int longest = static_cast<int>(left.bitWidth()) - 1;
    if (longest <= exponent_) return longest;
    // Leaps that start at multiples of their length meet the same phases, and so the same nodes.
    int exponent = 0;
    while (exponent < exponent_ && !generation.bit(exponent)) ++exponent;
    return exponent;
}

void Pace::finished(int exponent, double seconds, int collections, double cheapSeconds) {
    if (exponent != exponent_) return;
    const bool changed = exponent != lastExponent_;
    const bool doublingPays = exponent > lastExponent_
                                  ? lastSeconds_ == 0 || seconds < kPayingRatio * lastSeconds_
                                  : lastSeconds_ < kPayingRatio * seconds;
    repeats_ = changed ? 0 : repeats_ + 1;
    lastExponent_ = exponent;
    lastSeconds_ = seconds;

    const bool slow = changed && !doublingPays && seconds > 4 * cheapSeconds;
    if (exponent > kFirstExponent && (slow || collections > 2))
        --exponent_;
    else if (leapsToHold_ > 0)
        --leapsToHold_;
    else if (seconds < cheapSeconds ||
             (changed ? doublingPays : repeats_ >= kRepeatsBeforeRetrying))
        ++exponent_;
}

bool Pace::tooDear(int exponent, double seconds, int collections, double cheapSeconds) const {
    return exponent > kFirstExponent &&
           (collections > kMostCollections || seconds > 16 * std::max(cheapSeconds, lastSeconds_));
}

void Pace::abandoned(int exponent) {
    exponent_ = std::max(0, exponent - 1 - exponent / 4);
    leapsToHold_ = kLeapsHeldAfterAbandoning;
}

}  // namespace vida::life::hashlife
