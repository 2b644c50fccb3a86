#pragma once

#include <cstdint>
#include <map>

namespace vida::simulation {

/// How long frames took, to a tenth of a millisecond, in memory that does not grow with their
/// number.
class FrameTimes {
public:
    void add(double seconds);
    [[nodiscard]] std::uint64_t frames() const { return frames_; }
    /// The time that this share of the frames took at most; 0 if there were none.
    [[nodiscard]] double percentileMs(double share) const;

private:
    std::map<std::int64_t, std::uint64_t> byTenths_;
    std::uint64_t frames_ = 0;
};

}  // namespace vida::simulation
