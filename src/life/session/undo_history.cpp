#include "life/session/undo_history.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "base/shielded.hpp"
#include "base/translation.hpp"

namespace vida::life {

bool UndoHistory::Entry::has(Change::Kind kind) const {
    return std::ranges::find(kinds, kind) != kinds.end();
}

std::size_t UndoHistory::Entry::bytes() const {
    std::size_t total = sizeof(Entry) + patch.bytes + (snapshot ? snapshot->bytes : 0);
    for (const std::string& comment : description.comments) total += comment.size();
    // Other changes keep only a start that the world they lead to has too.
    if (origin.start && (has(Change::Kind::NewWorld) || has(Change::Kind::Restored)))
        total += origin.start->bytes;
    return total;
}

UndoHistory::Draft UndoHistory::begin(const Intent& intent, bool running) {
    Draft draft{.intent = intent, .running = running};
    std::shared_ptr<const WorldSnapshot> snapshot;
    if (isLocal(intent.kind)) {
        draft.joins = intent.continues && open_ && !past_.empty();
        if (running && !draft.joins && WorldSnapshot::quickToTake(*world_.engine))
            snapshot = takeSnapshot();
        // Reading a huge field would stall the stroke, so it is part of the run.
        if (running && !draft.joins && !snapshot) {
            beforeRun();
            draft.joins = true;
        }
    } else {
        snapshot = takeSnapshot();
        draft.population = world_.engine->population();
        draft.generation = world_.engine->generation();
    }
    draft.before = entryFromHere(intent.name, std::move(snapshot));
    return draft;
}

void UndoHistory::commit(Draft draft, std::vector<Change> changes) {
    Patch patch;
    for (Change& change : changes) {
        if (change.kind == Change::Kind::None) continue;
        if (change.kind == Change::Kind::NewWorld)
            origin_ = {.worldNumber = ++worldsMade_, .soup = draft.intent.soup};
        noteChange(change.kind);
        draft.before.kinds.push_back(change.kind);
        for (Patch::Piece& piece : change.covered.pieces) patch.add(std::move(piece));
    }
    if (!patch.pieces.empty()) lastDrawnCell_ = patch.pieces.back().corner;
    if (draft.before.kinds.empty()) {
        open_ = open_ && draft.intent.continues;
        return;
    }
    if (isLocal(draft.intent.kind)) return commitLocal(std::move(draft), std::move(patch));
    resting_ = !draft.running;
    if (draft.before.snapshot)
        push(std::move(draft.before));
    else
        forget();
}

void UndoHistory::commitLocal(Draft draft, Patch patch) {
    if (!draft.joins) {
        resting_ = !draft.before.snapshot;
        if (resting_) draft.before.patch = std::move(patch);
        push(std::move(draft.before));
    } else if (!past_.empty() && !past_.back().snapshot) {
        bytes_ += patch.bytes;
        for (Patch::Piece& piece : patch.pieces) past_.back().patch.add(std::move(piece));
        trim();
    }
    open_ = true;
}

bool UndoHistory::takeBack(Draft draft, std::span<Change> changes) {
    world_.description = std::move(draft.before.description);
    const Status restored = shielded([&]() -> Status {
        if (isLocal(draft.intent.kind)) {
            for (auto change = changes.rbegin(); change != changes.rend(); ++change)
                VIDA_CHECK(change->covered.swapWith(*world_.engine));
            return {};
        }
        if (changes.empty() && world_.engine->population() == draft.population &&
            world_.engine->generation() == draft.generation)
            return {};
        if (!draft.before.snapshot) return fail("the world was too large to keep");
        return draft.before.snapshot->restore(world_, resources_);
    });
    // Patches fit only the world that they were taken from.
    if (!restored) forget();
    return restored.has_value();
}

void UndoHistory::beforeRun(std::shared_ptr<const WorldSnapshot> snapshot) {
    if (!resting_ && !origin_.atStart) return;
    if (!snapshot || snapshot->bytes > budget_) snapshot = takeSnapshot();
    if (std::exchange(resting_, false)) {
        if (!beforeRun_) beforeRun_ = snapshot;
        if (snapshot)
            push(entryFromHere(translatable("the run"), snapshot));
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
    Draft draft = begin({Change::Kind::Restored, translatable("the reset")}, false);
    if (Status restored = shielded([this] { return origin_.start->restore(world_, resources_); });
        !restored) {
        takeBack(std::move(draft), {});
        return restored;
    }
    origin_.atStart = true;
    origin_.start.reset();
    commit(std::move(draft), {{Change::Kind::Restored}});
    return {};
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
    savedRule_ = world_.engine->rule();
    ++version_;
}

void UndoHistory::noteUnsaved() {
    noteChange(Change::Kind::Cells);
}

std::shared_ptr<const WorldSnapshot> UndoHistory::takeSnapshot() const {
    try {
        return WorldSnapshot::take(*world_.engine, budget_);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

UndoHistory::Entry UndoHistory::entryFromHere(std::string_view name,
                                              std::shared_ptr<const WorldSnapshot> snapshot) const {
    return {name, {}, std::move(snapshot), {}, origin_, world_.description};
}

void UndoHistory::push(Entry entry) {
    for (const Entry& undone : std::exchange(future_, {})) bytes_ -= undone.bytes();
    bytes_ += entry.bytes();
    past_.push_back(std::move(entry));
    trim();
    if (past_.empty()) forget();
}

void UndoHistory::trim() {
    for (std::deque<Entry>* changes : {&past_, &future_}) {
        for (; bytes_ > budget_ && !changes->empty(); changes->pop_front())
            bytes_ -= changes->front().bytes();
    }
}

void UndoHistory::forget() {
    past_.clear();
    future_.clear();
    bytes_ = 0;
    notices_.inform(
        tr("That cannot be undone: it takes more than the {} MiB kept for undo.", budget_ >> 20));
}

void UndoHistory::noteChange(Change::Kind kind) {
    using Kind = Change::Kind;
    open_ = false;
    const bool newRule = kind == Kind::Rule || kind == Kind::RuleAndField;
    const bool newField = kind == Kind::Field || kind == Kind::RuleAndField;
    // Trying other rules or edges in the middle of a run does not replace what was drawn.
    if (!beforeRun_ || (!newRule && !newField)) {
        ++version_;
        beforeRun_.reset();
    }
    if (kind == Kind::Cells || kind == Kind::Description) origin_.unsaved = true;
    if (newRule) chosenRule_ = world_.engine->rule();
    if (newField) chosenField_ = world_.engine->topology();
}

Status UndoHistory::travel(std::deque<Entry>& from, std::deque<Entry>& to) {
    if (from.empty()) return {};
    Entry& entry = from.back();
    const std::size_t bytesBefore = entry.bytes();
    bool canReturn = true;
    if (entry.snapshot) {
        std::shared_ptr<const WorldSnapshot> here = takeSnapshot();
        VIDA_CHECK(entry.snapshot->restore(world_, resources_));
        canReturn = here != nullptr;
        entry.snapshot = std::move(here);
        std::swap(origin_, entry.origin);
        if (!entry.has(Change::Kind::NewWorld)) {  // It is still the same document.
            origin_.file = entry.origin.file;
            origin_.unsaved = origin_.unsaved || entry.origin.unsaved;
        }
    } else {
        VIDA_CHECK(entry.patch.swapWith(*world_.engine));
    }
    std::swap(world_.description, entry.description);
    if (entry.kinds.empty()) noteChange(Change::Kind::Restored);
    for (const Change::Kind kind : entry.kinds) noteChange(kind);
    resting_ = true;

    bytes_ -= bytesBefore;
    if (canReturn) {
        bytes_ += entry.bytes();
        to.push_back(std::move(entry));
    } else {
        for (const Entry& beyond : std::exchange(to, {})) bytes_ -= beyond.bytes();
    }
    from.pop_back();
    trim();
    return {};
}

}  // namespace vida::life
