#include "life/session/plain_run.hpp"

#include <cmath>
#include <utility>

#include "life/engines/tuning.hpp"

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
    if (!left_.isZero() && !notices_.check(step(stop))) left_ = 0;
}

Status PlainRun::step(const Stop& stop) {
    // Tuning compiles for up to about ten seconds, and gains a part of the speed at best.
    constexpr double kSecondsThatRepayTuning = 60;
    const Count before = world_.engine->generation();
    const auto start = Clock::now();
    const Status stepped = world_.engine->advance(left_, stop);
    seconds_ += secondsSince(start);
    const Count taken = world_.engine->generation() - before;
    left_ -= taken;
    taken_ += taken.toDouble();
    VIDA_CHECK(stepped);

    // Tuning replaces the engine, which would lose the history behind a view's colours.
    const bool repays = seconds_ * left_.toDouble() > kSecondsThatRepayTuning * taken_;
    if (!repays || watch_ || stop.cancelled() || std::exchange(tuned_, true)) return {};
    return takeUpTunedShape();
}

Status PlainRun::takeUpTunedShape() {
    const Topology topology = world_.engine->topology();
    const auto tuning = Tuning::start(world_.engine->name(), topology.size, resources_);
    if (!tuning) return {};
    tuning->finish();
    if (auto tuned = copyWorld(world_, topology, world_.engineChoice, resources_))
        world_ = std::move(*tuned);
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
