#include "base/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace vida {

struct ThreadPool::Shared {
    std::vector<std::thread> workers;
    std::mutex mutex;
    std::condition_variable started;
    std::condition_variable finished;
    const std::function<void(std::size_t, unsigned)>* job = nullptr;  // Null between loops.
    std::size_t count = 0;
    std::atomic<std::size_t> next = 0;
    unsigned busy = 0;
    bool closing = false;
    std::exception_ptr failure;

    void runJobs(unsigned thread) {
        try {
            for (std::size_t index = next++; index < count; index = next++) (*job)(index, thread);
        } catch (...) {
            next = count;
            const std::lock_guard lock{mutex};
            failure = std::current_exception();
        }
    }

    void work(unsigned thread) {
        std::unique_lock lock{mutex};
        while (true) {
            started.wait(lock, [&] { return closing || (job != nullptr && next < count); });
            if (closing) return;
            ++busy;
            lock.unlock();
            runJobs(thread);
            lock.lock();
            if (--busy == 0) finished.notify_one();
        }
    }
};

ThreadPool::ThreadPool(unsigned threads) : shared_{std::make_unique<Shared>()} {
    if (threads == 0) threads = std::max(1U, std::thread::hardware_concurrency());
    shared_->workers.reserve(threads - 1);
    try {
        for (unsigned thread = 1; thread < threads; ++thread)
            shared_->workers.emplace_back(
                [shared = shared_.get(), thread] { shared->work(thread); });
    } catch (const std::exception&) {
        // The threads that the system did allow share the work.
    }
}

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock{shared_->mutex};
        shared_->closing = true;
    }
    shared_->started.notify_all();
    for (std::thread& worker : shared_->workers) worker.join();
}

unsigned ThreadPool::threads() const {
    return static_cast<unsigned>(shared_->workers.size()) + 1;
}

void ThreadPool::forEach(std::size_t count, const std::function<void(std::size_t, unsigned)>& job) {
    Shared& shared = *shared_;
    if (count <= 1 || shared.workers.empty()) {
        for (std::size_t index = 0; index < count; ++index) job(index, 0);
        return;
    }
    std::unique_lock lock{shared.mutex};
    shared.job = &job;
    shared.count = count;
    shared.next = 0;
    lock.unlock();
    shared.started.notify_all();
    shared.runJobs(0);

    lock.lock();
    shared.finished.wait(lock, [&] { return shared.busy == 0; });
    shared.job = nullptr;
    if (shared.failure) std::rethrow_exception(std::exchange(shared.failure, nullptr));
}

}  // namespace vida
