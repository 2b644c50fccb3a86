// The commands of a Session that edit cells, and how every command meets the undo history.
#include "life/session/session.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {

Status Session::recordForUndo(const Command& command, const std::function<Status()>& perform) {
    using Kind = UndoHistory::Kind;
    const auto whole = [&](std::string_view name, Kind kind) {
        return undoHistory_->editWorld({name, kind, playback_.running()}, perform);
    };
    if (std::holds_alternative<Clear>(command)) return whole("clearing", Kind::NewWorld);
    if (std::holds_alternative<FillRandom>(command)) return whole("the fill", Kind::NewWorld);
    if (std::holds_alternative<OpenWorld>(command)) return whole("opening", Kind::NewWorld);
    if (const auto* set = std::get_if<SetRule>(&command)) {
        const bool newRule = set->rule != engine().rule();
        if (set->grid && *set->grid != engine().topology())
            return newRule ? whole("the change of rule and field", Kind::RuleAndField)
                           : whole("the change of field", Kind::Field);
        return newRule ? whole("the change of rule", Kind::Rule) : Status{};
    }
    if (const auto* set = std::get_if<SetTopology>(&command))
        return set->topology == engine().topology() ? Status{}
                                                    : whole("the change of field", Kind::Field);
    if (std::holds_alternative<Verify>(command)) undoHistory_->beforeRun();
    return perform();
}

Status Session::paint(std::string_view name, bool continues,
                      const std::function<Status(Painter&)>& change) {
    return undoHistory_->editCells(
        {name, UndoHistory::Kind::Drawing, playback_.running(), continues}, [&](Painter& painter) {
            edit();
            return change(painter);
        });
}

/// The world is paused first, since one more step would be the end of Redo.
Status Session::goBack(Status (UndoHistory::*way)()) {
    playback_.setRunning(false);
    ++revision_;
    ++edits_;
    return (*undoHistory_.*way)();
}

Status Session::run(const DrawLine& command) {
    return paint("drawing", command.continues, [&](Painter& painter) {
        return painter.line(command.from, command.to, command.state, command.brush);
    });
}

Status Session::run(const PlaceCells& command) {
    return paint("pasting", false,
                 [&](Painter& painter) { return painter.place(command.cells, command.offset); });
}

Status Session::run(const EraseRegion& command) {
    VIDA_TRY(const Clip clip, readClip(engine(), command.region));
    return paint("deleting", false, [&](Painter& painter) {
        return painter.erase(clip.cells, command.region.corner());
    });
}

Status Session::run(const FillRegion& command) {
    return paint("the fill", false,
                 [&](Painter& painter) { return painter.fill(command.soup, command.region); });
}

Status Session::run(const MoveRegion& command) {
    const Size size = turned(command.region, command.turn).size();
    if (!engine().topology().area().contains(Rect::at(command.to, size)))
        return fail("the selection would then be {}x{} and reach outside the field", size.width,
                    size.height);
    VIDA_TRY(const Clip clip, readClip(engine(), command.region));
    return paint(command.turn == Turn::None ? "moving" : "turning", false,
                 [&](Painter& painter) -> Status {
                     VIDA_CHECK(painter.erase(clip.cells, command.region.corner()));
                     return painter.place(turned(clip, command.turn).cells, command.to);
                 });
}

Status Session::run(const Describe& command) {
    return undoHistory_->editCells(
        {"the description", UndoHistory::Kind::Drawing, playback_.running(), command.continues},
        [&](Painter& /*painter*/) {
            world_.description = command.description;
            return Status{};
        });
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
