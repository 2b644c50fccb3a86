#include "base/thread_pool.hpp"

#include <algorithm>
#include <stdexcept>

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

}  // namespace vida
