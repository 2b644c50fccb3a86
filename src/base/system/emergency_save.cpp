#include "base/system/emergency_save.hpp"

#include <atomic>
#include <mutex>

namespace vida {
namespace {

/// A signal handler has no other way to reach the program.
std::atomic<EmergencySave*>& armedSave() {
    static std::atomic<EmergencySave*> save = nullptr;
    return save;
}

}  // namespace

EmergencySave::EmergencySave(std::function<void()> save) : save_{std::move(save)} {
    static std::once_flag installed;
    std::call_once(installed, installHandlers);
    outer_ = armedSave();
    armedSave() = this;
}

EmergencySave::~EmergencySave() {
    if (std::uncaught_exceptions() > exceptionsAtStart_) run();
    EmergencySave* armedNow = this;
    armedSave().compare_exchange_strong(armedNow, outer_);
}

void EmergencySave::run() noexcept {
    for (const auto* save = armedSave().exchange(nullptr); save != nullptr; save = save->outer_) {
        try {
            save->save_();
        } catch (...) {  // What is ending the program is the failure to report, not this.
        }
    }
}

bool EmergencySave::armed() {
    return armedSave() != nullptr;
}

}  // namespace vida
