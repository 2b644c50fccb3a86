#include "life/running/running_world.hpp"

#include <variant>

namespace vida::life {
namespace {

/// What a command does to the status, where that can be told without the world.
std::function<void(WorldStatus&)> foresee(const Command& command) {
    if (const auto* set = std::get_if<simulation::SetRunning>(&command))
        return
            [running = set->running](WorldStatus& status) { status.playback.setRunning(running); };
    if (const auto* set = std::get_if<simulation::SetSpeed>(&command))
        return [speed = set->speed](WorldStatus& status) { status.playback.setSpeed(speed); };
    if (const auto* set = std::get_if<simulation::SetStep>(&command))
        return [steps = set->steps](WorldStatus& status) { status.playback.setStep(steps); };
    if (std::holds_alternative<simulation::StepOnce>(command))
        return [](WorldStatus& status) { status.playback.setRunning(false); };
    const Edit* edit = std::get_if<Edit>(&command);
    if (const auto* set = std::get_if<SetRule>(edit))
        return [rule = set->rule](WorldStatus& status) { status.rule = rule; };
    if (const auto* set = std::get_if<Describe>(edit))
        return [words = set->description](WorldStatus& status) { status.description = words; };
    return [](WorldStatus& /*status*/) {};
}

}  // namespace

Result<std::unique_ptr<RunningWorld>> RunningWorld::open(const WorkspaceOptions& options,
                                                         const simulation::RunnerOptions& running,
                                                         simulation::Notices& notices) {
    Workspace* workspace = nullptr;
    const auto make = [&](const simulation::Surroundings& around) {
        Result<std::unique_ptr<Workspace>> opened = Workspace::open(options, around);
        if (opened) workspace = opened->get();
        return opened;
    };
    VIDA_TRY(auto runner, simulation::Runner<Workspace>::start(running, notices, make));
    return std::unique_ptr<RunningWorld>{new RunningWorld{std::move(runner), *workspace}};
}

RunningWorld::RunningWorld(simulation::Runner<Workspace> runner, Workspace& workspace)
    : runner_{std::move(runner)}, workspace_{workspace}, status_{runner_.status()} {}

void RunningWorld::send(const Command& command, std::function<void(bool)> then) {
    auto effect = foresee(command);
    runner_.send(command, [this, told = std::move(then)](bool worked) {
        foreseen_.pop_front();
        --outstanding_;
        if (!told) return;
        refresh();
        told(worked);
    });
    ++outstanding_;
    foreseen_.push_back(std::move(effect));
    foreseen_.back()(status_);
}

void RunningWorld::afterwards(std::function<void()> then) {
    runner_.ask([](Workspace& /*workspace*/) { return true; },
                [this, told = std::move(then)](bool /*answer*/) {
                    --outstanding_;
                    if (!told) return;
                    refresh();
                    told();
                });
    ++outstanding_;
}

void RunningWorld::look(const PictureRequest& request) {
    if (std::exchange(view_, request) == request) return;
    runner_.tell([request](Workspace& workspace) { workspace.look(request); },
                 simulation::Urgency::Waits);
}

void RunningWorld::lookInside(const view::Dive& dive) {
    if (std::exchange(dive_, dive) == dive) return;
    runner_.tell([dive](Workspace& workspace) { workspace.lookInside(dive); },
                 simulation::Urgency::Waits);
}

void RunningWorld::update(double elapsedSeconds, const Stop& stop) {
    runner_.update(elapsedSeconds, stop);
    refresh();
}

void RunningWorld::wait() {
    runner_.wait();
    refresh();
}

void RunningWorld::refresh() {
    status_ = runner_.status();
    for (const auto& effect : foreseen_) effect(status_);
}

void RunningWorld::rescue() {
    constexpr double kPatienceSeconds = 5;
    runner_.hold(true);
    if (!runner_.runNow([](Workspace& workspace) { workspace.close({}); }, kPatienceSeconds))
        workspace_.rescueFromOutside();
}

}  // namespace vida::life
