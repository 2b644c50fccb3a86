#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace vida {

/// Threads for fork-and-join loops. One thread at a time may use a pool. All pools draw on one set
/// of workers, so however many worlds are open, there is only one worker for each core.
class ThreadPool {
public:
    /// `threads` includes the caller's; 0 means one a core.
    explicit ThreadPool(unsigned threads = 0);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    [[nodiscard]] unsigned threads() const { return threads_; }

    /// Calls `job(index, thread)` for each index below `count` and waits for them all. `thread` is
    /// below threads(), for choosing scratch memory. An exception from a job is thrown again here.
    void forEach(std::size_t count, const std::function<void(std::size_t, unsigned)>& job);

private:
    struct Workers;
    std::shared_ptr<Workers> workers_;
    unsigned threads_ = 1;
};

}  // namespace vida
