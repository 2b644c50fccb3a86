#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "life/session/world_snapshot.hpp"
#include "life/session/writer.hpp"

namespace vida::life {

/// A session's past: what Undo, Redo and Reset return to, and whether its drawing is saved.
///
/// Undo always gives a world that really was. An edit of a paused world keeps only the cells it
/// covers, which is right only while nothing else has changed; so the first step after one keeps
/// the whole world, as a change of its own. A change to a running world keeps the whole world too,
/// and takes in the steps that follow it.
class UndoHistory {
    struct Origin {
        std::filesystem::path file;
        bool unsaved = false;
        bool atStart = true;
        /// Once it has stepped, unless it was too large to keep.
        std::shared_ptr<const WorldSnapshot> start;
        std::uint64_t worldNumber = 0;
        bool soup = false;
    };
    /// The other side of one step of undo: either a snapshot or a patch.
    struct Entry {
        std::string_view name;
        /// Of the changes that it takes in. A run has none.
        std::vector<Change::Kind> kinds;
        std::shared_ptr<const WorldSnapshot> snapshot;
        Patch patch;
        Origin origin;
        Description description;

        [[nodiscard]] bool has(Change::Kind kind) const;
        [[nodiscard]] std::size_t bytes() const;
    };

public:
    static constexpr std::size_t kDefaultBudget = std::size_t{256} << 20;

    /// The world as it was before some edits, from `begin` until `commit` or `takeBack`.
    struct Draft {
        Entry before;
        Intent intent;
        bool running = false;
        /// Whether the edits become part of the newest step.
        bool joins = false;
        /// By which to tell whether an edit that failed has left its mark.
        Count population;
        Count generation;
    };

    /// The world, the resources and the notices must outlive it.
    UndoHistory(World& world, const EngineResources& resources, simulation::Notices& notices)
        : world_{world}, resources_{resources}, notices_{notices} {}

    /// Call before the edits.
    Draft begin(const Intent& intent, bool running);
    /// Makes their changes one step of undo.
    void commit(Draft draft, std::vector<Change> changes);
    /// After an edit has failed, undoes the changes of those before it. Returns whether the world
    /// is as it was.
    bool takeBack(Draft draft, std::span<Change> changes);
    /// Call before the world steps. Whoever has a copy of it as it is now may pass that.
    void beforeRun(std::shared_ptr<const WorldSnapshot> snapshot = nullptr);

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
    /// Whether the world began as a random field.
    [[nodiscard]] bool isSoup() const { return origin_.soup; }
    void noteSoup() { origin_.soup = true; }
    /// Whether it has been drawn on since it was opened or saved.
    [[nodiscard]] bool unsaved() const { return origin_.unsaved; }
    void noteSaved(std::filesystem::path file);
    void noteUnsaved();
    /// The rule of the last pattern that was opened or saved, whose file holds any table of it.
    [[nodiscard]] const Rule& savedRule() const { return savedRule_; }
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
    [[nodiscard]] std::shared_ptr<const WorldSnapshot> takeSnapshot() const;
    [[nodiscard]] Entry entryFromHere(std::string_view name,
                                      std::shared_ptr<const WorldSnapshot> snapshot) const;
    void commitLocal(Draft draft, Patch patch);
    void push(Entry entry);
    void trim();
    void forget();
    /// Tells the document.
    void noteChange(Change::Kind kind);
    Status travel(std::deque<Entry>& from, std::deque<Entry>& to);

    World& world_;
    const EngineResources& resources_;
    simulation::Notices& notices_;
    std::deque<Entry> past_;
    std::deque<Entry> future_;
    std::size_t bytes_ = 0;
    std::size_t budget_ = kDefaultBudget;
    Origin origin_;
    std::shared_ptr<const WorldSnapshot> beforeRun_;
    /// Whether the next step starts a change of its own. Always so while a patch is newest.
    bool resting_ = true;
    /// Whether the newest change may take in drawing that continues it.
    bool open_ = false;
    std::uint64_t version_ = 0;
    std::uint64_t worldsMade_ = 0;
    Point lastDrawnCell_;
    Rule savedRule_;
    std::optional<Rule> chosenRule_;
    std::optional<Topology> chosenField_;
};

}  // namespace vida::life
