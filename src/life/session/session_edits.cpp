// The commands of a Session that edit its world, or take an edit back.

#include <utility>
#include <vector>

#include "base/shielded.hpp"
#include "life/session/engine_chooser.hpp"
#include "life/session/session.hpp"
#include "life/session/timeline.hpp"
#include "life/session/undo_history.hpp"
#include "life/session/writer.hpp"

namespace vida::life {

Status Session::run(const Edit& edit) {
    return write({&edit, 1}, intentOf(world_, edit));
}

Status Session::run(const EditTogether& command) {
    Intent intent{.name = command.name};
    for (const Edit& edit : command.edits) {
        const Intent part = intentOf(world_, edit);
        if (part.kind != Change::Kind::None && isLocal(intent.kind)) intent.kind = part.kind;
        if (part.kind == Change::Kind::NewWorld) intent.soup = part.soup;
    }
    return write(command.edits, intent);
}

Status Session::write(std::span<const Edit> edits, const Intent& intent) {
    if (intent.kind == Change::Kind::None) return {};
    UndoHistory::Draft draft = undoHistory_->begin(intent, playback_.running());
    std::vector<Change> changes;
    for (const Edit& edit : edits) {
        Result<Change> change = applyEdit(world_, edit, resources_, notices_);
        if (!change) {
            ++revision_;
            if (!undoHistory_->takeBack(std::move(draft), changes))
                noteChange({Change::Kind::Restored});
            return tl::make_unexpected(change.error());
        }
        changes.push_back(std::move(*change));
    }
    // The timeline may have to read cells, and fail, so the edit is made undoable first.
    std::vector<Change> noted;
    noted.reserve(changes.size());
    for (const Change& change : changes) noted.push_back({change.kind, change.region});
    undoHistory_->commit(std::move(draft), std::move(changes));
    for (const Change& change : noted) noteChange(change);
    return {};
}

void Session::noteChange(const Change& change) {
    constexpr double kRestSeconds = 0.2;  // Before an edit is kept, in case another follows.
    if (change.kind == Change::Kind::None || change.kind == Change::Kind::Description) return;
    ++revision_;
    seek_.reset();
    pauseAt_.reset();
    editRest_ = Stop::after(kRestSeconds);
    if (change.kind == Change::Kind::NewWorld) history_ = {};
    chooser_->noteEdit(world_);
    timeline_->noteEdit(change.region);
}

/// The world is paused first, since one more step would be the end of Redo.
Status Session::goBack(Status (UndoHistory::*way)()) {
    playback_.setRunning(false);
    // One that fails may have got part of the way.
    Status status = shielded([&] { return (*undoHistory_.*way)(); });
    noteChange({Change::Kind::Restored});
    return status;
}

Status Session::run(const Undo& /*command*/) {
    return undoHistory_->undoName().empty() ? Status{} : goBack(&UndoHistory::undo);
}

Status Session::run(const Redo& /*command*/) {
    return undoHistory_->redoName().empty() ? Status{} : goBack(&UndoHistory::redo);
}

Status Session::run(const Reset& /*command*/) {
    return goBack(&UndoHistory::reset);
}

}  // namespace vida::life
