// The Editor's tools, gestures and stamps. Its selection is in editor_selection.cpp.
#include "life/session/editor.hpp"

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "life/cell_states.hpp"

namespace vida::life {
namespace {

Sketch ghostOf(const Clip& clip) {
    return sketchOf(clip, 12'000, 100);
}

}  // namespace

void Editor::takeToolsFrom(const Editor& other) {
    setTool(other.tool_);
    brushSizes_ = other.brushSizes_;
    pasteMode_ = other.pasteMode_;
    stamp_ = other.stamp_;
    ++version_;
}

void Editor::setTool(Tool tool) {
    tool_ = tool;
    stamp_.reset();
    gesture_ = Gesture::None;
    if (tool != Tool::Select) select({});
}

void Editor::setBrushSize(int size) {
    brushSizes_[static_cast<std::size_t>(tool_)] = std::clamp(size, 1, Brush::kLargest);
}

void Editor::setPasteMode(PasteMode mode) {
    if (std::exchange(pasteMode_, mode) == mode) return;
    ++version_;
    if (floats()) refloat(floating_->held, floating_->corner, translatable("moving"));
}

void Editor::takeNextPasteMode() {
    setPasteMode(pasteMode_ == PasteMode::And
                     ? PasteMode::Or
                     : static_cast<PasteMode>(static_cast<int>(pasteMode_) + 1));
}

void Editor::press(Point cell, State ink) {
    first_ = last_ = cell;
    if (stamp_) return putStamp(cell);
    const Engine& engine = session_.engine();
    if (tool_ == Tool::Select && selection().contains(cell)) {
        lifted_.reset();
        gesture_ = Gesture::Move;
    } else if (tool_ == Tool::Select) {
        select({});
        gesture_ = Gesture::Select;
    } else {
        state_ = static_cast<State>(std::min<int>(ink, engine.rule().states() - 1));
        const bool toggles = tool_ == Tool::Pencil && brushSize() == 1 &&
                             engine.read(Rect::at(cell, {1, 1})).get({}) == state_;
        if (toggles || tool_ == Tool::Eraser) state_ = 0;
        gesture_ = Gesture::Stroke;
        stroke(cell, false);
    }
}

void Editor::dragTo(Point cell) {
    if (cell == last_) return;
    if (gesture_ == Gesture::Stroke) stroke(cell, true);
    if (gesture_ == Gesture::Select)
        selection_ = Rect::at(first_, {1, 1}).hull(Rect::at(cell, {1, 1}));
    if (gesture_ == Gesture::Move && !lifted_) {
        if (lift())
            lifted_ = std::make_shared<const Sketch>(ghostOf(floating_->held.clip()));
        else
            gesture_ = Gesture::None;
    }
    last_ = cell;
}

void Editor::release() {
    if (gesture_ == Gesture::Move && lifted_) moveSelectionTo(state().ghost(last_)->place);
    gesture_ = Gesture::None;
}

void Editor::stroke(Point to, bool continues) {
    constexpr double kSprayDensity = 0.08;
    Brush brush{.size = brushSize()};
    if (tool_ == Tool::Spray) brush.spray = Soup{kSprayDensity, sprayer_.next()};
    session_.apply(DrawLine{last_, to, state_, brush, continues});
}

void Editor::turn(Turn turn) {
    if (stamp_)
        changeStamp(stamp_->held.turnedBy(turn, session_.engine()), stamp_->rule);
    else if (!pressed())
        turnSelection(turn);
}

Coord Editor::nextPhase(const HeldClip& held, bool later) const {
    // Where empty space blinks, cells mean the same to the field only every other generation.
    const Coord step = session_.engine().rule().background() == Background::Strobing ? 2 : 1;
    return std::max<Coord>(held.phase() + (later ? step : -step), 0);
}

void Editor::shiftPhase(bool later) {
    const Engine& engine = session_.engine();
    if (stamp_) {
        const bool converts = stamp_->rule && stateConversion(*stamp_->rule, engine.rule());
        const HeldClip held = stampForField();
        changeStamp(held.inPhase(nextPhase(held, later), engine),
                    converts ? engine.rule() : stamp_->rule);
    } else if (!pressed() && (later || state().phase > 0) && lift()) {
        refloat(floating_->held.inPhase(nextPhase(floating_->held, later), engine),
                floating_->corner, translatable("the change of phase"));
    }
}

void Editor::cancel() {
    if (!stamp_ && gesture_ != Gesture::Move) select({});
    stamp_.reset();
    gesture_ = Gesture::None;
}

bool Editor::take(const Pattern& pattern, bool stays, bool madeToOrder) {
    Result<Clip> clip = clipOf(pattern.content);
    if (clip && clip->cells.empty()) clip = fail("That pattern holds no cells.");
    if (!notices_.check(clip)) return false;
    dropSelection();
    const HeldClip held{std::move(*clip)};
    stamp_ = std::make_shared<const Stamp>(
        Stamp{held, ghostOf(held.clip()), pattern.rule, stays, madeToOrder});
    ++version_;
    gesture_ = Gesture::None;
    return true;
}

void Editor::changeStamp(const Result<HeldClip>& held, const std::optional<Rule>& rule) {
    if (!notices_.check(held)) return;
    stamp_ = std::make_shared<const Stamp>(
        Stamp{*held, ghostOf(held->clip()), rule, stamp_->stays, stamp_->madeToOrder});
    ++version_;
}

HeldClip Editor::stampForField() const {
    const auto conversion =
        stamp_->rule ? stateConversion(*stamp_->rule, session_.engine().rule()) : std::nullopt;
    if (!conversion) return stamp_->held;
    const Clip& clip = stamp_->held.clip();
    return HeldClip{{std::get<Cells>(withStatesMapped(clip.cells, *conversion)), clip.size}};
}

void Editor::putStamp(Point cell) {
    if (!stamp_) return;
    const Rect place = state().ghost(cell)->place;
    if (!fitsIn(place.size(), area()))
        return notices_.complain(
            tr("The pattern is {}×{}, which does not fit the field.", place.width, place.height));
    const HeldClip held = stampForField();
    if (stamp_->stays || tool_ != Tool::Select || !area().contains(place)) {
        if (paste(held.clip(), place) && !stamp_->stays) stamp_.reset();
        return;
    }
    // A paste becomes the selection, and floats, so that it can still be nudged into place.
    floating_ = Floating{.held = held, .home = place, .revision = session_.revision()};
    if (refloat(held, place.corner() - held.placeAt({}).corner(), translatable("pasting")))
        stamp_.reset();
    else
        floating_.reset();
}

bool Editor::paste(const Clip& clip, const Rect& place) {
    Cells cells = landed(clip, place.corner(), field());
    if (pasteMode_ == PasteMode::Or) return session_.apply(PlaceCells{std::move(cells), {}});
    Result<Cells> under = readLandings(session_.engine(), place);
    if (!notices_.check(under)) return false;
    cells = pasted(*under, cells, pasteMode_);
    return session_.apply(
        ReplaceCells{std::move(*under), std::move(cells), translatable("pasting")});
}

EditorState Editor::state() const {
    return {.tool = tool_,
            .brushSize = brushSize(),
            .pasteMode = pasteMode_,
            .field = field(),
            .selection = selection(),
            .liftedFrom = floats() ? std::optional{floating_->home} : std::nullopt,
            .phase = stamp_     ? stamp_->held.phase()
                     : floats() ? floating_->held.phase()
                                : 0,
            .stamp = stamp_,
            .lifted = gesture_ == Gesture::Move ? lifted_ : nullptr,
            .grip = first_,
            .pressed = pressed()};
}

const Clip* Editor::inHand() const {
    return stamp_ ? &stamp_->held.clip() : floats() ? &floating_->held.clip() : nullptr;
}

std::optional<Rect> Editor::placeInHand(std::optional<Point> pointer) const {
    const Clip* clip = inHand();
    if (clip == nullptr || !fitsIn(clip->size, area()) || (stamp_ && !pointer)) return std::nullopt;
    const std::optional<Ghost> ghost = state().ghost(stamp_ ? *pointer : last_);
    return ghost ? ghost->place : selection();
}

Proposal Editor::proposalAt(const Rect& place) const {
    if (stamp_) return {landed(stampForField().clip(), place.corner(), field()), place, pasteMode_};
    return {landed(floating_->held.clip(), place.corner(), field()), place, pasteMode_,
            floating_->shown, floating_->under};
}

}  // namespace vida::life
