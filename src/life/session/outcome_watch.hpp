#pragma once

#include "life/analysis/outcome.hpp"
#include "life/session/session.hpp"
#include "simulation/background_job.hpp"

namespace vida::life {

/// Finds out what becomes of a session's world, and announces it when the run gets there.
///
/// It never touches the running engine. It searches from the timeline's checkpoints, with a CPU
/// engine on another thread, so neither the speed nor the size of a step can hide a cycle from it.
class OutcomeWatch {
public:
    /// Both must outlive it.
    OutcomeWatch(Session& session, simulation::Notices& notices)
        : session_{session}, notices_{notices} {}

    /// Call after the session's own `update`.
    void update();
    [[nodiscard]] double idleSeconds() const;

    /// Unknown until it has been found. That may be before the run has `reached` it.
    [[nodiscard]] const Outcome& outcome() const { return outcome_; }
    [[nodiscard]] bool reached() const;
    /// All the time that searches have taken.
    [[nodiscard]] double searchSeconds() const { return searchSeconds_; }

    /// Whether the run stops in the first generation of the outcome. If it has passed that by the
    /// time the outcome is known, it goes back.
    [[nodiscard]] bool pauses() const { return pauses_; }
    void setPauses(bool pauses);

private:
    struct SearchResult {
        Outcome outcome;
        double seconds = 0;
    };

    void restart();
    void collect();
    void search();
    void checkInference();
    void aimPause();

    Session& session_;
    simulation::Notices& notices_;
    std::unique_ptr<simulation::BackgroundJob<SearchResult>> job_;
    Outcome outcome_;
    std::uint64_t era_ = 0;
    /// The checkpoint that the last search of this era started from.
    std::optional<Count> searchedFrom_;
    /// The last generation that contradicted an inference.
    Count contradicted_;
    /// How long the next search may look.
    double allowance_ = 0;
    double searchSeconds_ = 0;
    Stop rest_ = Stop::after(0);
    bool slowsRun_ = false;  // The last search.
    bool announced_ = false;
    bool pauses_ = false;
};

}  // namespace vida::life
