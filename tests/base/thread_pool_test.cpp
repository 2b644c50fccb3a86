#include "base/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

#include "support/catch.hpp"

namespace vida {

TEST_CASE("a pool runs each job once, and survives a job that throws") {
    ThreadPool pool{GENERATE(1U, 4U)};
    CHECK_THROWS_AS(
        pool.forEach(50, [](std::size_t, unsigned) { throw std::runtime_error{"job"}; }),
        std::runtime_error);
    std::vector<int> runs(100);
    for (int loop = 0; loop < 500; ++loop)
        pool.forEach(runs.size(), [&](std::size_t index, unsigned thread) {
            runs[index] += thread < pool.threads() ? 1 : 0;
        });
    CHECK(std::ranges::count(runs, 500) == 100);
}

TEST_CASE("pools share their workers, and a loop ends while another holds them all") {
    ThreadPool slow{3};
    ThreadPool quick{2};
    std::atomic<int> held = 0;
    std::atomic<bool> released = false;
    std::thread holder{[&] {
        slow.forEach(3, [&](std::size_t, unsigned) {
            ++held;
            released.wait(false);
        });
    }};
    while (held < 3) std::this_thread::yield();

    std::vector<unsigned> threadOf(100, 9);
    quick.forEach(threadOf.size(),
                  [&](std::size_t index, unsigned thread) { threadOf[index] = thread; });
    released = true;
    released.notify_all();
    holder.join();
    CHECK(threadOf == std::vector<unsigned>(100, 0));
}

}  // namespace vida
