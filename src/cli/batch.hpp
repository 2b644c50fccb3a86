#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "cli/environment.hpp"
#include "life/session/plain_run.hpp"
#include "simulation/notices.hpp"
#include "simulation/runner.hpp"

namespace vida::cli {

/// A Life world on a runner that is driven in step, for the subcommands that have no window.
class Batch {
public:
    /// The environment must outlive it.
    static Result<Batch> start(life::World world, Environment& environment);

    /// Steps with progress until done or interrupted, and says why if it stopped early. The world
    /// is whole either way.
    Status runAhead(const Count& generations);
    /// From now on the generations are coloured for this view, and `picture` is of it.
    Status watch(const life::Watch& command);
    /// Steps in one go, so that the colours do not depend on the machine's speed. If interrupted,
    /// it just stops short.
    Status stepFrame(const Count& generations);

    [[nodiscard]] const life::PlainRunStatus& status() const { return runner_.status(); }
    /// For what needs the cells themselves, such as saving them.
    Status visit(const std::function<Status(life::World&)>& visitor);

private:
    Batch(std::unique_ptr<simulation::Notices> notices, simulation::Runner<life::PlainRun> runner)
        : notices_{std::move(notices)}, runner_{std::move(runner)} {}

    /// The runner refers to them, so they stay put when this moves.
    std::unique_ptr<simulation::Notices> notices_;
    simulation::Runner<life::PlainRun> runner_;
};

}  // namespace vida::cli
