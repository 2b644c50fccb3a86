#include "base/system/emergency_save.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include <stdexcept>
#include <thread>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/skip.hpp"

namespace vida::test {
namespace {

/// Does `work` in a copy of this process. Gives the number of saves, and the status as a shell
/// would.
std::pair<int, int> savesAndStatusOf(void (*work)()) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        const rlimit noCore{0, 0};
        setrlimit(RLIMIT_CORE, &noCore);
        std::signal(SIGABRT, SIG_DFL);  // Catch2 would report it.
        try {
            const EmergencySave save{[&] {
                if (write(ends[1], "s", 1) != 1) _exit(99);
            }};
            work();
        } catch (const std::length_error&) {
            _exit(7);
        }
        _exit(0);
    }
    close(ends[1]);
    int status = 0;
    waitpid(child, &status, 0);
    std::array<char, 8> saves{};
    const auto count = static_cast<int>(read(ends[0], saves.data(), saves.size()));
    close(ends[0]);
    return {count, WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status)};
}

}  // namespace

TEST_CASE("an abrupt end saves once, and then ends the process as it would have") {
    CHECK(savesAndStatusOf([] {}) == std::pair{0, 0});
    CHECK(savesAndStatusOf([] { throw std::length_error{"too long"}; }) == std::pair{1, 7});
    CHECK(savesAndStatusOf([] { std::abort(); }) == std::pair{1, 128 + SIGABRT});
}

TEST_CASE("an exit, or an abort on another thread, saves once too") {
    if (kSanitized) SKIP("sanitizers object to leaks at exit, and to a thread after a fork");
    CHECK(savesAndStatusOf([] { std::exit(3); }) == std::pair{1, 3});
    CHECK(savesAndStatusOf([] { std::thread{[] { std::abort(); }}.join(); }) ==
          std::pair{1, 128 + SIGABRT});
}

}  // namespace vida::test
