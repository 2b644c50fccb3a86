#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "simulation/question.hpp"
#include "ui/life/context.hpp"
#include "ui/life/lessons.hpp"
#include "ui/shell/runner_link.hpp"

namespace vida::ui {

/// The worlds of one kind of experiment in Learn, with the runner that they live on.
class ExperimentView {
public:
    virtual ~ExperimentView() = default;

    /// Sets up the experiment at this place in its table, paused. `attempt` counts from 1, and
    /// chooses the luck where there is any.
    virtual void start(std::size_t index, std::uint64_t attempt) = 0;
    /// The right guess, once it has been measured.
    [[nodiscard]] virtual std::optional<std::size_t> answer() const = 0;
    /// Whether there is nothing more to run.
    [[nodiscard]] virtual bool over() const { return false; }
    /// Fills the current window.
    virtual void drawWorlds(PageStyle style) const = 0;
    /// Any buttons of its own. `restart` asks the question again.
    virtual void drawButtons(const std::function<void()>& /*restart*/) {}

    // These are RunnerLink's.
    [[nodiscard]] virtual const Transport& transport() const = 0;
    virtual void beginFrame(double elapsedSeconds) = 0;
    [[nodiscard]] virtual double idleSeconds() const = 0;
    [[nodiscard]] virtual bool caughtUp() const = 0;
};

/// What the kinds share. `Run` is a Simulation whose status has an `answer`.
template <class Run>
class RunningExperimentView : public ExperimentView {
public:
    RunningExperimentView(simulation::Runner<Run> runner, std::string_view stepName)
        : link_{std::move(runner), stepName} {}

    static Result<simulation::Runner<Run>> startRunner(const Shell& shell) {
        return simulation::Runner<Run>::start(shell.runnerOptions(), shell.notices,
                                              [](const simulation::Surroundings& around) {
                                                  return std::make_unique<Run>(around.notices);
                                              });
    }

    [[nodiscard]] std::optional<std::size_t> answer() const override {
        return ready() ? link_.status().answer : std::nullopt;
    }
    [[nodiscard]] const Transport& transport() const override { return link_.transport(); }
    void beginFrame(double elapsedSeconds) override { link_.beginFrame(elapsedSeconds); }
    [[nodiscard]] double idleSeconds() const override { return link_.idleSeconds(); }
    [[nodiscard]] bool caughtUp() const override { return link_.caughtUp(); }

protected:
    void sendStart(typename Run::Command command) {
        ++startsUnderWay_;
        link_.send(std::move(command), [this](bool /*done*/) { --startsUnderWay_; });
    }
    /// Whether the status is that of the last start.
    [[nodiscard]] bool ready() const { return startsUnderWay_ == 0; }

    RunnerLink<Run> link_;

private:
    int startsUnderWay_ = 0;
};

/// For life::experimentTypes().
Result<std::unique_ptr<ExperimentView>> openLifeExperiments(LifeContext& life);
/// For learn::selectionLessons().
Result<std::unique_ptr<ExperimentView>> openSelectionLessons(LifeContext& life);

/// A letter, since some guesses are numbers themselves.
std::string keyOfGuess(std::size_t guess);

/// The question, the worlds, and a button for each guess, in the rest of the window. Returns the
/// guess that was pressed.
std::optional<std::size_t> drawQuestion(const simulation::Question& question,
                                        std::optional<std::size_t> guess,
                                        const ExperimentView& view, PageStyle style);

}  // namespace vida::ui
