#include "life/session/session.hpp"

#include "base/shielded.hpp"
#include "life/engines/tuning.hpp"
#include "life/session/background_leap.hpp"
#include "life/session/live_check.hpp"
#include "life/session/timeline.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {

Session::Session(World world, const EngineResources& resources, simulation::Notices& notices)
    : world_{std::move(world)},
      resources_{resources},
      notices_{notices},
      undoHistory_{std::make_unique<UndoHistory>(world_, resources, notices)},
      timeline_{std::make_unique<Timeline>(world_, resources)} {
    history_.update(engine(), revision_, true);
}

Session::~Session() = default;

void Session::setPast(std::shared_ptr<const WorldSnapshot> past) {
    timeline_->setPast(std::move(past));
}

bool Session::apply(const Command& command) {
    return notices_.check(shielded([&] {
        return recordInTimeline(command, [&] {
            return recordForUndo(command, [&] {
                return std::visit([this](const auto& each) { return run(each); }, command);
            });
        });
    }));
}

void Session::update(double elapsedSeconds, const Stop& budget) {
    travel(elapsedSeconds, budget);
    const Count before = engine().generation();
    if (const std::uint64_t due = playback_.due(elapsedSeconds, engine().stride()); due > 0) {
        if (!notices_.check(advance(due, budget))) playback_.setRunning(false);
        playback_.noteTaken((engine().generation() - before).toDouble());
        tune();
    }
    constexpr double kReadableSpeed = 15;  // Up to here, every generation's population is shown.
    history_.update(engine(), revision_,
                    !playback_.running() || playback_.speed() <= kReadableSpeed);
    if (check_ && check_->report(notices_)) check_.reset();
}

double Session::idleSeconds() const {
    return std::min({playback_.secondsToWait(), check_ ? 0.1 : HUGE_VAL, travelIdleSeconds()});
}

/// A GPU engine's first run on a driver measures its shapes between frames, then takes up the best.
void Session::tune() {
    if (tunedEngine_ != engine().name()) {
        tunedEngine_ = engine().name();
        tuning_ = Tuning::start(tunedEngine_, engine().topology().size, resources_);
    }
    if (!tuning_ || !tuning_->proceed()) return;
    tuning_.reset();
    // Where there is no room for a copy, the engine that is running will do.
    if (auto tuned = copyWorld(world_, engine().topology(), world_.engineChoice, resources_))
        world_ = std::move(*tuned);
}

Engine& Session::edit() {
    undoHistory_->beforeRun();
    ++revision_;
    ++edits_;
    return *world_.engine;
}

Status Session::replaceWorld(Result<World> world) {
    VIDA_CHECK(world);
    edit();
    world_ = std::move(*world);
    return {};
}

Status Session::run(const simulation::SetRunning& command) {
    playback_.setRunning(command.running);
    return {};
}

Status Session::run(const simulation::SetSpeed& command) {
    playback_.setSpeed(command.speed);
    return {};
}

Status Session::run(const simulation::StepOnce& /*command*/) {
    playback_.setRunning(false);
    return advance(1, {});
}

Status Session::run(const Clear& /*command*/) {
    Engine& engine = edit();
    engine.clear();
    engine.setGeneration(0);
    world_.description = {};
    return {};
}

Status Session::run(const FillRandom& command) {
    VIDA_CHECK(run(Clear{}));
    const Topology& topology = engine().topology();
    const Rect region = topology.bounded()
                            ? topology.area()
                            : Rect::centred(kDefaultFieldSize).intersection(topology.area());
    return fillWorld(*world_.engine, command.soup, region);
}

Status Session::run(const SetRule& command) {
    if (!command.grid || *command.grid == engine().topology())
        return changeRule(edit(), command.rule);
    VIDA_TRY(World copy, copyWorld(world_, *command.grid, world_.engineChoice, resources_));
    VIDA_CHECK(changeRule(*copy.engine, command.rule));
    return replaceWorld(std::move(copy));
}

Status Session::run(const SetTopology& command) {
    if (command.topology == engine().topology()) return {};
    return replaceWorld(copyWorld(world_, command.topology, world_.engineChoice, resources_));
}

Status Session::run(const SetEngine& command) {
    VIDA_TRY(world_, copyWorld(world_, engine().topology(), command.name, resources_));
    ++revision_;
    return {};
}

Status Session::run(const OpenWorld& command) {
    VIDA_CHECK(replaceWorld(openWorld(command.source, command.options, resources_, notices_)));
    history_ = {};
    return {};
}

Status Session::run(const Verify& command) {
    if (check_) return {};
    ++revision_;
    // So that the kernels that do the running are the ones checked.
    VIDA_CHECK(world_.engine->prepare());
    VIDA_TRY(StepRecord record, StepRecord::take(*world_.engine, command.focus));
    check_ = std::make_unique<LiveCheck>(std::move(record));
    return {};
}

}  // namespace vida::life
