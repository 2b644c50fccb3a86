#include "life/activity/activity_meter.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

namespace vida::life {
namespace {

// In generations, to fall to 1/e.
constexpr double kFlameLife = 9;
constexpr double kEmbersLife = 190;

std::uint64_t newRevision() {
    static std::atomic<std::uint64_t> revisions = 0;
    return ++revisions;
}

}  // namespace

std::uint64_t ActivityMeter::shortestGap() const {
    return std::uint64_t{2} << (region_.level - kFinestLevel);
}

Status ActivityMeter::follow(const Viewport& region) {
    if (region == region_) return {};
    const Viewport before = std::exchange(region_, region);
    revision_ = newRevision();
    if (!std::exchange(started_, false)) return {};
    VIDA_CHECK(carry(before));
    started_ = true;
    sinceSample_ = 0;
    return {};
}

Status ActivityMeter::catchUp() {
    if (started_) return {};
    VIDA_CHECK(start());
    revision_ = newRevision();
    started_ = true;
    sinceSample_ = 0;
    return {};
}

Count ActivityMeter::nextStretch(const Count& left, bool hurried) const {
    const Count gap = shortestGap();
    const Count pastGap = sinceSample_ % gap;
    if (hurried && (pastGap.isZero() || !rest_.due()))
        return std::min(left, std::max(gap, Count{stretch_}));
    // What is too long ago to show is taken in one leap.
    const Count reach = Count{kReach / 2} * gap;
    if (pastGap.isZero() && left > reach + gap) return (left - reach) / gap * gap;
    return std::min(left, gap - pastGap);
}

Status ActivityMeter::advance(const Count& generations, const Stop& stop, const Step& step) {
    constexpr std::uint64_t kLongestStretch = std::uint64_t{1} << 62;
    const bool hurried = stop.deadline.has_value();
    for (Count left = generations; !left.isZero() && !stop.cancelled();) {
        VIDA_CHECK(catchUp());
        const Count before = engine_.generation();
        const Count stretch = nextStretch(left, hurried);
        Status stepped = step(stretch);
        const Count taken = engine_.generation() - before;
        sinceSample_ += taken;
        left -= taken;
        VIDA_CHECK(stepped);
        if (hurried && !rest_.due()) {
            if (taken >= stretch_)
                stretch_ = std::min(2 * std::max(stretch_, shortestGap()), kLongestStretch);
        } else if (!sinceSample_.isZero() && (sinceSample_ % shortestGap()).isZero()) {
            VIDA_CHECK(takeSample());
            stretch_ /= 4;
        }
        if (stop.due()) break;
    }
    return {};
}

Status ActivityMeter::takeSample() {
    constexpr double kRestForWork = 7;
    const int levels = region_.level - kFinestLevel;
    const double passed = std::ldexp(std::exchange(sinceSample_, 0).toDouble(), -levels);
    const auto kept = [passed](double life) {
        return static_cast<std::uint16_t>(65535 * std::exp(-passed / life));
    };
    const auto began = Clock::now();
    // The changes of a larger block's cells partly cancel, as steps of a random walk do.
    VIDA_CHECK(sample({kept(kFlameLife), kept(kEmbersLife), std::min(levels, 4)}));
    // One sample that was held up, as by building a shader, must not freeze the fire.
    const double seconds = secondsSince(began);
    rest_ = Stop::after(kRestForWork * std::min(seconds, std::exchange(sampleSeconds_, seconds)));
    return {};
}

}  // namespace vida::life
