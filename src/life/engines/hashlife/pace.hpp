#pragma once

#include "base/count.hpp"

namespace vida::life::hashlife {

/// Chooses the size of each leap. The generation moves only when a leap ends, and a longer one may
/// cost no more than a short one or twice as much, so leaps double while they are cheap or while
/// doubling pays. Sizes are exponents of 2.
class Pace {
public:
    /// The leap to take from `generation` with `left` to go, which is not 0.
    [[nodiscard]] int choose(const Count& generation, const Count& left) const;

    /// A leap of under `cheapSeconds` keeps nobody waiting.
    void finished(int exponent, double seconds, int collections, double cheapSeconds);
    /// Whether an unfinished leap has proved so dear that shorter ones should replace it.
    [[nodiscard]] bool tooDear(int exponent, double seconds, int collections,
                               double cheapSeconds) const;
    void abandoned(int exponent);

private:
    /// The leaves take 8 generations at little more than the cost of one.
    static constexpr int kFirstExponent = 3;

    int exponent_ = kFirstExponent;
    int lastExponent_ = kFirstExponent - 1;
    double lastSeconds_ = 0;
    int repeats_ = 0;
    int leapsToHold_ = 0;
};

}  // namespace vida::life::hashlife
