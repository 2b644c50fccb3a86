#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "life/session/session.hpp"
#include "life/session/table_editing.hpp"

namespace vida::life {

struct RuleDocumentStatus {
    /// What is wrong with the file on disk, while an earlier version runs on; empty if nothing is.
    std::string problem;
    /// Whether the table has been edited since it was read or saved.
    bool edited = false;
    bool canUndo = false;
    bool canRedo = false;
};

/// The file behind a session's rule. It takes up the file again when that changes on disk, and
/// edits and saves its table. The field runs on through all of it, and what goes wrong goes to the
/// notices and leaves the rule as it was.
class RuleDocument {
public:
    /// Both must outlive it.
    RuleDocument(Session& session, simulation::Notices& notices)
        : session_{session}, notices_{notices} {}

    /// Call after the session's own `update`. It looks at the disk about twice a second.
    void update();
    [[nodiscard]] double idleSeconds() const;
    /// Looks at the disk now.
    void reloadIfChanged();
    RuleDocumentStatus status();

    bool edit(const TableEdit& change);
    /// Through the versions of this rule. Unlike the session's undo, these leave the cells alone.
    void undo() { travel(-1); }
    void redo() { travel(1); }
    /// The running table counts as edited, though it was not edited here.
    void noteEdited();
    /// The rule takes the file's name, and that file is the one watched from then on.
    bool save(const std::filesystem::path& file);
    /// For the Save dialog to start with: the rule's own file, unless that is Golly's; otherwise a
    /// new name in the user's folder of rules.
    [[nodiscard]] std::filesystem::path suggestedFile() const;

private:
    /// Tells one version of a file from the next, also where times are kept in whole seconds.
    struct FileStamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        friend bool operator==(const FileStamp&, const FileStamp&) = default;
    };

    static std::optional<FileStamp> stampOf(const std::filesystem::path& file);
    /// Catches up with a rule that was set in some other way.
    void follow();
    bool adopt(const Result<Rule>& rule);
    void travel(int step);

    Session& session_;
    simulation::Notices& notices_;
    /// Empty unless the rule is a table or a tree; `versions_[present_]` is the one running.
    std::vector<Rule> versions_;
    std::size_t present_ = 0;
    /// The last that was read or saved.
    Rule stored_;
    std::filesystem::path watched_;
    std::optional<FileStamp> stamp_;
    std::string problem_;
    Stop nextLook_ = Stop::after(0);
};

/// Whether a rule can be saved under this name.
Status checkRulePath(const std::filesystem::path& file);

}  // namespace vida::life
