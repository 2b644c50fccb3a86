// The Editor's selection, and how it floats.
#include <utility>

#include "base/translation.hpp"
#include "life/session/cell_sets.hpp"
#include "life/session/editor.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {

void Editor::update() {
    if (!floating_ || floats()) return;
    // Its move left nothing to redo, so if there is something now, that move has been undone.
    if (floating_->moved && !session_.undoHistory().redoName().empty())
        selection_ = floating_->home;
    floating_.reset();
}

Rect Editor::selection() const {
    return selection_.intersection(area());
}

void Editor::select(const Rect& region) {
    dropSelection();
    selection_ = region;
}

void Editor::selectAll() {
    const Result<Rect> box = session_.engine().bounds();
    if (!notices_.check(box)) return;
    setTool(Tool::Select);
    select(box->empty() && field().bounded() ? area() : *box);
}

void Editor::deleteSelection() {
    if (floats())
        session_.apply(ReplaceCells{floating_->shown, floating_->under, translatable("deleting")});
    else if (!selection().empty())
        session_.apply(EraseRegion{selection()});
    dropSelection();
}

void Editor::fillSelection(const Soup& soup) {
    if (!selection().empty()) session_.apply(FillRegion{selection(), soup});
    dropSelection();
}

Result<Pattern> Editor::copy() const {
    const Engine& engine = session_.engine();
    if (selection().empty()) return toPattern(session_.world());
    VIDA_TRY(const Clip clip,
             floats() ? Result<Clip>{floating_->held.clip()} : readClip(engine, selection()));
    if (clip.cells.empty()) return fail("The selection holds no cells to copy.");
    // Under B0, cells mean one thing in odd generations and another in even ones.
    const bool odd = engine.rule().background() != Background::Dead && engine.generation().isOdd();
    return Pattern{.content = clip.cells.moved(selection().corner()),
                   .rule = engine.rule(),
                   .generation = Count{odd ? 1U : 0U}};
}

bool Editor::floats() const {
    return floating_ && floating_->revision == session_.revision();
}

bool Editor::lift() {
    update();
    if (floating_) return true;
    const Rect home = selection();
    if (home.empty()) return false;
    Result<Clip> clip = readClip(session_.engine(), home);
    if (!notices_.check(clip)) return false;
    Cells shown = clip->cells.moved(home.corner());
    // The next generation would drop it.
    const bool running = session_.playback().running();
    session_.apply(simulation::SetRunning{false});
    session_.apply(CancelGoTo{});
    floating_ = Floating{.held = HeldClip{std::move(*clip)},
                         .corner = home.corner(),
                         .home = home,
                         .shown = std::move(shown),
                         .revision = session_.revision(),
                         .pausedRun = running};
    ++version_;
    return true;
}

void Editor::dropSelection() {
    const std::optional<Floating> dropped = std::exchange(floating_, std::nullopt);
    if (dropped && dropped->pausedRun) session_.apply(simulation::SetRunning{true});
}

bool Editor::refloat(const Result<HeldClip>& held, Point corner, std::string_view name) {
    if (!notices_.check(held)) return false;
    const Rect place = held->placeAt(corner);
    if (!area().contains(place)) {
        notices_.complain(tr("The selection would then be {}×{} and reach outside the field.",
                             place.width, place.height));
        return false;
    }
    Floating& now = *floating_;
    const Result<Cells> there = readLandings(session_.engine(), place);
    if (!notices_.check(there)) return false;

    // The old and the new rectangle together, as they would be without the selection.
    const Cells bare = overlaid(excluding(*there, now.shown), now.under);
    Cells under = inside(bare, place);
    Cells shown = pasted(under, held->clip().cells.moved(place.corner()), pasteMode_);
    const Cells before = overlaid(*there, now.shown);
    const Cells after = overlaid(excluding(bare, under), shown);
    if (!session_.apply(
            ReplaceCells{differing(before, after), differing(after, before), name, now.moved}))
        return false;

    const bool changed = now.revision != session_.revision();
    now = {*held,
           corner,
           now.home,
           std::move(shown),
           std::move(under),
           session_.revision(),
           now.moved || changed,
           now.pausedRun};
    selection_ = place;
    ++version_;
    return true;
}

void Editor::moveSelectionTo(const Rect& place) {
    if (place == selection() || !lift()) return;
    refloat(floating_->held, floating_->corner + (place.corner() - selection().corner()),
            translatable("moving"));
}

void Editor::nudgeSelection(Point way) {
    update();
    if (!selection().empty() && !pressed())
        moveSelectionTo(keptWithin(selection().moved(way), area()));
}

void Editor::turnSelection(Turn turn) {
    if (!lift()) return;
    const Result<HeldClip> held = floating_->held.turnedBy(turn, session_.engine());
    if (!notices_.check(held)) return;
    const Rect place = keptWithin(turned(selection(), turn), area());
    refloat(held, place.corner() - held->placeAt({}).corner(), translatable("turning"));
}

}  // namespace vida::life
