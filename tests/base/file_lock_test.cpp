#include "base/system/file_lock.hpp"

#include <atomic>
#include <future>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace vida {

TEST_CASE("a file lock has one owner, and one with no owner does not count") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a.lock", "");
    std::optional<FileLock> lock = FileLock::take(path);
    REQUIRE(lock);
    CHECK(FileLock::held(path));
    CHECK_FALSE(FileLock::take(path));
    lock.reset();
    CHECK(std::filesystem::is_empty(folder.path()));
    CHECK_FALSE(FileLock::held(folder.write("a.lock", "")));
    CHECK_FALSE(FileLock::take(folder.file("missing/a.lock")));
}

TEST_CASE("those who wait for a file lock get it one at a time") {
    const test::ScratchFolder folder;
    std::atomic<int> owners = 0;
    const auto takeTurns = [&] {
        bool alone = true;
        for (int turn = 0; turn < 3000 && alone; ++turn) {
            const auto lock = FileLock::take(folder.file("a.lock"), std::chrono::minutes{1});
            alone = ++owners == 1 && lock;
            --owners;
        }
        return alone;
    };
    auto other = std::async(std::launch::async, takeTurns);
    CHECK(takeTurns());
    CHECK(other.get());
    // No amount of waiting makes a missing folder.
    CHECK_FALSE(FileLock::take(folder.file("missing/a.lock"), std::chrono::hours{1}));
}

}  // namespace vida
