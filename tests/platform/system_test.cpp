#include "platform/system.hpp"

#include <sys/wait.h>
#include <unistd.h>
#include <csignal>

#include "support/catch.hpp"

namespace vida::platform {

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

}  // namespace vida::platform
