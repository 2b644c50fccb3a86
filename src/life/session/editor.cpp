#include "life/session/editor.hpp"

#include <utility>

#include "life/cell_states.hpp"

namespace vida::life {

namespace {

Sketch ghostOf(const Clip& clip) {
    return sketchOf(clip, 12'000, 100);
}

std::shared_ptr<const Stamp> stampOf(Clip clip, const std::optional<Rule>& rule, bool stays) {
    Sketch sketch = ghostOf(clip);
    return std::make_shared<const Stamp>(Stamp{std::move(clip), std::move(sketch), rule, stays});
}

}  // namespace

void Editor::setTool(Tool tool) {
    tool_ = tool;
    stamp_.reset();
    gesture_ = Gesture::None;
    if (tool != Tool::Select) selection_ = {};
}

void Editor::setBrushSize(int size) {
    brushSizes_[static_cast<std::size_t>(tool_)] = std::clamp(size, 1, Brush::kLargest);
}

void Editor::press(Point cell, State ink) {
    first_ = last_ = cell;
    if (stamp_) return putStamp(cell);
    const Engine& engine = session_.engine();
    if (tool_ == Tool::Select && selection().contains(cell)) {
        const Result<Clip> clip = readClip(engine, selection());
        if (!notices_.check(clip)) return;
        lifted_ = std::make_shared<const Sketch>(ghostOf(*clip));
        gesture_ = Gesture::Move;
    } else if (tool_ == Tool::Select) {
        selection_ = {};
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
    last_ = cell;
}

void Editor::release() {
    if (gesture_ == Gesture::Move) {
        const Rect place = state().ghost(last_)->place;
        if (place != selection() && session_.apply(MoveRegion{selection(), place.corner()}))
            selection_ = place;
    }
    gesture_ = Gesture::None;
}

void Editor::stroke(Point to, bool continues) {
    constexpr double kSprayDensity = 0.08;
    Brush brush{.size = brushSize()};
    if (tool_ == Tool::Spray) brush.spray = Soup{kSprayDensity, sprayer_.next()};
    session_.apply(DrawLine{last_, to, state_, brush, continues});
}

Rect Editor::selection() const {
    return selection_.intersection(area());
}

void Editor::selectAll() {
    const Result<Rect> box = session_.engine().bounds();
    if (!notices_.check(box)) return;
    setTool(Tool::Select);
    selection_ = box->empty() && session_.engine().topology().bounded() ? area() : *box;
}

void Editor::deleteSelection() {
    if (!selection().empty()) session_.apply(EraseRegion{selection()});
}

void Editor::fillSelection(const Soup& soup) {
    if (!selection().empty()) session_.apply(FillRegion{selection(), soup});
}

Result<Pattern> Editor::copy() const {
    const Engine& engine = session_.engine();
    if (selection().empty()) return toPattern(session_.world());
    VIDA_TRY(Clip clip, readClip(engine, selection()));
    if (clip.cells.empty()) return fail("the selection holds no cells to copy");
    // Under B0, cells mean one thing in odd generations and another in even ones.
    const bool odd = engine.rule().background() != Background::Dead && engine.generation().isOdd();
    return Pattern{.content = std::move(clip.cells),
                   .rule = engine.rule(),
                   .generation = Count{odd ? 1U : 0U}};
}

void Editor::turn(Turn turn) {
    if (stamp_) {
        stamp_ = stampOf(turned(stamp_->clip, turn), stamp_->rule, stamp_->stays);
    } else if (!selection().empty() && !pressed()) {
        const Rect place = keptWithin(turned(selection(), turn), area());
        if (session_.apply(MoveRegion{selection(), place.corner(), turn})) selection_ = place;
    }
}

void Editor::cancel() {
    if (!stamp_ && gesture_ != Gesture::Move) selection_ = {};
    stamp_.reset();
    gesture_ = Gesture::None;
}

bool Editor::takeStamp(const Pattern& pattern, bool stays) {
    Result<Clip> clip = clipOf(pattern.content);
    if (clip && clip->cells.empty()) clip = fail("that pattern holds no cells");
    if (!notices_.check(clip)) return false;
    stamp_ = stampOf(std::move(*clip), pattern.rule, stays);
    gesture_ = Gesture::None;
    return true;
}

void Editor::putStamp(Point cell) {
    const Rect place = state().ghost(cell)->place;
    if (!area().contains(place))
        return notices_.complain(fmt::format("The pattern is {}x{}, which does not fit the field.",
                                             place.width, place.height));
    PlaceCells placing{stamp_->clip.cells, place.corner()};
    if (stamp_->rule)
        if (const auto conversion = stateConversion(*stamp_->rule, session_.engine().rule()))
            placing.cells = std::get<Cells>(withStatesMapped(placing.cells, *conversion));
    if (!session_.apply(std::move(placing)) || stamp_->stays) return;
    stamp_.reset();
    if (tool_ == Tool::Select) selection_ = place;
}

EditorState Editor::state() const {
    return {.tool = tool_,
            .brushSize = brushSize(),
            .area = area(),
            .selection = selection(),
            .stamp = stamp_,
            .lifted = gesture_ == Gesture::Move ? lifted_ : nullptr,
            .grip = first_,
            .pressed = pressed()};
}

}  // namespace vida::life
