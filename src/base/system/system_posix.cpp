#include "base/system/system.hpp"

#include <sys/resource.h>
#include <unistd.h>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace vida {

// Mesa's software driver gives each of its threads, one a core, an equal part of a dispatch. They
// wake while the caller still holds a core, so Linux often queues two on one core for the whole
// dispatch, which then takes twice as long. Twice as many threads reach every core.
void prepareProcess() {
    constexpr unsigned kMostDriverThreads = 16;
    const unsigned threads = 2 * std::thread::hardware_concurrency();
    if (threads > 2 && threads <= kMostDriverThreads)
        setenv("LP_NUM_THREADS", std::to_string(threads).c_str(), 0);
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void ignoreBrokenPipes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::uint64_t physicalMemoryBytes() {
    const long pages = sysconf(_SC_PHYS_PAGES);
    const long pageBytes = sysconf(_SC_PAGESIZE);
    return pages > 0 && pageBytes > 0 ? static_cast<std::uint64_t>(pages) * pageBytes : 0;
}

std::uint64_t peakMemoryBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
#endif
}

}  // namespace vida
