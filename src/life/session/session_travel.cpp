// The commands of a Session that move through time, and how every command meets the timeline.

#include "base/text.hpp"
#include "life/session/background_leap.hpp"
#include "life/session/session.hpp"
#include "life/session/timeline.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {
namespace {

/// How long an edit waits to be kept, in case another follows.
constexpr double kEditRestSeconds = 0.2;

std::optional<Rect> cellsDrawnBy(const Command& command) {
    const auto* line = std::get_if<DrawLine>(&command);
    if (line == nullptr) return std::nullopt;
    return Rect::at(line->from, {1, 1}).hull(Rect::at(line->to, {1, 1})).grown(line->brush.size);
}

}  // namespace

double Seek::progress(const Count& generation) const {
    if (!from || generation <= *from) return 0;
    constexpr unsigned kBits = 16;
    return (((std::min(generation, goal) - *from) << kBits) / (goal - *from)).toDouble() /
           (1U << kBits);
}

Status Session::recordInTimeline(const Command& command, const std::function<Status()>& perform) {
    const std::uint64_t ownEdits = edits_ - timeline_->jumps();
    if (std::holds_alternative<Verify>(command)) timeline_->keepEdit();
    const std::uint64_t revision = revision_;
    Status status = perform();
    if (edits_ - timeline_->jumps() != ownEdits) {
        timeline_->noteEdit(cellsDrawnBy(command));
        editRest_ = Stop::after(kEditRestSeconds);
        seek_.reset();
        pauseAt_.reset();
    }
    timeline_->noteSteps();
    if (playback_.running() || std::holds_alternative<simulation::StepOnce>(command)) seek_.reset();
    if (!seek_ || revision_ != revision) dropLeap();
    return status;
}

Status Session::moveInTime(const std::function<Status()>& move) {
    undoHistory_->beforeRun();
    const std::uint64_t jumps = timeline_->jumps();
    const auto start = Clock::now();
    Status status = move();
    steppingSeconds_ += secondsSince(start);
    edits_ += timeline_->jumps() - jumps;
    ++revision_;
    return status;
}

Status Session::advance(const Count& generations, const Stop& stop) {
    const Count before = engine().generation();
    const bool pauses = pauseAt_ && before < *pauseAt_ && *pauseAt_ - before <= generations;
    Status status = moveInTime([&] {
        return timeline_->advance(pauses ? *pauseAt_ - before : generations, stop,
                                  advanceFunction_);
    });
    history_.noteRun(before, engine().generation());
    if (pauses && engine().generation() == *pauseAt_) playback_.setRunning(false);
    return status;
}

void Session::travel(double elapsedSeconds, const Stop& budget) {
    if (editRest_.due()) timeline_->keepEdit();
    std::erase_if(droppedLeaps_, [](const auto& leap) { return leap->finished(); });
    if (!seek_) return;
    if (leap_) steppingSeconds_ += elapsedSeconds;
    // Nobody needs many frames of a world that is being rushed through.
    constexpr double kShortestSlice = 0.03;
    const Stop slice = Stop::after(std::max(budget.secondsLeft(1), kShortestSlice));
    const bool inSlices = !leap_;
    const Count before = engine().generation();
    const bool well =
        notices_.check(inSlices ? moveInTime([&] { return timeline_->travel(seek_->goal, slice); })
                                : followLeap());
    if (!well || engine().generation() == seek_->goal) {
        seek_.reset();
        return dropLeap();
    }
    if (!seek_->from) {
        seek_->from = engine().generation();
    } else if (engine().generation() >= before) {
        seek_->meter.addSeconds(elapsedSeconds);
        seek_->meter.addSteps((engine().generation() - before).toDouble());
    }
    if (inSlices && seek_->handOver && seek_->handOver->due()) startLeap(*seek_);
}

void Session::startLeap(Seek& seek) {
    const Count end = timeline_->plainStepsEnd(seek.goal);
    if (end <= engine().generation()) return;
    // A bounded field has no cap to go by, and the largest leave no room for copies.
    const std::size_t mostBytes =
        engine().topology().bounded() ? timeline_->budget() / 2 : resources_.memoryBytes;
    try {
        leap_ = BackgroundLeap::start(world_, end, resources_, mostBytes);
    } catch (const std::bad_alloc&) {  // Slices need no copy.
    }
    if (!leap_) seek.handOver.reset();
}

Status Session::followLeap() {
    const bool finished = leap_->finished();
    if (std::optional<BackgroundLeap::Stage> stage = leap_->takeStage()) {
        VIDA_CHECK(moveInTime([&] {
            world_.engine = std::move(stage->engine);
            timeline_->noteSteps();
            if (stage->snapshot) timeline_->offer(std::move(stage->snapshot));
            return Status{};
        }));
    }
    return finished ? std::exchange(leap_, nullptr)->takeStatus() : Status{};
}

void Session::dropLeap() {
    if (!leap_) return;
    leap_->cancel();
    droppedLeaps_.push_back(std::move(leap_));
}

double Session::travelIdleSeconds() const {
    constexpr double kPollSeconds = 0.05;
    if (seek_ && !leap_) return 0;
    if (leap_ || !droppedLeaps_.empty()) return kPollSeconds;
    return timeline_->editWaiting() ? editRest_.secondsLeft(0) : HUGE_VAL;
}

Status Session::run(const GoTo& command) {
    if (command.generation < timeline_->first())
        return fail("The timeline goes back only to generation {}.",
                    withSeparators(timeline_->first().toString()));
    playback_.setRunning(false);
    seek_.reset();
    dropLeap();
    if (command.generation != engine().generation()) seek_ = Seek{command.generation};
    return {};
}

Status Session::run(const StepBack& /*command*/) {
    playback_.setRunning(false);
    // Presses that come quicker than the replay add up, but a leap ahead is given up.
    const Count from =
        seek_ && seek_->goal <= timeline_->last() ? seek_->goal : engine().generation();
    if (from > timeline_->first()) return run(GoTo{from - 1});
    notices_.inform("This is the start of the timeline.");
    return {};
}

Status Session::run(const PauseAt& command) {
    pauseAt_ = command.generation;
    return {};
}

}  // namespace vida::life
