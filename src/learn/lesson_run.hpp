#pragma once

#include <optional>
#include <variant>

#include "learn/study.hpp"
#include "simulation/commands.hpp"
#include "simulation/notices.hpp"
#include "simulation/playback.hpp"
#include "simulation/simulation.hpp"

namespace vida::learn {

/// It waits at its first step, paused.
struct StartLesson {
    /// One of `selectionLessons()`.
    const SelectionLesson* lesson;
    std::uint64_t seed = 1;
};

struct LessonStatus {
    const SelectionLesson* lesson = nullptr;
    simulation::Playback playback;
    std::vector<Side> sides;
    std::uint64_t steps = 0;
    std::uint64_t expectedSteps = 1;
    /// Set once the study has finished, which also pauses it.
    std::optional<std::size_t> answer;
};

/// One lesson on selection, for a runner. It moves on only while it is being shown.
class LessonRun final : public simulation::Simulation<
                            std::variant<StartLesson, simulation::SetRunning, simulation::SetSpeed,
                                         simulation::SetStep, simulation::StepOnce>,
                            LessonStatus> {
public:
    explicit LessonRun(simulation::Notices& notices) : notices_{notices} {}

    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { shown_ = true; }
    LessonStatus status() override;

private:
    [[nodiscard]] bool canStep() const { return study_ && !study_->finished(); }

    simulation::Notices& notices_;
    const SelectionLesson* lesson_ = nullptr;
    std::unique_ptr<Study> study_;
    simulation::Playback playback_;
    bool shown_ = false;
};

}  // namespace vida::learn
