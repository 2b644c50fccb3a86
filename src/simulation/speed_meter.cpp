#include "simulation/speed_meter.hpp"

#include <algorithm>
#include <utility>

namespace vida::simulation {

void SpeedMeter::addSteps(double steps) {
    constexpr double kShortestSpan = 0.5;
    steps_ += steps;
    if (steps > 0 && seconds_ >= kShortestSpan)
        measured_ = {std::exchange(steps_, 0), std::exchange(seconds_, 0)};
}

double SpeedMeter::perSecond() const {
    if (measured_.steps == 0) return seconds_ > 0 ? steps_ / seconds_ : 0;
    // The figure sinks while the next steps are overdue.
    return measured_.steps / std::max(measured_.seconds, seconds_);
}

}  // namespace vida::simulation
