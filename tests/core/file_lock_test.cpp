#include "platform/file_lock.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace vida::platform {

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

}  // namespace vida::platform
