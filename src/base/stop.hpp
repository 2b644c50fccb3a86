#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace vida {

using Clock = std::chrono::steady_clock;

inline double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// When long work should hand back control. The default is never.
struct Stop {
    std::optional<Clock::time_point> deadline;
    /// May be set from any thread.
    const std::atomic<bool>* cancel = nullptr;

    static Stop after(double seconds, const std::atomic<bool>* cancel = nullptr) {
        const std::chrono::duration<double> wait{seconds};
        return {Clock::now() + std::chrono::duration_cast<Clock::duration>(wait), cancel};
    }

    [[nodiscard]] bool cancelled() const {
        return cancel != nullptr && cancel->load(std::memory_order_relaxed);
    }
    [[nodiscard]] bool due() const {
        return cancelled() || (deadline && Clock::now() >= *deadline);
    }
    /// Negative once the deadline has passed, and `otherwise` if there is none.
    [[nodiscard]] double secondsLeft(double otherwise) const {
        return deadline ? -secondsSince(*deadline) : otherwise;
    }
};

}  // namespace vida
