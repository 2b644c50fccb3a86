#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "base/stop.hpp"
#include "ecosystem/model/world.hpp"
#include "ecosystem/session/commands.hpp"
#include "ecosystem/session/peaks.hpp"
#include "simulation/background_job.hpp"
#include "simulation/notices.hpp"
#include "simulation/playback.hpp"

namespace vida::ecosystem {

/// An ecosystem as it is being run and edited. It needs no window.
class Session {
public:
    /// The cell in the inspector. When it divides, the selection passes to a child.
    struct Selection {
        /// As it is now, or as it last was alive.
        Cell cell;
        std::vector<Ancestor> ancestors;
        std::optional<Death> death;
    };

    /// Turns a second at which the eye can follow one cell. Selecting a cell slows the world to it.
    static constexpr double kWatchingSpeed = 2;

    /// With this many cells or squares, a turn takes longer than a frame. It is then taken by
    /// another
    /// thread on a copy of the world, which replaces the world in a later `update`.
    static constexpr std::size_t kManyCells = 50'000;
    static constexpr Coord kManySquares = 1 << 22;

    /// The notices must outlive it.
    Session(World world, simulation::Notices& notices);

    /// A command that fails leaves the world as it was, complains to the notices and returns false.
    bool apply(const Command& command);
    /// Takes the turns due after this much time, or as many as fit before `budget`.
    void update(double elapsedSeconds, const Stop& budget);

    /// Whether a turn is under way or owed, so that `update` must be called even when paused.
    [[nodiscard]] bool turning() const { return turning_.has_value() || turnOwed_; }
    /// How soon to look again while `turning`. Few frames leave the cores to a long turn.
    [[nodiscard]] double secondsToNextLook() const;

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    [[nodiscard]] const EcosystemPeaks& peaks() const { return peaks_; }
    [[nodiscard]] const simulation::Playback& playback() const { return playback_; }
    [[nodiscard]] const std::optional<Selection>& selection() const { return selection_; }
    [[nodiscard]] bool canBringBack() const { return replaced_.has_value(); }
    /// Changes whenever the world may have, and `worldNumber` whenever it is another world.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] std::uint64_t worldNumber() const { return worldNumber_; }
    [[nodiscard]] double steppingSeconds() const { return steppingSeconds_; }

    /// The squares in the camera's coordinates, which centre a world as they do a Life field.
    [[nodiscard]] Rect area() const;
    /// Where to show a cell's middle, in squares from the world's corner. At low speeds it glides
    /// from where it was a turn ago.
    [[nodiscard]] glm::dvec2 placeOf(const Cell& cell) const;
    /// The cell shown nearest to a place, or 0 if none is within `reach` squares.
    [[nodiscard]] CellId cellNear(glm::dvec2 place, double reach) const;

private:
    Status run(const simulation::SetRunning& command);
    Status run(const simulation::SetSpeed& command);
    Status run(const simulation::StepOnce& command);
    Status run(const Restart& command);
    Status run(const StartScenario& command);
    Status run(const BringBack& command);
    Status run(const SetParameter& command);
    Status run(const PaintFood& command);
    Status run(const DropCells& command);
    Status run(const Select& command);
    Status run(const Open& command);
    Status run(const Save& command);

    Status replaceWorld(Result<World> world);
    [[nodiscard]] bool large() const;
    void takeTurn();
    void updateLarge(double elapsedSeconds);
    /// Waits for the turn that is under way, if there is one, and takes up its world.
    void finishTurn();
    void followTurn(bool hadCells);
    void select(CellId id);
    void noteChange(Statistics statistics);
    void noteChange();

    World world_;
    std::optional<World> replaced_;
    EcosystemPeaks peaks_{world_.state()};
    EcosystemPeaks replacedPeaks_ = peaks_;
    simulation::Notices& notices_;
    ThreadPool pool_;
    simulation::Playback playback_;
    Statistics statistics_;
    std::optional<Selection> selection_;
    std::optional<double> speedBeforeWatching_;
    /// The share of the last turn's travel that is still to be shown.
    double lag_ = 0;
    bool pausedByExtinction_ = false;
    std::uint64_t revision_ = 0;
    std::uint64_t worldNumber_ = 1;
    double steppingSeconds_ = 0;

    struct Turned {
        World world;
        Statistics statistics;
        double seconds;
    };
    bool turnOwed_ = false;
    Clock::time_point turnStart_;
    /// An edit has to wait for the turn under way, so none starts in the middle of a brush stroke.
    Stop editsOver_ = Stop::after(0);
    /// It reads `world_` and uses `pool_`, so it comes after them.
    std::optional<simulation::BackgroundJob<Turned>> turning_;
};

}  // namespace vida::ecosystem
