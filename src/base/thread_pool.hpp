#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace vida {

/// Threads for fork-and-join loops. One thread at a time may use a pool.
class ThreadPool {
public:
    /// `threads` includes the caller's; 0 means one a core.
    explicit ThreadPool(unsigned threads = 0);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    [[nodiscard]] unsigned threads() const;

    /// Calls `job(index, thread)` for each index below `count` and waits for them all. `thread` is
    /// below threads(), for choosing scratch memory. An exception from a job is thrown again here.
    void forEach(std::size_t count, const std::function<void(std::size_t, unsigned)>& job);

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
};

}  // namespace vida
