#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "life/picture/picture_maker.hpp"
#include "life/session/commands.hpp"
#include "life/session/population_history.hpp"
#include "life/session/world.hpp"
#include "simulation/playback.hpp"

namespace vida::life {

class EngineChooser;
class Tuning;
class UndoHistory;
class LiveCheck;
class Timeline;
struct Change;
struct Intent;
struct WorldSnapshot;

/// A GoTo that is under way.
struct Seek {
    Count goal;
    /// Where the first slice ended, which may be after a jump to a checkpoint.
    std::optional<Count> from;
    simulation::SpeedMeter meter;

    /// From 0 to 1.
    [[nodiscard]] double progress(const Count& generation) const;
};

/// A Life world as it is being run and edited. It needs no window, and belongs to one thread.
class Session {
public:
    /// The resources and the notices must outlive it.
    Session(World world, const EngineResources& resources, simulation::Notices& notices);
    ~Session();

    /// A command that fails leaves the world as it was, complains to the notices and returns false.
    bool apply(const Command& command);
    /// Takes the generations due after this much time, or as many as fit before `budget`.
    void update(double elapsedSeconds, const Stop& budget);
    /// Has the next `update` take so many generations, and later ones none, whatever the speed.
    /// With no number, the speed sets the pace again.
    void paceFromOutside(std::optional<std::uint64_t> due) { dueFromOutside_ = due; }
    /// See Playback::noteShown.
    void noteShown() { playback_.noteShown(); }
    /// Brings `history` up to date, as far as that is affordable. `update` does so too.
    void countPopulation();
    /// As the functions of picture_maker.hpp.
    Status keepHistoryFor(const PictureRequest& request) {
        return life::keepHistoryFor(*world_.engine, request);
    }
    Result<SharedPicture> makePicture(PictureMaker& maker, const PictureRequest& request) {
        return maker.make(*world_.engine, request);
    }
    /// For a world that has run elsewhere: see Timeline::setPast.
    void setPast(std::shared_ptr<const WorldSnapshot> past);
    /// Call once the graphics device has been reset. It pauses, and a world that was on the device
    /// comes back on the CPU from the last checkpoint.
    Status recoverFromReset();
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
    [[nodiscard]] bool verifying() const { return check_ != nullptr; }
    /// Changes whenever the cells or the rule may have.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// All the time spent stepping.
    [[nodiscard]] double steppingSeconds() const { return steppingSeconds_; }

private:
    Status run(const simulation::SetRunning& command);
    Status run(const simulation::SetSpeed& command);
    Status run(const simulation::StepOnce& command);
    Status run(const simulation::SetStep& command);
    Status run(const Edit& edit);
    Status run(const EditTogether& command);
    Status run(const SetEngine& command);
    Status run(const Undo& command);
    Status run(const Redo& command);
    Status run(const Reset& command);
    Status run(const Verify& command);
    Status run(const GoTo& command);
    Status run(const CancelGoTo& command);
    Status run(const StepBack& command);
    Status run(const PauseAt& command);

    /// Makes the edits as one step of undo.
    Status write(std::span<const Edit> edits, const Intent& intent);
    /// For everything but undo, which has dealt with the change already.
    void noteChange(const Change& change);
    Status goBack(Status (UndoHistory::*way)());

    /// Everything that steps the world goes through this.
    Status moveInTime(const std::function<Status()>& move);
    Status advance(const Count& generations, const Stop& stop);
    /// Pauses or goes back, if the run has come to its script's STOP or LOOP.
    void obeyScript();
    void travel(double elapsedSeconds, const Stop& budget);
    [[nodiscard]] double travelIdleSeconds() const;
    void tune();

    World world_;
    const EngineResources& resources_;
    simulation::Notices& notices_;
    std::unique_ptr<UndoHistory> undoHistory_;
    std::unique_ptr<Timeline> timeline_;
    std::optional<Seek> seek_;
    std::optional<Count> pauseAt_;
    Stop editRest_ = Stop::after(0);
    simulation::Playback playback_;
    std::optional<std::uint64_t> dueFromOutside_;
    PopulationHistory history_;
    std::unique_ptr<LiveCheck> check_;
    std::unique_ptr<EngineChooser> chooser_;
    std::unique_ptr<Tuning> tuning_;
    std::string tunedEngine_;
    std::uint64_t revision_ = 1;
    double steppingSeconds_ = 0;
};

}  // namespace vida::life
