#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "lenia/engines/engine.hpp"
#include "lenia/session/commands.hpp"
#include "lenia/session/opening.hpp"
#include "lenia/session/undo_history.hpp"
#include "simulation/notices.hpp"
#include "simulation/playback.hpp"
#include "simulation/simulation.hpp"

namespace vida::lenia {

struct Followed {
    /// Within the field.
    glm::dvec2 centre{0};
    /// The same place, but it goes on past the edges of a torus and never jumps.
    glm::dvec2 unwrapped{0};
    /// In cells a step.
    glm::dvec2 velocity{0};
};

/// What a Session publishes.
struct SessionStatus {
    simulation::Playback playback;
    /// The picture: the cells, the rule, the edges and the step. It is never null, and stays the
    /// same pointer until the world changes.
    std::shared_ptr<const World> world;
    double mass = 0;
    /// Nothing once the creature has died.
    std::optional<Followed> followed;
    /// Changes whenever it is another world, or one of another size.
    std::uint64_t worldNumber = 0;
    bool canUndo = false;
    bool canRedo = false;
    /// The one that runs, and the name that was asked for, which may be `auto`.
    std::string engine;
    std::string wantedEngine;
    /// Of the last JSON file that was opened; null before that.
    std::shared_ptr<const Catalogue> catalogue;
};

struct SessionOptions {
    std::string engine{kAutoEngine};
    /// 0 means one a core.
    unsigned threads = 0;
    /// That of the session's thread, for the GPU engines; may be null.
    gl::Device* device = nullptr;
};

/// A Lenia world as it is being run and edited. It needs no window.
class Session final : public simulation::Simulation<Command, SessionStatus> {
public:
    /// The notices must outlive it.
    static Result<std::unique_ptr<Session>> create(OpenedWorld opened, simulation::Notices& notices,
                                                   const SessionOptions& options = {});

    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override { return playback_.secondsToWait(); }
    void noteShown() override { playback_.noteShown(); }
    SessionStatus status() override;

    [[nodiscard]] const World& world() const { return *world_; }
    /// Whatever the speed, and even while paused.
    Status step(std::uint64_t steps);

private:
    Session(simulation::Notices& notices, const SessionOptions& options);

    Status run(const simulation::SetRunning& command);
    Status run(const simulation::SetSpeed& command);
    Status run(const simulation::SetStep& command);
    Status run(const simulation::StepOnce& command);
    Status run(const SetRule& command);
    Status run(const Paint& command);
    Status run(const Place& command);
    Status run(const Start& command);
    Status run(const Randomise& command);
    Status run(const Clear& command);
    Status run(const Reshape& command);
    Status run(const Undo& command);
    Status run(const Redo& command);
    Status run(const Follow& command);
    Status run(const SetEngine& command);
    Status run(const Open& command);
    Status run(const Save& command);

    enum class Drag { None, Rule, Brush };

    Status load(const World& world);
    Status edit(const World& world, Drag drag = Drag::None, bool continues = false);
    Status replace(const World& world);
    /// Returns how many were taken before `stop`, which is at least one.
    Result<std::uint64_t> takeSteps(std::uint64_t most, const Stop& stop);
    void follow(glm::dvec2 place);
    void updateFollowed(const World& world, std::uint64_t steps);

    simulation::Notices& notices_;
    EngineResources resources_;
    std::string wantedEngine_;
    EnginePointer engine_;
    /// The engine's, as of the last command or steps.
    std::shared_ptr<const World> world_;
    simulation::Playback playback_;
    UndoHistory history_;
    Drag lastEdit_ = Drag::None;
    std::optional<Followed> followed_;
    std::uint64_t worldNumber_ = 1;
    std::shared_ptr<const Catalogue> catalogue_;
    std::shared_ptr<const World> shown_;
    double shownMass_ = 0;
    std::optional<Followed> shownFollowed_;
};

}  // namespace vida::lenia
