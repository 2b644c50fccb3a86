#include "base/system/emergency_save.hpp"

#include <csignal>
#include <cstdlib>

namespace vida {

void EmergencySave::installHandlers() {
    for (const int fatal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) {
        std::signal(fatal, [](int number) {
            run();
            std::signal(number, SIG_DFL);
            std::raise(number);
        });
    }
    std::atexit(run);
}

/// No other process can send one.
void EmergencySave::takeDeferredSignal() {}

}  // namespace vida
