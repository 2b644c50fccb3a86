#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "life/running/status.hpp"
#include "life/running/workspace.hpp"
#include "simulation/runner.hpp"

namespace vida::life {

/// The window's end of a Workspace. Nothing here waits for the world, but `open`, `wait` and
/// `rescue`. Commands and requests are dealt with in the order in which they were made.
class RunningWorld {
public:
    /// `notices` must outlive it.
    static Result<std::unique_ptr<RunningWorld>> open(const WorkspaceOptions& options,
                                                      const simulation::RunnerOptions& running,
                                                      simulation::Notices& notices);

    /// The pace, the rule and the description are shown as they were last sent, so that a control
    /// used twice in quick succession builds on its first use. The address never changes.
    [[nodiscard]] const WorldStatus& status() const { return status_; }

    /// `then` learns in a later `update` whether the command worked.
    void send(const Command& command, std::function<void(bool)> then = {});

    /// Calls a function of the Workspace or of one of its parts, on the runner's thread and with
    /// copies of the arguments: `tell(&Editor::press, cell, ink)`.
    template <class Part, class Function, class... Arguments>
    void tell(Function Part::*function, Arguments... arguments) {
        runner_.tell([=](Workspace& workspace) {
            static_cast<void>((workspace.part<Part>().*function)(arguments...));
        });
        afterwards({});
    }

    /// As `tell`, and a later `update` calls `then` with what the function returned.
    template <class Then, class Part, class Function, class... Arguments>
    void ask(Then then, Function Part::*function, Arguments... arguments) {
        request(simulation::Urgency::Interrupts, std::move(then), function, arguments...);
        afterwards({});
    }

    /// As `ask`, for what is asked again and again, and must not slow the run.
    template <class Then, class Part, class Function, class... Arguments>
    void askInPassing(Then then, Function Part::*function, Arguments... arguments) {
        request(simulation::Urgency::Waits, std::move(then), function, arguments...);
    }

    /// Calls `then` once all that was sent before shows in `status`.
    void afterwards(std::function<void()> then);
    /// Says which view the status is to have a picture of.
    void look(const PictureRequest& request);
    void lookInside(const view::Dive& dive);

    // These four are as simulation::Runner's.
    void update(double elapsedSeconds = 0, const Stop& stop = {});
    void wait();
    void hold(bool held) { runner_.hold(held); }
    [[nodiscard]] double idleSeconds() const { return runner_.idleSeconds(); }

    /// Whether `status` takes in all that was sent, told or asked, other than in passing.
    [[nodiscard]] bool caughtUp() const { return outstanding_ == 0; }

    /// For a program that is about to die: keeps unsaved drawing, and waits for that.
    void rescue();

private:
    RunningWorld(simulation::Runner<Workspace> runner, Workspace& workspace);

    template <class Then, class Part, class Function, class... Arguments>
    void request(simulation::Urgency urgency, Then then, Function Part::*function,
                 Arguments... arguments) {
        runner_.ask(
            [=](Workspace& workspace) { return (workspace.part<Part>().*function)(arguments...); },
            [this, told = std::move(then)](auto answer) mutable {
                refresh();
                told(std::move(answer));
            },
            urgency);
    }
    void refresh();

    simulation::Runner<Workspace> runner_;
    /// Only for `rescue`.
    Workspace& workspace_;
    WorldStatus status_;
    /// For each command that the runner's status does not take in yet, what it is going to do.
    std::deque<std::function<void(WorldStatus&)>> foreseen_;
    std::optional<PictureRequest> view_;
    view::Dive dive_;
    int outstanding_ = 0;
};

}  // namespace vida::life
