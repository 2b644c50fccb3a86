#include "base/system/system.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>

namespace vida {
namespace {

/// The variable names the folder; where it is unset, the folder is under the user's home.
struct UserFolder {
    const char* variable;
    const char* underHome;
};

#if defined(_WIN32)
constexpr const char* kHomeVariable = "USERPROFILE";
constexpr UserFolder kConfig{"APPDATA", "AppData/Roaming"};
constexpr UserFolder kCache{"LOCALAPPDATA", "AppData/Local"};
#elif defined(__APPLE__)
constexpr const char* kHomeVariable = "HOME";
constexpr UserFolder kConfig{"XDG_CONFIG_HOME", "Library/Application Support"};
constexpr UserFolder kCache{"XDG_CACHE_HOME", "Library/Caches"};
#else
constexpr const char* kHomeVariable = "HOME";
constexpr UserFolder kConfig{"XDG_CONFIG_HOME", ".config"};
constexpr UserFolder kCache{"XDG_CACHE_HOME", ".cache"};
#endif

std::filesystem::path pathOf(const UserFolder& folder) {
    // The XDG specification has a relative path ignored: it would follow the working folder about.
    const std::filesystem::path named = environmentVariable(folder.variable).value_or("");
    if (named.is_absolute()) return named / "vida";
    const std::filesystem::path home = homeFolder();
    return home.empty() ? home : home / folder.underHome / "vida";
}

using Ticks = std::chrono::steady_clock::duration;

/// A signal handler has no other way to reach the program.
struct Interrupts {
    std::atomic<bool> caught = false;
    std::atomic<Ticks::rep> firstAt = 0;
};

Interrupts& interrupts() {
    static Interrupts state;
    return state;
}

void onInterrupt(int number) {
    std::signal(number, onInterrupt);  // Some systems forget a handler once it has run.
    const Ticks now = std::chrono::steady_clock::now().time_since_epoch();
    Ticks::rep first = 0;
    interrupts().caught = true;
    // `timeout` and closing terminals send two at once, which is not yet impatience.
    if (interrupts().firstAt.compare_exchange_strong(first, now.count()) ||
        now - Ticks{first} < std::chrono::seconds{1})
        return;
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path homeFolder() {
    return environmentVariable(kHomeVariable).value_or("");
}

std::filesystem::path configFolder() {
    return pathOf(kConfig);
}

std::filesystem::path cacheFolder() {
    return pathOf(kCache);
}

const std::atomic<bool>& catchInterrupts() {
    const std::atomic<bool>& flag = interrupts().caught;
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, onInterrupt);
#ifdef SIGHUP
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, onInterrupt);
#endif
    return flag;
}

}  // namespace vida
