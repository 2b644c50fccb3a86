#include "life/session/plain_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/shielded.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "gl/device.hpp"
#include "life/engines/tuning.hpp"
#include "life/session/world_snapshot.hpp"

namespace vida::life {

PlainRun::PlainRun(World world, const EngineResources& resources, simulation::Notices& notices)
    : world_{std::move(world)}, resources_{resources}, notices_{notices} {}

bool PlainRun::apply(const PlainRunCommand& command) {
    return notices_.check(std::visit([this](const auto& one) { return run(one); }, command));
}

Status PlainRun::run(const RunAhead& command) {
    if (!prepared_ && !command.generations.isZero()) {
        VIDA_CHECK(world_.engine->prepare());
        prepared_ = true;
    }
    left_ = command.generations;
    return {};
}

Status PlainRun::run(const Watch& command) {
    VIDA_CHECK(keepHistoryFor(*world_.engine, command.view));
    watch_ = command;
    return {};
}

void PlainRun::advance(double /*elapsedSeconds*/, const Stop& stop) {
    if (left_.isZero()) return;
    const Status stepped = shielded([&] { return step(stop); });
    if (stepped || recover()) return;
    notices_.check(stepped);
    left_ = 0;
}

void PlainRun::keepCheckpointIfDue() {
    constexpr double kShortestRest = 5;
    constexpr double kRestPerSecondOfKeeping = 100;
    // Pictures need the device too, so a run that makes them cannot outlive it.
    if (watch_ || !usesDevice(world_.engine->name())) return;
    if (!checkpointDue_)
        checkpointDue_ = WorldSnapshot::quickToTake(*world_.engine) ? 0 : seconds_ + kShortestRest;
    if (seconds_ < *checkpointDue_) return;
    const auto start = Clock::now();
    try {
        if (auto taken = WorldSnapshot::take(*world_.engine, resources_.memoryBytes / 2))
            checkpoint_ = std::move(taken);
    } catch (const std::bad_alloc&) {
        // The run goes on without it.
    }
    checkpointDue_ =
        seconds_ + std::max(kShortestRest, kRestPerSecondOfKeeping * secondsSince(start));
}

bool PlainRun::recover() {
    if (!usesDevice(world_.engine->name())) return false;
    if (const auto device = resources_.device(); !device || !(*device)->wasReset())
        return chooser_.takeBack(world_);
    const Count goal = world_.engine->generation() + left_;
    if (!checkpoint_ || watch_ || !checkpoint_->restoreAfterReset(world_, resources_)) return false;
    left_ = goal - checkpoint_->generation;
    notices_.inform(tr("The graphics device was reset, so the CPU goes on from generation {}.",
                       trNumber(checkpoint_->generation)));
    checkpoint_.reset();
    return true;
}

Status PlainRun::step(const Stop& stop) {
    // Tuning compiles for up to about ten seconds, and gains a part of the speed at best.
    constexpr double kSecondsThatRepayTuning = 60;
    keepCheckpointIfDue();
    const Count before = world_.engine->generation();
    const auto start = Clock::now();
    const Status stepped = world_.engine->advance(left_, stop);
    const double took = secondsSince(start);
    const Count taken = world_.engine->generation() - before;
    chooser_.noteSteps(left_, taken, took);
    seconds_ += took;
    left_ -= taken;
    taken_ += taken.toDouble();
    VIDA_CHECK(stepped);

    // A new engine would lose the history behind a view's colours.
    if (watch_ || stop.cancelled() || taken.isZero()) return {};
    const double secondsLeft = seconds_ * left_.toDouble() / taken_;
    chooser_.review(world_, secondsLeft, stop.cancel);
    if (secondsLeft < kSecondsThatRepayTuning || !usesDevice(world_.engine->name()) ||
        std::exchange(tuned_, true))
        return {};
    return takeUpTunedShape();
}

Status PlainRun::takeUpTunedShape() {
    const auto tuning =
        Tuning::start(world_.engine->name(), world_.engine->topology().size, resources_);
    if (!tuning) return {};
    tuning->finish();
    // Where there is no room for a copy, the engine that is running will do.
    static_cast<void>(moveWorld(world_, world_.engine->name(), resources_));
    return world_.engine->prepare();
}

double PlainRun::idleSeconds() const {
    return left_.isZero() ? HUGE_VAL : 0;
}

PlainRunStatus PlainRun::status() {
    PlainRunStatus status{world_.engine->generation(), left_, seconds_};
    if (watch_ && watch_->makesPictures)
        if (auto picture = pictureMaker_.make(*world_.engine, watch_->view);
            notices_.check(picture))
            status.picture = std::move(*picture);
    return status;
}

}  // namespace vida::life
