#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>

#include "base/shielded.hpp"

namespace vida::simulation {

/// Work on a thread of its own, which is cancelled and waited for when this goes.
template <class Value>
class BackgroundJob {
public:
    /// `work` takes the flag that asks it to give up, and returns a Result<Value>. If there is no
    /// thread to be had, the job has finished with an error.
    template <class Work>
    explicit BackgroundJob(Work work)
        : result_{shielded([&]() -> Result<std::future<Result<Value>>> {
              return std::async(std::launch::async, [this, work = std::move(work)]() mutable {
                  return shielded([&]() -> Result<Value> { return work(&cancelled_); });
              });
          })} {}
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { cancel(); }

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    [[nodiscard]] bool started() const { return result_.has_value(); }
    [[nodiscard]] bool finished() const {
        return !result_ || result_->wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }
    /// Only once.
    Result<Value> take() {
        VIDA_CHECK(result_);
        return result_->get();
    }

private:
    std::atomic<bool> cancelled_ = false;
    Result<std::future<Result<Value>>> result_;  // Its destructor waits for the thread.
};

}  // namespace vida::simulation
