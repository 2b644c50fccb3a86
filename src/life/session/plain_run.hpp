#pragma once

#include <optional>
#include <variant>

#include "life/picture/picture_maker.hpp"
#include "life/session/engine_chooser.hpp"
#include "life/session/world.hpp"
#include "simulation/notices.hpp"
#include "simulation/simulation.hpp"

namespace vida::life {

struct WorldSnapshot;

/// Makes so many generations due, in place of any that were, and builds the engine's kernels.
struct RunAhead {
    Count generations;
};
/// Keeps the history that this view's colours need.
struct Watch {
    PictureRequest view;
    /// Whether each status has a picture of the view.
    bool makesPictures = true;
};
using PlainRunCommand = std::variant<RunAhead, Watch>;

struct PlainRunStatus {
    Count generation;
    /// The generations still due.
    Count left;
    /// Of stepping alone.
    double seconds = 0;
    SharedPicture picture;
};

/// A world that only goes forwards, as fast as it can. Unlike a Session it keeps no undo, timeline
/// or figures, so it costs no more time or memory than its engine. On a GPU it keeps one
/// checkpoint, from which it goes on with the CPU if the device is reset.
class PlainRun final : public simulation::Simulation<PlainRunCommand, PlainRunStatus> {
public:
    /// The resources and the notices must outlive it.
    PlainRun(World world, const EngineResources& resources, simulation::Notices& notices);

    bool apply(const PlainRunCommand& command) override;
    /// Tunes the engine once the run proves long enough to repay that.
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    PlainRunStatus status() override;

    [[nodiscard]] World& world() { return world_; }

private:
    Status run(const RunAhead& command);
    Status run(const Watch& command);
    Status step(const Stop& stop);
    Status takeUpTunedShape();
    void keepCheckpointIfDue();
    /// Returns whether the run can go on after a step that failed.
    bool recover();

    World world_;
    const EngineResources& resources_;
    simulation::Notices& notices_;
    EngineChooser chooser_{resources_};
    std::shared_ptr<const WorldSnapshot> checkpoint_;
    /// By `seconds_`; nothing until the world is first on the device.
    std::optional<double> checkpointDue_;
    Count left_;
    /// The generations taken in `seconds_`.
    double taken_ = 0;
    double seconds_ = 0;
    bool prepared_ = false;
    bool tuned_ = false;
    std::optional<Watch> watch_;
    PictureMaker pictureMaker_;
};

}  // namespace vida::life
