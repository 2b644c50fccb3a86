// The commands of a Session that move through time.

#include <algorithm>
#include <cmath>

#include "base/shielded.hpp"
#include "base/translation.hpp"
#include "life/session/engine_chooser.hpp"
#include "life/session/session.hpp"
#include "life/session/timeline.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {

double Seek::progress(const Count& generation) const {
    if (!from || generation <= *from) return 0;
    constexpr unsigned kBits = 16;
    return (((std::min(generation, goal) - *from) << kBits) / (goal - *from)).toDouble() /
           (1U << kBits);
}

Status Session::moveInTime(const std::function<Status()>& move) {
    // Undo and the timeline both keep the world that a run starts from, and share one copy.
    timeline_->keepEdit();
    undoHistory_->beforeRun(timeline_->presentCopy());
    ++revision_;
    const auto start = Clock::now();
    Status status = move();
    steppingSeconds_ += secondsSince(start);
    return status || chooser_->takeBack(world_) ? Status{} : status;
}

Status Session::advance(const Count& generations, const Stop& stop) {
    const Count before = engine().generation();
    const double secondsBefore = steppingSeconds_;
    const bool pauses = pauseAt_ && before < *pauseAt_ && *pauseAt_ - before <= generations;
    Status status = moveInTime(
        [&] { return timeline_->advance(pauses ? *pauseAt_ - before : generations, stop); });
    history_.noteRun(before, engine().generation());
    chooser_->noteSteps(generations, engine().generation() - before,
                        steppingSeconds_ - secondsBefore);
    if (pauses && engine().generation() == *pauseAt_) playback_.setRunning(false);
    return status;
}

void Session::obeyScript() {
    const ScriptRun& script = timeline_->script();
    if (engine().generation() == script.loop()) {
        const Count start = std::max(script.start(), timeline_->first());
        if (!notices_.check(
                shielded([&] { return moveInTime([&] { return timeline_->travel(start, {}); }); })))
            playback_.setRunning(false);
    } else if (engine().generation() == script.stop()) {
        playback_.setRunning(false);
        notices_.inform(tr("Paused at generation {}, as the pattern's script asks.",
                           trNumber(engine().generation())));
    }
}

void Session::travel(double elapsedSeconds, const Stop& budget) {
    if (editRest_.due()) timeline_->keepEdit();
    if (!seek_) return;
    // Nobody needs many frames of a world that is being rushed through.
    constexpr double kShortestSlice = 0.05;
    const Stop slice = Stop::after(std::max(budget.secondsLeft(1), kShortestSlice), budget.cancel);
    const Count before = engine().generation();
    const double secondsBefore = steppingSeconds_;
    const bool well = notices_.check(shielded(
        [&] { return moveInTime([&] { return timeline_->travel(seek_->goal, slice); }); }));
    if (!well || engine().generation() == seek_->goal) return seek_.reset();
    if (!seek_->from) {
        seek_->from = engine().generation();
    } else if (engine().generation() >= before) {
        chooser_->noteSteps(seek_->goal - before, engine().generation() - before,
                            steppingSeconds_ - secondsBefore);
        seek_->meter.addSeconds(elapsedSeconds);
        seek_->meter.addSteps((engine().generation() - before).toDouble());
    }
}

double Session::travelIdleSeconds() const {
    if (seek_) return 0;
    return timeline_->editWaiting() ? editRest_.secondsLeft(0) : HUGE_VAL;
}

Status Session::run(const GoTo& command) {
    if (command.generation < timeline_->first())
        return fail("The timeline goes back only to generation {}.", trNumber(timeline_->first()));
    playback_.setRunning(false);
    seek_.reset();
    if (command.generation != engine().generation()) seek_ = Seek{command.generation};
    return {};
}

Status Session::run(const CancelGoTo& /*command*/) {
    seek_.reset();
    return {};
}

Status Session::run(const StepBack& /*command*/) {
    playback_.setRunning(false);
    // Presses that come quicker than the replay add up, but a leap ahead is given up.
    const Count from =
        seek_ && seek_->goal <= timeline_->last() ? seek_->goal : engine().generation();
    if (from > timeline_->first()) return run(GoTo{from - 1});
    notices_.inform(tr("This is the start of the timeline."));
    return {};
}

Status Session::run(const PauseAt& command) {
    pauseAt_ = command.generation;
    return {};
}

}  // namespace vida::life
