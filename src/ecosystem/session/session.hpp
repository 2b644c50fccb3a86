#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "core/geometry.hpp"
#include "core/stop.hpp"
#include "ecosystem/world.hpp"
#include "model/background_job.hpp"
#include "model/ecosystem_commands.hpp"
#include "model/ecosystem_peaks.hpp"
#include "model/notices.hpp"
#include "model/playback.hpp"

namespace vida::model {

/// An ecosystem as it is being run and edited. It needs no window.
class EcosystemSession {
public:
    /// The cell in the inspector. When it divides, the selection passes to a child.
    struct Selection {
        /// As it is now, or as it last was alive.
        ecosystem::Cell cell;
        std::vector<ecosystem::Ancestor> ancestors;
        std::optional<ecosystem::Death> death;
    };

    /// Turns a second at which the eye can follow one cell. Selecting a cell slows the world to it.
    static constexpr double kWatchingSpeed = 2;

    /// With this many cells or squares, a turn takes longer than a frame. It is then taken by
    /// another
    /// thread on a copy of the world, which replaces the world in a later `update`.
    static constexpr std::size_t kManyCells = 50'000;
    static constexpr core::Coord kManySquares = 1 << 22;

    /// The notices must outlive it.
    EcosystemSession(ecosystem::World world, Notices& notices);

    /// A command that fails leaves the world as it was, complains to the notices and returns false.
    bool apply(const eco::Command& command);
    /// Takes the turns due after this much time, or as many as fit before `budget`.
    void update(double elapsedSeconds, const core::Stop& budget);

    /// Whether a turn is under way or owed, so that `update` must be called even when paused.
    [[nodiscard]] bool turning() const { return turning_.has_value() || turnOwed_; }
    /// How soon to look again while `turning`. Few frames leave the cores to a long turn.
    [[nodiscard]] double secondsToNextLook() const;

    [[nodiscard]] const ecosystem::World& world() const { return world_; }
    [[nodiscard]] const ecosystem::Census& census() const { return census_; }
    [[nodiscard]] const EcosystemPeaks& peaks() const { return peaks_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] const std::optional<Selection>& selection() const { return selection_; }
    [[nodiscard]] bool canBringBack() const { return replaced_.has_value(); }
    /// Changes whenever the world may have, and `worldNumber` whenever it is another world.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] std::uint64_t worldNumber() const { return worldNumber_; }
    [[nodiscard]] double steppingSeconds() const { return steppingSeconds_; }

    /// The squares in the camera's coordinates, which centre a world as they do a Life field.
    [[nodiscard]] core::Rect area() const;
    /// Where to show a cell's middle, in squares from the world's corner. At low speeds it glides
    /// from where it was a turn ago.
    [[nodiscard]] glm::dvec2 placeOf(const ecosystem::Cell& cell) const;
    /// The cell shown nearest to a place, or 0 if none is within `reach` squares.
    [[nodiscard]] ecosystem::CellId cellNear(glm::dvec2 place, double reach) const;

private:
    Status run(const SetRunning& command);
    Status run(const SetSpeed& command);
    Status run(const StepOnce& command);
    Status run(const eco::Restart& command);
    Status run(const eco::StartScenario& command);
    Status run(const eco::BringBack& command);
    Status run(const eco::SetParameter& command);
    Status run(const eco::PaintFood& command);
    Status run(const eco::DropCells& command);
    Status run(const eco::Select& command);
    Status run(const eco::Open& command);
    Status run(const eco::Save& command);

    Status replaceWorld(Result<ecosystem::World> world);
    [[nodiscard]] bool large() const;
    void takeTurn();
    void updateLarge(double elapsedSeconds);
    /// Waits for the turn that is under way, if there is one, and takes up its world.
    void finishTurn();
    void followTurn(bool hadCells);
    void select(ecosystem::CellId id);
    void noteChange(ecosystem::Census census);
    void noteChange();

    ecosystem::World world_;
    std::optional<ecosystem::World> replaced_;
    EcosystemPeaks peaks_{world_.state()};
    EcosystemPeaks replacedPeaks_ = peaks_;
    Notices& notices_;
    core::ThreadPool pool_;
    Playback playback_;
    ecosystem::Census census_;
    std::optional<Selection> selection_;
    std::optional<double> speedBeforeWatching_;
    /// The share of the last turn's travel that is still to be shown.
    double lag_ = 0;
    bool pausedByExtinction_ = false;
    std::uint64_t revision_ = 0;
    std::uint64_t worldNumber_ = 1;
    double steppingSeconds_ = 0;

    struct Turned {
        ecosystem::World world;
        ecosystem::Census census;
        double seconds;
    };
    bool turnOwed_ = false;
    core::Clock::time_point turnStart_;
    /// An edit has to wait for the turn under way, so none starts in the middle of a brush stroke.
    core::Stop editsOver_ = core::Stop::after(0);
    /// It reads `world_` and uses `pool_`, so it comes after them.
    std::optional<BackgroundJob<Turned>> turning_;
};

}  // namespace vida::model
