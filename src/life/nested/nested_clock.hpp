#pragma once

#include <cstdint>
#include <vector>

#include "view/dive.hpp"

namespace vida::life {

/// The time within one generation of the world. Each level is so many generations into one
/// generation of the level above, like the hands of a clock.
class NestedClock {
public:
    /// A level runs at the chosen speed while its cells are this many pixels wide. Closer in it
    /// runs slower, by kMetapixelPeriod for each factor of 2048, so all levels look alike.
    static constexpr double kZoomOfChosenSpeed = 8;

    /// Generations a second of the level in view.
    static double speedAt(const view::Dive& dive, double chosenSpeed);

    /// Follows the view to its level, and moves on. Returns the world's generations that are due.
    std::uint64_t pass(double seconds, const view::Dive& dive, double chosenSpeed);
    /// One for each level from 1 to the one in view, each below kMetapixelPeriod.
    [[nodiscard]] const std::vector<int>& generations() const { return generations_; }

private:
    std::vector<int> generations_;
    /// Those of the last level that are due and not yet taken.
    double owed_ = 0;
};

}  // namespace vida::life
