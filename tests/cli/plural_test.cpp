#include "base/translation.hpp"

#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {

TEST_CASE("a noun is singular only after a figure written as 1") {
    CHECK(trn("{} scene", "{} scenes", 1) == "1 scene");
    CHECK(trn("{} scene", "{} scenes", 0) == "0 scenes");
    CHECK(trn("{} second", "{} seconds", "1.5") == "1.5 seconds");
    CHECK(trn("{} child", "{} children", "1,001") == "1,001 children");
}

TEST_CASE("commands count one of a thing in the singular") {
    const ScratchFolder folder;
    const std::string show =
        folder.write("a.toml", "version = 1\n[[scene]]\npattern = 'block'\nduration = 1\n");
    CHECK_THAT(vida({"demo", show, "--check"}).out, contains(": 1 scene, 1 second\n"));
    CHECK_THAT(vida({"verify", "--size", "8x8", "--engine", "simd", "--generations", "1"}).out,
               contains("over 1 generation\n"));
    CHECK_THAT(vida({"weasel", "--generations", "1"}).err, contains("limit of 1 generation "));
}

}  // namespace vida::test
