#pragma once

#include <functional>
#include <memory>

#include "life/session/commands.hpp"
#include "life/session/population_history.hpp"
#include "life/session/world.hpp"
#include "simulation/playback.hpp"

namespace vida::life {
class Tuning;
}

namespace vida::life {

class BackgroundLeap;
class UndoHistory;
class LiveCheck;
class Timeline;
struct WorldSnapshot;

/// A GoTo that is under way.
struct Seek {
    Count goal;
    /// Where the first slice ended, which may be after a jump to a checkpoint.
    std::optional<Count> from;
    /// When it has gone on long enough to be worth moving to another thread. Nothing if it cannot
    /// be.
    std::optional<Stop> handOver = Stop::after(0.1);
    simulation::SpeedMeter meter;

    /// From 0 to 1.
    [[nodiscard]] double progress(const Count& generation) const;
};

/// A Life world as it is being run and edited. It needs no window. Panels read it and send
/// commands.
class Session {
public:
    /// The resources and the notices must outlive it.
    Session(World world, const EngineResources& resources, simulation::Notices& notices);
    ~Session();

    /// A command that fails leaves the world as it was, complains to the notices and returns false.
    bool apply(const Command& command);
    /// Takes the generations due after this much time, or as many as fit before `budget`.
    void update(double elapsedSeconds, const Stop& budget);
    /// It takes the steps of a run, but not those of a leap or a replay.
    void setAdvanceFunction(AdvanceFunction advanceFunction) {
        advanceFunction_ = std::move(advanceFunction);
    }
    /// For a world that has run elsewhere: see Timeline::setPast.
    void setPast(std::shared_ptr<const WorldSnapshot> past);
    /// How long `update` will have nothing to do, unless a command comes.
    [[nodiscard]] double idleSeconds() const;

    [[nodiscard]] const World& world() const { return world_; }
    /// A command or an update may replace the engine, so do not keep the reference.
    [[nodiscard]] const Engine& engine() const { return *world_.engine; }
    [[nodiscard]] const simulation::Playback& playback() const { return playback_; }
    /// Generations a second, of the run or of a GoTo.
    [[nodiscard]] double measuredSpeed() const {
        return seek_ ? seek_->meter.perSecond() : playback_.measuredSpeed();
    }
    [[nodiscard]] const PopulationHistory& history() const { return history_; }
    [[nodiscard]] const UndoHistory& undoHistory() const { return *undoHistory_; }
    [[nodiscard]] UndoHistory& undoHistory() { return *undoHistory_; }
    [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
    [[nodiscard]] const std::optional<Seek>& seek() const { return seek_; }
    /// Whether another thread is doing the seek's stepping.
    [[nodiscard]] bool leapingInBackground() const { return leap_ != nullptr; }
    [[nodiscard]] bool verifying() const { return check_ != nullptr; }
    /// Changes whenever the cells or the rule may have.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Changes whenever anything but stepping may have changed them.
    [[nodiscard]] std::uint64_t edits() const { return edits_; }
    /// All the time spent stepping.
    [[nodiscard]] double steppingSeconds() const { return steppingSeconds_; }

private:
    Status run(const simulation::SetRunning& command);
    Status run(const simulation::SetSpeed& command);
    Status run(const simulation::StepOnce& command);
    Status run(const Clear& command);
    Status run(const FillRandom& command);
    Status run(const SetRule& command);
    Status run(const SetTopology& command);
    Status run(const SetEngine& command);
    Status run(const DrawLine& command);
    Status run(const PlaceCells& command);
    Status run(const EraseRegion& command);
    Status run(const FillRegion& command);
    Status run(const MoveRegion& command);
    Status run(const Describe& command);
    Status run(const Undo& command);
    Status run(const Redo& command);
    Status run(const Reset& command);
    Status run(const OpenWorld& command);
    Status run(const Verify& command);
    Status run(const GoTo& command);
    Status run(const StepBack& command);
    Status run(const PauseAt& command);

    /// Performs a command, and tells the timeline what it changed.
    Status recordInTimeline(const Command& command, const std::function<Status()>& perform);
    Status moveInTime(const std::function<Status()>& move);
    void travel(double elapsedSeconds, const Stop& budget);
    void startLeap(Seek& seek);
    Status followLeap();
    /// The world stays as it was last shown.
    void dropLeap();
    [[nodiscard]] double travelIdleSeconds() const;

    /// Performs a command so that it can be undone. A kind of command that is not listed there
    /// gets no undo step of its own: if it calls `edit`, it is undone with the run.
    Status recordForUndo(const Command& command, const std::function<Status()>& perform);
    Status paint(std::string_view name, bool continues,
                 const std::function<Status(Painter&)>& change);
    Status goBack(Status (UndoHistory::*way)());

    /// Call before anything but stepping changes the cells or the rule.
    Engine& edit();
    Status replaceWorld(Result<World> world);
    Status advance(const Count& generations, const Stop& stop);
    void tune();

    World world_;
    const EngineResources& resources_;
    simulation::Notices& notices_;
    AdvanceFunction advanceFunction_ = &Engine::advance;
    std::unique_ptr<UndoHistory> undoHistory_;
    std::unique_ptr<Timeline> timeline_;
    std::optional<Seek> seek_;
    std::unique_ptr<BackgroundLeap> leap_;
    /// Cancelled, and kept until they have ended so that nothing waits for them.
    std::vector<std::unique_ptr<BackgroundLeap>> droppedLeaps_;
    std::optional<Count> pauseAt_;
    Stop editRest_ = Stop::after(0);
    simulation::Playback playback_;
    PopulationHistory history_;
    std::unique_ptr<LiveCheck> check_;
    std::unique_ptr<Tuning> tuning_;
    std::string tunedEngine_;
    std::uint64_t revision_ = 1;
    std::uint64_t edits_ = 0;
    double steppingSeconds_ = 0;
};

}  // namespace vida::life
