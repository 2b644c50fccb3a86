#include "learn/lesson_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vida::learn {
namespace {

/// Any longer, and the lesson was out of sight.
constexpr double kLongestLessonTick = 0.1;

}  // namespace

bool LessonRun::apply(const Command& command) {
    if (const auto* start = std::get_if<StartLesson>(&command)) {
        Result<std::unique_ptr<Study>> study = start->lesson->start(start->seed);
        if (!notices_.check(study)) return false;
        lesson_ = start->lesson;
        study_ = std::move(*study);
        playback_.setSpeed(lesson_->speed);
        playback_.setRunning(false);
    } else if (const auto* set = std::get_if<simulation::SetRunning>(&command)) {
        playback_.setRunning(set->running && canStep());
    } else if (const auto* speed = std::get_if<simulation::SetSpeed>(&command)) {
        playback_.setSpeed(speed->speed);
    } else if (std::holds_alternative<simulation::StepOnce>(command)) {
        playback_.setRunning(false);
        if (canStep()) study_->step();
    }
    return true;
}

void LessonRun::advance(double elapsedSeconds, const Stop& stop) {
    shown_ = false;
    for (auto due = playback_.due(std::min(elapsedSeconds, kLongestLessonTick));
         due > 0 && canStep(); --due) {
        study_->step();
        if (stop.due()) break;
    }
    if (!canStep()) playback_.setRunning(false);
}

double LessonRun::idleSeconds() const {
    if (!shown_ || !playback_.running()) return HUGE_VAL;
    return std::min(playback_.secondsToWait(), kLongestLessonTick);
}

LessonStatus LessonRun::status() {
    if (!study_) return {};
    return {lesson_,
            playback_,
            study_->sides(),
            study_->steps(),
            study_->expectedSteps(),
            study_->finished() ? std::optional{study_->answer()} : std::nullopt};
}

}  // namespace vida::learn
