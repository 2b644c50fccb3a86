#include "life/session/undo_history.hpp"
#include "base/shielded.hpp"

#include <new>

namespace vida::life {

std::size_t UndoHistory::Change::bytes() const {
    std::size_t total = sizeof(Change) + patch.bytes + (snapshot ? snapshot->bytes : 0);
    for (const std::string& comment : description.comments) total += comment.size();
    // Other changes keep only a start that the world they lead to has too.
    if (origin.start && (kind == Kind::NewWorld || kind == Kind::Reset))
        total += origin.start->bytes;
    return total;
}

Status UndoHistory::editCells(const Edit& edit, const std::function<Status(Painter&)>& change) {
    bool joins = edit.continues && open_ && !past_.empty();
    std::shared_ptr<const WorldSnapshot> snapshot;
    if (edit.running && !joins) {
        if (WorldSnapshot::quickToTake(*world_.engine)) snapshot = takeSnapshot();
        if (!snapshot) {  // Reading a huge field would stall the stroke, so it is part of the run.
            beforeRun();
            joins = true;
        }
    }
    Change before = changeFromHere(edit, snapshot);
    Patch patch;
    Painter painter{*world_.engine, patch};
    if (Status done = unwatched([&] { return change(painter); }); !done) {
        VIDA_CHECK(patch.swapWith(*world_.engine));
        return done;
    }
    if (patch.pieces.empty() && before.description == world_.description) {
        open_ = open_ && edit.continues;
        return {};
    }

    if (!patch.pieces.empty()) lastDrawnCell_ = patch.pieces.back().corner;
    noteChange(Kind::Drawing);
    if (!joins) {
        if (!snapshot) before.patch = std::move(patch);
        resting_ = !snapshot;
        push(std::move(before));
    } else if (!past_.empty() && !past_.back().snapshot) {
        bytes_ += patch.bytes;
        for (Patch::Piece& piece : patch.pieces) past_.back().patch.add(std::move(piece));
        trim();
    }
    open_ = true;
    return {};
}

Status UndoHistory::editWorld(const Edit& edit, const std::function<Status()>& change) {
    Change before = changeFromHere(edit, takeSnapshot());
    const Count population = world_.engine->population();
    if (Status done = unwatched(change); !done) {
        // A fill clears the field before it finds that there is no room.
        if (before.snapshot && (world_.engine->population() != population ||
                                world_.engine->generation() != before.snapshot->generation)) {
            VIDA_CHECK(unwatched([&] { return before.snapshot->restore(world_, resources_); }));
        }
        world_.description = std::move(before.description);
        return done;
    }
    if (edit.kind == Kind::NewWorld) origin_ = {.worldNumber = ++worldsMade_};
    noteChange(edit.kind);
    resting_ = !edit.running;
    if (before.snapshot)
        push(std::move(before));
    else
        forget();
    return {};
}

void UndoHistory::beforeRun() {
    if (editing_ || (!resting_ && !origin_.atStart)) return;
    const std::shared_ptr<const WorldSnapshot> snapshot = takeSnapshot();
    if (std::exchange(resting_, false)) {
        if (!beforeRun_) beforeRun_ = snapshot;
        if (snapshot)
            push(changeFromHere({"the run", Kind::Run}, snapshot));
        else if (!past_.empty() || !future_.empty())
            forget();
    }
    if (std::exchange(origin_.atStart, false)) origin_.start = snapshot;
}

Status UndoHistory::reset() {
    if (origin_.atStart) return {};
    if (!origin_.start)
        return fail("the starting pattern took more than the {} MiB kept for undo; open it again",
                    budget_ >> 20);
    return editWorld({"the reset", Kind::Reset}, [this]() -> Status {
        VIDA_CHECK(origin_.start->restore(world_, resources_));
        origin_.atStart = true;
        origin_.start.reset();
        return {};
    });
}

std::string_view UndoHistory::undoName() const {
    return past_.empty() ? std::string_view{} : past_.back().name;
}

std::string_view UndoHistory::redoName() const {
    return future_.empty() ? std::string_view{} : future_.back().name;
}

void UndoHistory::setBudget(std::size_t bytes) {
    budget_ = bytes;
    trim();
}

void UndoHistory::noteSaved(std::filesystem::path file) {
    origin_.file = std::move(file);
    origin_.unsaved = false;
    ++version_;
}

void UndoHistory::noteUnsaved() {
    noteChange(Kind::Drawing);
}

std::shared_ptr<const WorldSnapshot> UndoHistory::takeSnapshot() const {
    try {
        return WorldSnapshot::take(*world_.engine, budget_);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

UndoHistory::Change UndoHistory::changeFromHere(
    const Edit& edit, std::shared_ptr<const WorldSnapshot> snapshot) const {
    return {edit.name, edit.kind, std::move(snapshot), {}, origin_, world_.description};
}

/// Runs a change that is being recorded already, so that `beforeRun` ignores it.
Status UndoHistory::unwatched(const std::function<Status()>& change) {
    editing_ = true;
    Status status = shielded(change);
    editing_ = false;
    return status;
}

void UndoHistory::push(Change change) {
    for (const Change& undone : std::exchange(future_, {})) bytes_ -= undone.bytes();
    bytes_ += change.bytes();
    past_.push_back(std::move(change));
    trim();
    if (past_.empty()) forget();
}

void UndoHistory::trim() {
    for (std::deque<Change>* changes : {&past_, &future_}) {
        for (; bytes_ > budget_ && !changes->empty(); changes->pop_front())
            bytes_ -= changes->front().bytes();
    }
}

void UndoHistory::forget() {
    past_.clear();
    future_.clear();
    bytes_ = 0;
    notices_.inform(fmt::format(
        "That cannot be undone: it takes more than the {} MiB kept for undo.", budget_ >> 20));
}

void UndoHistory::noteChange(Kind kind) {
    open_ = false;
    const bool newRule = kind == Kind::Rule || kind == Kind::RuleAndField;
    const bool newField = kind == Kind::Field || kind == Kind::RuleAndField;
    // Trying other rules or edges in the middle of a run does not replace what was drawn.
    if (!beforeRun_ || (!newRule && !newField)) {
        ++version_;
        beforeRun_.reset();
    }
    if (kind == Kind::Drawing) origin_.unsaved = true;
    if (newRule) chosenRule_ = world_.engine->rule();
    if (newField) chosenField_ = world_.engine->topology();
}

Status UndoHistory::travel(std::deque<Change>& from, std::deque<Change>& to) {
    if (from.empty()) return {};
    Change& change = from.back();
    const std::size_t bytesBefore = change.bytes();
    bool canReturn = true;
    if (change.snapshot) {
        std::shared_ptr<const WorldSnapshot> here = takeSnapshot();
        VIDA_CHECK(change.snapshot->restore(world_, resources_));
        canReturn = here != nullptr;
        change.snapshot = std::move(here);
        std::swap(origin_, change.origin);
        if (change.kind != Kind::NewWorld) {  // It is still the same document.
            origin_.file = change.origin.file;
            origin_.unsaved = origin_.unsaved || change.origin.unsaved;
        }
    } else {
        VIDA_CHECK(change.patch.swapWith(*world_.engine));
    }
    std::swap(world_.description, change.description);
    noteChange(change.kind);
    resting_ = true;

    bytes_ -= bytesBefore;
    if (canReturn) {
        bytes_ += change.bytes();
        to.push_back(std::move(change));
    } else {
        for (const Change& beyond : std::exchange(to, {})) bytes_ -= beyond.bytes();
    }
    from.pop_back();
    trim();
    return {};
}

}  // namespace vida::life
