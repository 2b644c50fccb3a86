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

double Trip::progress(const Count& generation) const {
    if (!from || generation <= *from) return 0;
    constexpr unsigned kBits = 16;
    return (((std::min(generation, goal) - *from) << kBits) / (goal - *from)).toDouble() /
           (1U << kBits);
}

Status Session::chronicle(const Command& command, const std::function<Status()>& perform) {
    const std::uint64_t ownEdits = edits_ - timeline_->jumps();
    if (std::holds_alternative<Verify>(command)) timeline_->keepEdit();
    const std::uint64_t revision = revision_;
    Status status = perform();
    if (edits_ - timeline_->jumps() != ownEdits) {
        timeline_->noteEdit(cellsDrawnBy(command));
        editRest_ = Stop::after(kEditRestSeconds);
        trip_.reset();
        pauseAt_.reset();
    }
    timeline_->noteSteps();
    if (playback_.running() || std::holds_alternative<simulation::StepOnce>(command)) trip_.reset();
    if (!trip_ || revision_ != revision) dropLeap();
    return status;
}

Status Session::moveInTime(const std::function<Status()>& move) {
    journal_->beforeRun();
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
        return timeline_->advance(pauses ? *pauseAt_ - before : generations, stop, stepper_);
    });
    history_.noteRun(before, engine().generation());
    if (pauses && engine().generation() == *pauseAt_) playback_.setRunning(false);
    return status;
}

void Session::travel(double elapsedSeconds, const Stop& budget) {
    if (editRest_.due()) timeline_->keepEdit();
    std::erase_if(droppedLeaps_, [](const auto& leap) { return leap->finished(); });
    if (!trip_) return;
    if (leap_) steppingSeconds_ += elapsedSeconds;
    // Nobody needs many frames of a world that is being rushed through.
    constexpr double kShortestSlice = 0.03;
    const Stop slice = Stop::after(std::max(budget.secondsLeft(1), kShortestSlice));
    const bool inSlices = !leap_;
    const Count before = engine().generation();
    const bool well =
        notices_.check(inSlices ? moveInTime([&] { return timeline_->travel(trip_->goal, slice); })
                                : followLeap());
    if (!well || engine().generation() == trip_->goal) {
        trip_.reset();
        return dropLeap();
    }
    if (!trip_->from) {
        trip_->from = engine().generation();
    } else if (engine().generation() >= before) {
        trip_->meter.addSeconds(elapsedSeconds);
        trip_->meter.addSteps((engine().generation() - before).toDouble());
    }
    if (inSlices && trip_->handOver && trip_->handOver->due()) startLeap(*trip_);
}

void Session::startLeap(Trip& trip) {
    const Count end = timeline_->plainStepsEnd(trip.goal);
    if (end <= engine().generation()) return;
    // A bounded field has no cap to go by, and the largest leave no room for copies.
    const std::size_t mostBytes =
        engine().topology().bounded() ? timeline_->budget() / 2 : resources_.memoryBytes;
    try {
        leap_ = BackgroundLeap::start(world_, end, resources_, mostBytes);
    } catch (const std::bad_alloc&) {  // Slices need no copy.
    }
    if (!leap_) trip.handOver.reset();
}

Status Session::followLeap() {
    const bool finished = leap_->finished();
    if (std::optional<BackgroundLeap::Stage> stage = leap_->takeStage()) {
        VIDA_CHECK(moveInTime([&] {
            world_.engine = std::move(stage->engine);
            timeline_->noteSteps();
            if (stage->moment) timeline_->offer(std::move(stage->moment));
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
    if (trip_ && !leap_) return 0;
    if (leap_ || !droppedLeaps_.empty()) return kPollSeconds;
    return timeline_->editWaiting() ? editRest_.secondsLeft(0) : HUGE_VAL;
}

Status Session::run(const GoTo& command) {
    if (command.generation < timeline_->first())
        return fail("The timeline goes back only to generation {}.",
                    withSeparators(timeline_->first().toString()));
    playback_.setRunning(false);
    trip_.reset();
    dropLeap();
    if (command.generation != engine().generation()) trip_ = Trip{command.generation};
    return {};
}

Status Session::run(const StepBack& /*command*/) {
    playback_.setRunning(false);
    // Presses that come quicker than the replay add up, but a leap ahead is given up.
    const Count from =
        trip_ && trip_->goal <= timeline_->last() ? trip_->goal : engine().generation();
    if (from > timeline_->first()) return run(GoTo{from - 1});
    notices_.inform("This is the start of the timeline.");
    return {};
}

Status Session::run(const PauseAt& command) {
    pauseAt_ = command.generation;
    return {};
}

}  // namespace vida::life
