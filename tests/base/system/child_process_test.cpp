#include "base/system/child_process.hpp"

#include "support/catch.hpp"

namespace vida {

TEST_CASE("a child gets its arguments and input untouched, and its ending can be asked twice") {
    auto child = test::must(
        ChildProcess::start({"sh", "-c", "cat; printf %s \"$1\" >&2; exit 3", "sh", "a \"b\" $c"}));
    const std::string input(1 << 20, 'x');  // More than a pipe holds.
    CHECK(child.write(input));
    CHECK_FALSE(child.ended());
    for (int time = 0; time < 2; ++time) {
        const ChildProcess::Ending ending = child.wait();
        CHECK(ending.status == 3);
        CHECK((ending.output == input));
        CHECK(ending.errors == "a \"b\" $c");
        CHECK(child.ended());
    }
}

TEST_CASE("a child that is missing or killed is reported") {
    CHECK(test::errorOf(ChildProcess::start({"no-such-program"})) ==
          "no-such-program is not installed, or not on the PATH");
    auto child = test::must(ChildProcess::start({"sh", "-c", "kill -9 $$"}));
    CHECK_FALSE(child.write(std::string(1 << 20, 'x')));
    CHECK(child.wait().status == 128 + 9);
}

TEST_CASE("a child is kept from Ctrl+C by a process group of its own") {
    const auto leadsGroup = [](ChildProcess::Interrupts interrupts) {
        return test::must(ChildProcess::start({"sh", "-c", "kill -0 -$$"}, interrupts))
                   .wait()
                   .status == 0;
    };
    CHECK(leadsGroup(ChildProcess::Interrupts::Withheld));
    CHECK_FALSE(leadsGroup(ChildProcess::Interrupts::Shared));
}

}  // namespace vida
