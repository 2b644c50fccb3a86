#include "simulation/frame_times.hpp"

#include <cmath>

namespace vida::simulation {

void FrameTimes::add(double seconds) {
    ++byTenths_[std::llround(seconds * 1e4)];
    ++frames_;
}

double FrameTimes::percentileMs(double share) const {
    std::uint64_t seen = 0;
    for (const auto& [tenths, count] : byTenths_) {
        seen += count;
        if (static_cast<double>(seen) >= share * static_cast<double>(frames_))
            return static_cast<double>(tenths) / 10;
    }
    return 0;
}

}  // namespace vida::simulation
