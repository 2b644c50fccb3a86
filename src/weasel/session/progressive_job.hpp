#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <utility>

#include "base/stop.hpp"
#include "simulation/background_job.hpp"

namespace vida::weasel {

/// A BackgroundJob that posts ever better results for its owner to collect. One that runs out of
/// memory ends as if cancelled.
template <class T>
class ProgressiveJob {
public:
    using Post = std::function<void(const T&)>;

    /// Replaces any earlier work, and drops what that had posted.
    void start(std::function<void(const Stop&, const Post&)> work) {
        cancel();
        posted_.reset();
        job_.emplace([this, work = std::move(work)](const std::atomic<bool>* cancelled) {
            work(Stop{.cancel = cancelled}, [this](const T& result) {
                const std::lock_guard lock{mutex_};
                posted_ = result;
            });
            return Status{};
        });
    }

    /// Waits for the work to notice. What it has posted can still be taken.
    void cancel() { job_.reset(); }

    /// The newest result, once.
    std::optional<T> take() {
        const std::lock_guard lock{mutex_};
        return std::exchange(posted_, std::nullopt);
    }

    /// Whether take() has more to give, now or later.
    [[nodiscard]] bool busy() const {
        if (job_ && !job_->finished()) return true;
        const std::lock_guard lock{mutex_};
        return posted_.has_value();
    }

private:
    mutable std::mutex mutex_;
    std::optional<T> posted_;
    std::optional<simulation::BackgroundJob<void>> job_;
};

}  // namespace vida::weasel
