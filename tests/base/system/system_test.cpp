#include "base/system/system.hpp"

#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "support/catch.hpp"

namespace vida {

TEST_CASE("interrupts that come together set the flag, and a later one ends the process") {
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGHUP, SIG_DFL);
        const std::atomic<bool>& caught = catchInterrupts();
        for (const int number : {SIGHUP, SIGINT, SIGINT}) std::raise(number);
        usleep(1'100'000);
        if (caught) std::raise(SIGTERM);
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    REQUIRE(WIFSIGNALED(status));
    CHECK(WTERMSIG(status) == SIGTERM);
}

TEST_CASE("a software driver gets two threads a core, unless the user has chosen") {
    constexpr const char* kThreads = "LP_NUM_THREADS";
    setenv(kThreads, "1", 1);
    prepareProcess();
    CHECK(environmentVariable(kThreads) == "1");

    unsetenv(kThreads);
    prepareProcess();
    const unsigned cores = std::thread::hardware_concurrency();
    CHECK(environmentVariable(kThreads).value_or("") ==
          (cores >= 2 && cores <= 8 ? std::to_string(2 * cores) : ""));
}

}  // namespace vida
