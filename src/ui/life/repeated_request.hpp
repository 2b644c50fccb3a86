#pragma once

#include <cmath>
#include <cstdint>

#include "base/stop.hpp"

namespace vida::ui {

/// Says when to ask again for something that goes stale as the world changes: one request at a
/// time, with a rest after each answer.
class RepeatedRequest {
public:
    /// Whether to ask now about this revision. If so, call `noteAnswer` when the answer comes.
    bool begin(std::uint64_t revision) {
        if (idleSeconds(revision) > 0) return false;
        revision_ = revision;
        return waiting_ = true;
    }
    void noteAnswer(double restSeconds) {
        waiting_ = false;
        rest_ = Stop::after(hurried_ ? 0 : restSeconds);
        hurried_ = false;
    }
    /// The last answer no longer holds, though the revision may be the same.
    void markStale() { revision_ = 0; }
    /// As `markStale`, and the next request does without its rest.
    void hurry() {
        markStale();
        hurried_ = waiting_;
        rest_ = Stop::after(0);
    }
    [[nodiscard]] double idleSeconds(std::uint64_t revision) const {
        return waiting_ || revision == revision_ ? HUGE_VAL : rest_.secondsLeft(0);
    }

private:
    std::uint64_t revision_ = 0;
    Stop rest_ = Stop::after(0);
    bool waiting_ = false;
    bool hurried_ = false;
};

}  // namespace vida::ui
