#include "life/session/session.hpp"

#include <utility>

#include "base/shielded.hpp"
#include "life/engines/tuning.hpp"
#include "life/session/engine_chooser.hpp"
#include "life/session/live_check.hpp"
#include "life/session/timeline.hpp"
#include "life/session/undo_history.hpp"
#include "life/true_cells.hpp"

namespace vida::life {

Session::Session(World world, const EngineResources& resources, simulation::Notices& notices)
    : world_{std::move(world)},
      resources_{resources},
      notices_{notices},
      undoHistory_{std::make_unique<UndoHistory>(world_, resources, notices)},
      timeline_{std::make_unique<Timeline>(world_, resources)},
      chooser_{std::make_unique<EngineChooser>(resources)} {
    history_.update(engine(), revision_, true);
}

Session::~Session() = default;

void Session::setPast(std::shared_ptr<const WorldSnapshot> past) {
    timeline_->setPast(std::move(past));
}

bool Session::apply(const Command& command) {
    return notices_.check(shielded(
        [&] { return std::visit([this](const auto& each) { return run(each); }, command); }));
}

void Session::update(double elapsedSeconds, const Stop& budget) {
    travel(elapsedSeconds, budget);
    const Count before = engine().generation();
    std::uint64_t due = playback_.due(elapsedSeconds, engine().stride());
    if (dueFromOutside_) due = std::exchange(*dueFromOutside_, 0);
    if (due > 0) {
        timeline_->keepEdit();
        due = timeline_->script().limit(before, due);
        if (!notices_.check(shielded([&] { return advance(due, budget); })))
            playback_.setRunning(false);
        // A part of a frame's steps would hold back the picture until the rest were taken.
        if (!dueFromOutside_ || playback_.step() == 0)
            playback_.noteTaken((engine().generation() - before).toDouble());
        if (engine().generation() != before) obeyScript();
        tune();
    }
    chooser_->review(world_, {}, budget.cancel);
    countPopulation();
    if (check_ && check_->report(notices_)) check_.reset();
}

void Session::countPopulation() {
    constexpr double kReadableSpeed = 15;  // Up to here, every generation's population is shown.
    if (playback_.midStep()) return;
    const bool slow = playback_.step() == 0 && playback_.speed() <= kReadableSpeed;
    history_.update(engine(), revision_, playback_.running() ? slow : !seek_);
}

double Session::idleSeconds() const {
    constexpr double kFrameSeconds = 1.0 / 120;
    const bool paced = dueFromOutside_ && playback_.running();
    return std::min({paced ? kFrameSeconds : playback_.secondsToWait(), check_ ? 0.1 : HUGE_VAL,
                     travelIdleSeconds()});
}

/// A GPU engine's first run on a driver measures its shapes between frames, then takes up the best.
void Session::tune() {
    const std::string name{engine().name()};
    const Size field = engine().topology().size;
    // Small and large fields each have a shape of their own.
    const std::string tuned =
        gpu::sizeClassOf(field) == gpu::SizeClass::Large ? name + " large" : name;
    if (tunedEngine_ != tuned) {
        tunedEngine_ = tuned;
        tuning_ = Tuning::start(name, field, resources_);
    }
    if (!tuning_ || !tuning_->proceed()) return;
    tuning_.reset();
    // Where there is no room for a copy, the engine that is running will do.
    static_cast<void>(moveWorld(world_, name, resources_));
}

Status Session::recoverFromReset() {
    constexpr double kLongestReplay = 5;
    playback_.setRunning(false);
    seek_.reset();
    tuning_.reset();
    if (!usesDevice(engine().name())) return {};
    ++revision_;
    return shielded([this] { return timeline_->restoreAfterReset(Stop::after(kLongestReplay)); });
}

Status Session::run(const simulation::SetRunning& command) {
    if (command.running) seek_.reset();
    playback_.setRunning(command.running);
    return {};
}

Status Session::run(const simulation::SetSpeed& command) {
    playback_.setSpeed(command.speed);
    return {};
}

Status Session::run(const simulation::SetStep& command) {
    playback_.setStep(command.steps);
    return {};
}

Status Session::run(const simulation::StepOnce& /*command*/) {
    seek_.reset();
    playback_.setRunning(false);
    return advance(1, {});
}

Status Session::run(const SetEngine& command) {
    VIDA_TRY(world_, copyWorld(world_, engine().topology(), command.name, resources_));
    ++revision_;
    return {};
}

Status Session::run(const Verify& command) {
    if (check_) return {};
    timeline_->keepEdit();
    if (timeline_->script().feeds(engine().generation()))
        return fail("The engine cannot be checked while the pattern's script is pasting cells.");
    undoHistory_->beforeRun(timeline_->presentCopy());
    ++revision_;
    // So that the kernels that do the running are the ones checked.
    VIDA_CHECK(world_.engine->prepare());
    Result<StepRecord> record = StepRecord::take(*world_.engine, command.focus);
    timeline_->noteSteps();
    VIDA_CHECK(record);
    check_ = std::make_unique<LiveCheck>(std::move(*record));
    return {};
}

}  // namespace vida::life
