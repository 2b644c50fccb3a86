#pragma once

#include <deque>
#include <filesystem>
#include <functional>

#include "life/session/world_snapshot.hpp"

namespace vida::life {

/// A session's past: what Undo, Redo and Reset return to, and whether its drawing is saved.
///
/// Undo always gives a world that really was. An edit of a paused world keeps only the cells it
/// covers, which is right only while nothing else has changed; so the first step after one keeps
/// the whole world, as a change of its own. A change to a running world keeps the whole world too,
/// and takes in the steps that follow it.
class UndoHistory {
public:
    static constexpr std::size_t kDefaultBudget = std::size_t{256} << 20;

    enum class Kind { Drawing, Run, Rule, Field, RuleAndField, Reset, NewWorld };
    struct Edit {
        /// As in "Undo drawing".
        std::string_view name;
        Kind kind = Kind::Drawing;
        bool running = false;
        /// Undone together with the drawing before it.
        bool continues = false;
    };

    /// The world, the resources and the notices must outlive it.
    UndoHistory(World& world, const EngineResources& resources, simulation::Notices& notices)
        : world_{world}, resources_{resources}, notices_{notices} {}

    /// For cells and the description. If `change` fails, what it painted is taken back.
    Status editCells(const Edit& edit, const std::function<Status(Painter&)>& change);
    Status editWorld(const Edit& edit, const std::function<Status()>& change);
    /// Call before the world changes in any other way, such as a step.
    void beforeRun();

    Status undo() { return travel(past_, future_); }
    Status redo() { return travel(future_, past_); }
    /// To the world as it was when it first stepped.
    Status reset();

    /// Empty where there is nothing to undo or redo.
    [[nodiscard]] std::string_view undoName() const;
    [[nodiscard]] std::string_view redoName() const;
    [[nodiscard]] bool atStart() const { return origin_.atStart; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// The oldest changes are forgotten to stay within it.
    void setBudget(std::size_t bytes);

    /// Where the world was opened from or last saved; empty for nowhere.
    [[nodiscard]] const std::filesystem::path& file() const { return origin_.file; }
    /// Another for each pattern that is opened, and each clearing or fill. Undo brings it back.
    [[nodiscard]] std::uint64_t worldNumber() const { return origin_.worldNumber; }
    /// Whether it has been drawn on since it was opened or saved.
    [[nodiscard]] bool unsaved() const { return origin_.unsaved; }
    void noteSaved(std::filesystem::path file);
    void noteUnsaved();
    /// Changes whenever there may be other drawing to keep, or none.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    /// The world as it was last drawn on while paused, if it has run since.
    [[nodiscard]] const std::shared_ptr<const WorldSnapshot>& beforeThisRun() const {
        return beforeRun_;
    }
    [[nodiscard]] Point lastDrawnCell() const { return lastDrawnCell_; }

    /// The last that the user picked, as opposed to one that came with a pattern.
    [[nodiscard]] const std::optional<Rule>& chosenRule() const { return chosenRule_; }
    [[nodiscard]] const std::optional<Topology>& chosenField() const { return chosenField_; }

private:
    struct Origin {
        std::filesystem::path file;
        bool unsaved = false;
        bool atStart = true;
        /// Once it has stepped, unless it was too large to keep.
        std::shared_ptr<const WorldSnapshot> start;
        std::uint64_t worldNumber = 0;
    };
    /// The other side of one change: either a snapshot or a patch.
    struct Change {
        std::string_view name;
        Kind kind;
        std::shared_ptr<const WorldSnapshot> snapshot;
        Patch patch;
        Origin origin;
        Description description;

        [[nodiscard]] std::size_t bytes() const;
    };

    [[nodiscard]] std::shared_ptr<const WorldSnapshot> takeSnapshot() const;
    [[nodiscard]] Change changeFromHere(const Edit& edit,
                                        std::shared_ptr<const WorldSnapshot> snapshot) const;
    Status unwatched(const std::function<Status()>& change);
    void push(Change change);
    void trim();
    void forget();
    void noteChange(Kind kind);
    Status travel(std::deque<Change>& from, std::deque<Change>& to);

    World& world_;
    const EngineResources& resources_;
    simulation::Notices& notices_;
    std::deque<Change> past_;
    std::deque<Change> future_;
    std::size_t bytes_ = 0;
    std::size_t budget_ = kDefaultBudget;
    Origin origin_;
    std::shared_ptr<const WorldSnapshot> beforeRun_;
    /// Whether the next step starts a change of its own. Always so while a patch is newest.
    bool resting_ = true;
    /// Whether the newest change may take in drawing that continues it.
    bool open_ = false;
    bool editing_ = false;
    std::uint64_t version_ = 0;
    std::uint64_t worldsMade_ = 0;
    Point lastDrawnCell_;
    std::optional<Rule> chosenRule_;
    std::optional<Topology> chosenField_;
};

}  // namespace vida::life
