#include "base/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace vida {

/// The program's one set of workers. Loops from several pools can be under way at once: each caller
/// works on its own, so none waits for a worker that is busy elsewhere.
struct ThreadPool::Workers {
    struct Loop {
        const std::function<void(std::size_t, unsigned)>& job;
        std::size_t count;
        unsigned threads;
        std::atomic<std::size_t> next = 0;
        unsigned busy = 0;
        std::exception_ptr failure;
        std::condition_variable finished;
    };

    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers() {
        {
            const std::lock_guard lock{mutex};
            closing = true;
        }
        started.notify_all();
        for (std::thread& thread : threads) thread.join();
    }

    /// They last as long as some pool does.
    static std::shared_ptr<Workers> shared() {
        static std::mutex mutex;
        static std::weak_ptr<Workers> living;
        const std::lock_guard lock{mutex};
        std::shared_ptr<Workers> workers = living.lock();
        if (!workers) living = workers = std::make_shared<Workers>();
        return workers;
    }

    /// Returns how many of those wanted there are.
    unsigned hire(unsigned wanted) {
        constexpr std::size_t kSpareBytes = std::size_t{40} << 20;
        const std::lock_guard lock{mutex};
        if (threads.size() >= wanted) return wanted;
        try {
            spare.reserve(kSpareBytes);
            while (threads.size() < wanted)
                threads.emplace_back(
                    [this, thread = static_cast<unsigned>(threads.size()) + 1] { work(thread); });
        } catch (const std::exception&) {
            // The threads that the system did allow share the work.
        }
        spare = std::vector<char>{};
        return static_cast<unsigned>(threads.size());
    }

    void runJobs(Loop& loop, unsigned thread) {
        try {
            for (std::size_t index = loop.next++; index < loop.count; index = loop.next++)
                loop.job(index, thread);
        } catch (...) {
            loop.next = loop.count;
            const std::lock_guard lock{mutex};
            loop.failure = std::current_exception();
        }
    }

    void work(unsigned thread) {
        std::unique_lock lock{mutex};
        while (!closing) {
            const auto found = std::ranges::find_if(loops, [&](const Loop* loop) {
                return thread < loop->threads && loop->next < loop->count;
            });
            if (found == loops.end()) {
                started.wait(lock);
                continue;
            }
            Loop& loop = **found;
            ++loop.busy;
            lock.unlock();
            runJobs(loop, thread);
            lock.lock();
            if (--loop.busy == 0) loop.finished.notify_one();
        }
    }

    std::vector<std::thread> threads;
    /// Held, untouched, while threads start. Under a limit on address space their stacks would
    /// otherwise take all of it, and leave none for the work.
    std::vector<char> spare;
    std::mutex mutex;
    std::condition_variable started;
    std::vector<Loop*> loops;
    bool closing = false;
};

ThreadPool::ThreadPool(unsigned threads) : workers_{Workers::shared()} {
    if (threads == 0) threads = std::max(1U, std::thread::hardware_concurrency());
    threads_ = workers_->hire(threads - 1) + 1;
}

void ThreadPool::forEach(std::size_t count, const std::function<void(std::size_t, unsigned)>& job) {
    if (count <= 1 || threads_ == 1) {
        for (std::size_t index = 0; index < count; ++index) job(index, 0);
        return;
    }
    Workers::Loop loop{job, count, threads_};
    std::unique_lock lock{workers_->mutex};
    workers_->loops.push_back(&loop);
    lock.unlock();
    workers_->started.notify_all();
    workers_->runJobs(loop, 0);

    lock.lock();
    loop.finished.wait(lock, [&] { return loop.busy == 0; });
    std::erase(workers_->loops, &loop);
    if (loop.failure) std::rethrow_exception(loop.failure);
}

}  // namespace vida
