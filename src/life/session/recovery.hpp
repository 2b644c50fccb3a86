#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "base/system/file_lock.hpp"
#include "life/session/documents.hpp"
#include "life/session/rule_document.hpp"
#include "simulation/background_job.hpp"

namespace vida::life {

/// Whether a copy was kept for its rule's table, which may be all that it has.
bool holdsUnsavedTable(const Pattern& copy);

/// Keeps a copy of unsaved drawing, or of an edited rule table, in a folder, and finds the copies
/// that earlier runs left there. They are ordinary pattern files, written on another thread. A lock
/// beside a copy keeps other windows from offering it while this one is open.
class Recovery {
public:
    static constexpr std::size_t kMostKept = 10;

    /// With an empty folder it does nothing. What it refers to must outlive it.
    Recovery(std::filesystem::path folder, Session& session, RuleDocument& ruleDocument,
             simulation::Notices& notices, double delaySeconds = 2);

    /// Call once a frame. A copy is written `delaySeconds` after an edit.
    void update();
    [[nodiscard]] double idleSeconds() const;
    /// Brings the copy up to date, and waits for it.
    void flush();

    /// What earlier runs left, the newest first. The three answers are about the first.
    [[nodiscard]] const std::vector<std::filesystem::path>& offers() const { return offers_; }
    void restore(Documents& documents);
    void discard();
    /// Leaves all of them for the next run.
    void postpone() { offers_.clear(); }
    /// Of the patterns that a window has open, only the one in front makes the offers.
    void takeOffersFrom(Recovery& other) { offers_ = std::exchange(other.offers_, {}); }

    /// Deletes the copy of a drawing that the user has chosen not to keep.
    void abandon();

private:
    /// Returns whether there may be something else to keep than at the last call.
    bool follow();
    [[nodiscard]] bool hasUnsavedWork() const;
    void write();
    void finishWriting();
    void noteWritten(const Status& written);
    /// Takes the first offer off the list. Nothing if another window has restored it meanwhile.
    std::optional<std::filesystem::path> takeOffer();

    std::filesystem::path folder_;
    Session& session_;
    RuleDocument& ruleDocument_;
    simulation::Notices& notices_;
    double delaySeconds_;
    std::vector<std::filesystem::path> offers_;
    /// Its extension is chosen at each write.
    std::filesystem::path copy_;
    std::optional<FileLock> lock_;
    std::uint64_t version_ = 0;
    /// The running rule, if its table has been edited and no file holds it.
    std::optional<Rule> unsavedTable_;
    std::optional<Stop> due_;
    bool failing_ = false;
    std::optional<simulation::BackgroundJob<void>>
        writing_;  // Last, so that it ends before the lock goes.
};

}  // namespace vida::life
