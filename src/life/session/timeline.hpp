#pragma once

#include <map>
#include <optional>

#include "life/session/script_run.hpp"
#include "life/session/world_snapshot.hpp"

namespace vida::life {

/// Reads `5000`, `1e9` or `2^40`; with a sign, it counts from `now`.
Result<Count> parseGeneration(std::string_view text, const Count& now);

/// What is kept of one generation: the whole world, or only what was drawn in it.
struct Checkpoint {
    Count generation;
    /// The number of the stretch between two edits that it belongs to.
    std::uint64_t era = 0;
    /// Whether stepping alone would not lead here.
    bool edit = false;
    std::shared_ptr<const WorldSnapshot> whole;
    /// Written over what stepping gives, where there is no `whole`.
    std::shared_ptr<const Patch> strokes;

    [[nodiscard]] std::size_t bytes() const;
    /// `world` must be at this generation, unless the checkpoint is whole.
    Status applyTo(World& world, const EngineResources& resources) const;
};

/// Every generation of a run, as checkpoints from which the rest are replayed. A generation in
/// which the world was edited is kept as it was after the edit. Stepping on from the past repeats
/// the edits that followed, and a new edit there drops them.
class Timeline {
public:
    static constexpr std::size_t kDefaultBudget = std::size_t{256} << 20;

    /// Both must outlive it.
    Timeline(World& world, const EngineResources& resources);

    /// Starts the timeline at an earlier snapshot, if there is one, from which stepping alone has
    /// led to the present. Call it before any step or edit.
    void setPast(std::shared_ptr<const WorldSnapshot> past);

    /// Call after an edit. `drawn` holds all the cells that it changed, where that is known. An
    /// edit that changes the generation starts a new timeline.
    void noteEdit(const std::optional<Rect>& drawn);
    /// Keeps the world as the last edit left it, if that is still to do. It is put off so that a
    /// string of edits pays once.
    void keepEdit();
    /// The checkpoint of the world as it is now, if there is a whole one.
    [[nodiscard]] std::shared_ptr<const WorldSnapshot> presentCopy() const;
    /// Call after stepping the engine directly, and `keepEdit` before.
    void noteSteps();

    /// As Engine::advance, with the pastes of the world's script.
    Status advance(const Count& generations, const Stop& stop);
    /// Goes backwards or forwards, as far towards the generation as `stop` allows. The generation
    /// must not be before `first()`.
    Status travel(const Count& generation, const Stop& stop);
    /// For a world whose cells were lost with the graphics device: takes it, on the CPU, to the
    /// latest checkpoint, or as near to that as `stop` allows.
    Status restoreAfterReset(const Stop& stop);

    /// The generations that can be returned to.
    [[nodiscard]] Count first() const;
    [[nodiscard]] const Count& last() const { return last_; }
    [[nodiscard]] std::vector<Count> editedGenerations() const;
    /// Of the present generation; 0 if the world is too large to keep.
    [[nodiscard]] std::uint64_t era() const;
    /// The checkpoints of this era, after any earlier ones that are needed to replay to its start.
    /// The first is whole. Empty while an edit waits to be kept, and while the script has pastes to
    /// come, since stepping alone then does not tell the future.
    [[nodiscard]] std::vector<Checkpoint> checkpointsOfEra() const;
    [[nodiscard]] bool editWaiting() const { return editWaiting_; }

    /// As of the last `keepEdit`.
    [[nodiscard]] const ScriptRun& script() const { return script_; }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t budget() const { return budget_; }
    /// To stay within it, checkpoints are thinned, and then the oldest edits are forgotten.
    void setBudget(std::size_t bytes);

private:
    using Checkpoints = std::map<Count, Checkpoint>;

    [[nodiscard]] const Count& now() const { return world_.engine->generation(); }
    void keepNow(bool edit);
    void put(Checkpoint checkpoint);
    void erase(Checkpoints::iterator from, Checkpoints::iterator to);
    void trim();
    [[nodiscard]] Checkpoints::iterator leastNeeded();
    Status jumpTo(const Checkpoint& checkpoint);

    World& world_;
    const EngineResources& resources_;
    ScriptRun script_;
    /// The first is whole, and no later than the present.
    Checkpoints checkpoints_;
    std::size_t bytes_ = 0;
    std::size_t budget_ = kDefaultBudget;
    Count last_;
    /// The generation when it last looked.
    Count seen_;
    std::uint64_t eras_ = 1;
    bool editWaiting_ = true;
    Stop rest_ = Stop::after(0);
};

}  // namespace vida::life
