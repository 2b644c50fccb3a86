#pragma once

#include <mutex>

#include "life/session/world_snapshot.hpp"
#include "simulation/background_job.hpp"

namespace vida::life {

/// Steps a copy of a world on another thread. Every so often it offers a further copy, in an engine
/// of its own, so that whoever shows the world always holds a whole generation and never waits.
class BackgroundLeap {
public:
    struct Stage {
        EnginePointer engine;
        /// Of the same generation. The last stage has none.
        std::shared_ptr<const WorldSnapshot> snapshot;
    };

    /// Null if the engine is tied to this thread's GL context, if a copy of the world would take
    /// more than `mostBytes`, or if there is no thread to be had.
    static std::unique_ptr<BackgroundLeap> start(const World& world, const Count& goal,
                                                 const EngineResources& resources,
                                                 std::size_t mostBytes);

    /// The latest stage, if there has been one since the last call.
    std::optional<Stage> takeStage();
    /// Once it is, the last stage is at the goal, or as near as a failure allowed.
    [[nodiscard]] bool finished() const { return job_->finished(); }
    /// Only once, when finished.
    Status takeStatus() { return job_->take(); }
    void cancel() { job_->cancel(); }

private:
    struct Plan;

    Status run(const Plan& plan, std::shared_ptr<const WorldSnapshot> from,
               const std::atomic<bool>* cancel);
    void offer(Stage stage);

    std::mutex mutex_;
    std::optional<Stage> latest_;
    std::optional<simulation::BackgroundJob<void>> job_;  // Last, so that it ends before the rest.
};

}  // namespace vida::life
