#include "life/session/undo_history.hpp"
#include "base/shielded.hpp"

#include <new>

namespace vida::life {

std::size_t Journal::Change::bytes() const {
    std::size_t total = sizeof(Change) + patch.bytes + (moment ? moment->bytes : 0);
    for (const std::string& comment : description.comments) total += comment.size();
    // Other changes keep only a start that the world they lead to has too.
    if (origin.start && (kind == Kind::NewWorld || kind == Kind::Reset))
        total += origin.start->bytes;
    return total;
}

Status Journal::editCells(const Edit& edit, const std::function<Status(Painter&)>& change) {
    bool joins = edit.continues && open_ && !past_.empty();
    std::shared_ptr<const Moment> moment;
    if (edit.running && !joins) {
        if (Moment::quickToTake(*world_.engine)) moment = takeMoment();
        if (!moment) {  // Reading a huge field would stall the stroke, so it is part of the run.
            beforeRun();
            joins = true;
        }
    }
    Change before = changeFromHere(edit, moment);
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
        if (!moment) before.patch = std::move(patch);
        resting_ = !moment;
        push(std::move(before));
    } else if (!past_.empty() && !past_.back().moment) {
        bytes_ += patch.bytes;
        for (Patch::Piece& piece : patch.pieces) past_.back().patch.add(std::move(piece));
        trim();
    }
    open_ = true;
    return {};
}

Status Journal::editWorld(const Edit& edit, const std::function<Status()>& change) {
    Change before = changeFromHere(edit, takeMoment());
    const Count population = world_.engine->population();
    if (Status done = unwatched(change); !done) {
        // A fill clears the field before it finds that there is no room.
        if (before.moment && (world_.engine->population() != population ||
                              world_.engine->generation() != before.moment->generation)) {
            VIDA_CHECK(unwatched([&] { return before.moment->restore(world_, resources_); }));
        }
        world_.description = std::move(before.description);
        return done;
    }
    if (edit.kind == Kind::NewWorld) origin_ = {.worldNumber = ++worldsMade_};
    noteChange(edit.kind);
    resting_ = !edit.running;
    if (before.moment)
        push(std::move(before));
    else
        forget();
    return {};
}

void Journal::beforeRun() {
    if (editing_ || (!resting_ && !origin_.atStart)) return;
    const std::shared_ptr<const Moment> moment = takeMoment();
    if (std::exchange(resting_, false)) {
        if (!beforeRun_) beforeRun_ = moment;
        if (moment)
            push(changeFromHere({"the run", Kind::Run}, moment));
        else if (!past_.empty() || !future_.empty())
            forget();
    }
    if (std::exchange(origin_.atStart, false)) origin_.start = moment;
}

Status Journal::reset() {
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

std::string_view Journal::undoName() const {
    return past_.empty() ? std::string_view{} : past_.back().name;
}

std::string_view Journal::redoName() const {
    return future_.empty() ? std::string_view{} : future_.back().name;
}

void Journal::setBudget(std::size_t bytes) {
    budget_ = bytes;
    trim();
}

void Journal::noteSaved(std::filesystem::path file) {
    origin_.file = std::move(file);
    origin_.unsaved = false;
    ++version_;
}

void Journal::noteUnsaved() {
    noteChange(Kind::Drawing);
}

std::shared_ptr<const Moment> Journal::takeMoment() const {
    try {
        return Moment::take(*world_.engine, budget_);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

Journal::Change Journal::changeFromHere(const Edit& edit,
                                        std::shared_ptr<const Moment> moment) const {
    return {edit.name, edit.kind, std::move(moment), {}, origin_, world_.description};
}

/// Runs a change that is being recorded already, so that `beforeRun` ignores it.
Status Journal::unwatched(const std::function<Status()>& change) {
    editing_ = true;
    Status status = shielded(change);
    editing_ = false;
    return status;
}

void Journal::push(Change change) {
    for (const Change& undone : std::exchange(future_, {})) bytes_ -= undone.bytes();
    bytes_ += change.bytes();
    past_.push_back(std::move(change));
    trim();
    if (past_.empty()) forget();
}

void Journal::trim() {
    for (std::deque<Change>* changes : {&past_, &future_}) {
        for (; bytes_ > budget_ && !changes->empty(); changes->pop_front())
            bytes_ -= changes->front().bytes();
    }
}

void Journal::forget() {
    past_.clear();
    future_.clear();
    bytes_ = 0;
    notices_.inform(fmt::format(
        "That cannot be undone: it takes more than the {} MiB kept for undo.", budget_ >> 20));
}

void Journal::noteChange(Kind kind) {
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

Status Journal::travel(std::deque<Change>& from, std::deque<Change>& to) {
    if (from.empty()) return {};
    Change& change = from.back();
    const std::size_t bytesBefore = change.bytes();
    bool canReturn = true;
    if (change.moment) {
        std::shared_ptr<const Moment> here = takeMoment();
        VIDA_CHECK(change.moment->restore(world_, resources_));
        canReturn = here != nullptr;
        change.moment = std::move(here);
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
