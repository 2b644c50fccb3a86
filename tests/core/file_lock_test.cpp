#include "core/file_lock.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace vida::core {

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

TEST_CASE("a temporary name clears what was abandoned, and spares what is in use") {
    const test::ScratchFolder folder;
    folder.write(".vida-1.bit", "abandoned");
    folder.write(".vida-1.bit.lock", "");
    {
        const TemporaryName first{folder.path(), ".bit"};
        CHECK_FALSE(std::filesystem::exists(first.path()));
        folder.write(first.path().filename().string(), "in use");
        std::vector<TemporaryName> others;
        others.reserve(20);
        for (int i = 0; i < 20; ++i)
            CHECK(others.emplace_back(folder.path(), ".bit").path() != first.path());
        CHECK(folder.read(".vida-1.bit") == "in use");
    }
    CHECK(std::filesystem::is_empty(folder.path()));
}

}  // namespace vida::core
