#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "base/stop.hpp"
#include "base/thread_pool.hpp"
#include "ecosystem/model/world.hpp"
#include "ecosystem/session/commands.hpp"
#include "ecosystem/session/peaks.hpp"
#include "ecosystem/session/picture_maker.hpp"
#include "ecosystem/session/status.hpp"
#include "simulation/notices.hpp"
#include "simulation/playback.hpp"
#include "simulation/simulation.hpp"

namespace vida::ecosystem {

struct SessionOptions {
    /// 0 means one a core.
    unsigned threads = 0;
    /// Whether its status has a picture and figures, which cost a pass over the whole world.
    bool shown = true;
};

/// An ecosystem as it is being run and edited. It needs no window.
class Session final : public simulation::Simulation<Command, SessionStatus> {
public:
    /// Turns a second at which the eye can follow one cell. Selecting a cell slows the world to it.
    static constexpr double kWatchingSpeed = 2;

    /// The notices must outlive it.
    Session(World world, simulation::Notices& notices, const SessionOptions& options = {});

    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { playback_.noteShown(); }
    SessionStatus status() override;

    [[nodiscard]] const World& world() const { return world_; }

private:
    Status run(const simulation::SetRunning& command);
    Status run(const simulation::SetSpeed& command);
    Status run(const simulation::SetStep& command);
    Status run(const simulation::StepOnce& command);
    Status run(const Restart& command);
    Status run(const Reseed& command);
    Status run(const StartScenario& command);
    Status run(const BringBack& command);
    Status run(const SetParameter& command);
    Status run(const PaintFood& command);
    Status run(const DropCells& command);
    Status run(const Select& command);
    Status run(const Open& command);
    Status run(const Save& command);

    Status replaceWorld(Result<World> world);
    Status takeTurn();
    void followTurn(bool hadCells);
    void select(CellId id);
    void noteEdit();
    void endWatching();

    World world_;
    std::optional<World> replaced_;
    EcosystemPeaks peaks_{world_.state()};
    EcosystemPeaks replacedPeaks_ = peaks_;
    simulation::Notices& notices_;
    ThreadPool pool_;
    bool shown_;
    simulation::Playback playback_;
    std::optional<Selection> selection_;
    std::optional<simulation::Playback> beforeWatching_;
    bool pausedByExtinction_ = false;
    std::uint64_t worldNumber_ = 1;
    double steppingSeconds_ = 0;
    /// An edit has to wait for the turn under way, so a large world starts none in the middle of a
    /// brush stroke.
    Stop editsOver_ = Stop::after(0);

    PictureMaker pictures_;
    /// Null when they have yet to be made.
    std::shared_ptr<const Picture> picture_;
    std::shared_ptr<const Figures> figures_;
};

}  // namespace vida::ecosystem
