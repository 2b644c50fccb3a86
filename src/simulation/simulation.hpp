#pragma once

#include "base/stop.hpp"

namespace vida::simulation {

/// The part of a Simulation that does not depend on its kind of world.
class Process {
public:
    Process() = default;
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    virtual ~Process() = default;

    /// Takes the steps that are due after this much time, or as many as fit before `stop`.
    virtual void advance(double elapsedSeconds, const Stop& stop) = 0;
    /// How long `advance` will have nothing to do, unless a command comes or a status is shown.
    [[nodiscard]] virtual double idleSeconds() const = 0;
    /// The status that followed the last `advance` has been taken to be shown. Pass this on to
    /// Playback::noteShown, where the speed may be in steps a frame.
    virtual void noteShown() {}
};

/// A world that takes commands, moves on in time, and describes itself. A Runner makes it, calls it
/// and destroys it on one thread, so it needs no locks.
template <class CommandType, class StatusType>
class Simulation : public Process {
public:
    using Command = CommandType;
    /// Plain values. Another thread reads them, so they must not point into the world.
    using Published = StatusType;

    /// A command that fails leaves the world as it was, complains to the notices and returns false.
    virtual bool apply(const Command& command) = 0;
    /// Called about once a frame. It may make a picture, which is why it is not const.
    virtual Published status() = 0;
};

}  // namespace vida::simulation
