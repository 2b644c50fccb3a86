#pragma once

#include <exception>
#include <functional>

namespace vida {

/// Calls `save`, at most once, if the program ends abruptly while this exists: by a crash or a
/// fatal signal, by an exception, or because a library calls `exit`, as Xlib does on a protocol
/// error or a lost connection. The program then ends as it would have.
///
/// It is a last attempt in a process that may be damaged, so `save` must leave older files whole
/// if it is cut short, and must not use the window. Make it on the main thread. One that is
/// made while another exists must go before that one; until then, both saves are called.
class EmergencySave {
public:
    explicit EmergencySave(std::function<void()> save);
    EmergencySave(const EmergencySave&) = delete;
    EmergencySave& operator=(const EmergencySave&) = delete;
    ~EmergencySave();

    /// For the handlers. Does nothing if there is no such object, or if it has run already.
    static void run() noexcept;
    [[nodiscard]] static bool armed();
    /// Call between frames. A fatal signal from another process may find the main thread holding a
    /// lock that the save needs, so it is put off until this call, or for two seconds at most.
    static void takeDeferredSignal();

private:
    /// Each system has its own. Called once; the handlers stay.
    static void installHandlers();

    std::function<void()> save_;
    EmergencySave* outer_ = nullptr;
    int exceptionsAtStart_ = std::uncaught_exceptions();
};

}  // namespace vida
