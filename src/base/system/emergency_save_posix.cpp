#include "base/system/emergency_save.hpp"

#include <pthread.h>
#include <unistd.h>
#include <array>
#include <atomic>
#include <csignal>

namespace vida {
namespace {

/// The save may wait for a lock that the interrupted code holds, so an alarm ends the process.
constexpr unsigned kLongestSaveSeconds = 20;
constexpr unsigned kLongestDeferralSeconds = 2;

struct FatalSignals {
    pthread_t mainThread{};
    /// A signal that waits for the main thread to be between frames, or 0.
    std::atomic<int> deferred = 0;
    /// By signal number. A sanitizer has handlers of its own.
    std::array<struct sigaction, NSIG> earlierActions{};
};

FatalSignals& fatalSignals() {
    static FatalSignals state;
    return state;
}

void saveInTime() {
    if (!EmergencySave::armed()) return;
    alarm(kLongestSaveSeconds);
    EmergencySave::run();
    alarm(0);
}

void onFatalSignal(int number, siginfo_t* details, void* /*context*/) {
    FatalSignals& state = fatalSignals();
    if (details->si_code == SI_USER && details->si_pid != getpid() && EmergencySave::armed()) {
        if (state.deferred.exchange(number) != 0) return;
        std::signal(SIGALRM, [](int /*alarm*/) { EmergencySave::takeDeferredSignal(); });
        alarm(kLongestDeferralSeconds);
        return;
    }
    if (pthread_equal(pthread_self(), state.mainThread) != 0) {
        saveInTime();
    } else if (EmergencySave::armed()) {
        // Only the main thread may read the world. It ends the process once it has saved.
        pthread_kill(state.mainThread, number);
        sleep(kLongestSaveSeconds);
    }
    sigaction(number, &state.earlierActions[number], nullptr);
    // A bad access happens again on return, which shows a debugger or a sanitizer where it was.
    const bool repeats =
        number == SIGSEGV && (details->si_code == SEGV_MAPERR || details->si_code == SEGV_ACCERR);
    if (!repeats) std::raise(number);
}

struct SaveOnExit {
    ~SaveOnExit() { saveInTime(); }
};

}  // namespace

void EmergencySave::takeDeferredSignal() {
    const int number = fatalSignals().deferred.exchange(0);
    if (number == 0) return;
    // The alarm must be able to end the save, even if it is what started it.
    alarm(0);
    std::signal(SIGALRM, SIG_DFL);
    sigset_t alarmOnly;
    sigemptyset(&alarmOnly);
    sigaddset(&alarmOnly, SIGALRM);
    pthread_sigmask(SIG_UNBLOCK, &alarmOnly, nullptr);
    std::raise(number);
}

void EmergencySave::installHandlers() {
    FatalSignals& state = fatalSignals();
    state.mainThread = pthread_self();
    struct sigaction action {};
    action.sa_sigaction = onFatalSignal;
    action.sa_flags = SA_SIGINFO;
    sigemptyset(&action.sa_mask);
    // Interrupt, terminate and hang-up are missing because they close the window in the usual way.
    for (const int number :
         {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPIPE, SIGQUIT, SIGSEGV, SIGUSR1, SIGUSR2, SIGXCPU}) {
        sigaction(number, nullptr, &state.earlierActions[number]);
        if (state.earlierActions[number].sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
    }
    // `exit` destroys its thread's own objects first. An atexit handler would run only after the
    // graphics driver, which may hold the cells, had begun to take itself apart.
    thread_local const SaveOnExit onExit;
}

}  // namespace vida
