#include "platform/system.hpp"

#include <csignal>
#include <cstdlib>

namespace vida::platform {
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
    if (const auto named = environmentVariable(folder.variable))
        return std::filesystem::path{*named} / "vida";
    const std::filesystem::path home = homeFolder();
    return home.empty() ? home : home / folder.underHome / "vida";
}

/// A signal handler has no other way to reach the program.
std::atomic<bool>& interruptFlag() {
    static std::atomic<bool> flag = false;
    return flag;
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
    const std::atomic<bool>& flag = interruptFlag();
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int caught) {
            interruptFlag() = true;
            std::signal(caught, SIG_DFL);
        });
    }
    return flag;
}

}  // namespace vida::platform
