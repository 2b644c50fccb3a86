#pragma once

#include <array>
#include <memory>

#include "life/session/editor_state.hpp"
#include "life/session/session.hpp"

namespace vida::life {

/// Turns what the pointer and the editing keys do into commands. Failures go to the notices.
class Editor {
public:
    /// Both must outlive it.
    Editor(Session& session, simulation::Notices& notices) : session_{session}, notices_{notices} {}

    [[nodiscard]] Tool tool() const { return tool_; }
    /// Also drops the stamp.
    void setTool(Tool tool);
    /// Each tool has its own.
    [[nodiscard]] int brushSize() const { return brushSizes_[static_cast<std::size_t>(tool_)]; }
    void setBrushSize(int size);

    /// `ink` is the state to paint, as far as the rule has it.
    void press(Point cell, State ink = 1);
    void dragTo(Point cell);
    void release();
    [[nodiscard]] bool pressed() const { return gesture_ != Gesture::None; }

    /// Empty for none. It always lies within the field.
    [[nodiscard]] Rect selection() const;
    void select(const Rect& region) { selection_ = region; }
    /// The box round the pattern.
    void selectAll();
    void deleteSelection();
    void fillSelection(const Soup& soup);
    /// The selection, or the whole pattern if there is none.
    [[nodiscard]] Result<Pattern> copy() const;
    /// The stamp, or else the selection.
    void turn(Turn turn);
    /// Drops the stamp, or else the move under way, or else the selection.
    void cancel();

    /// Null for none.
    [[nodiscard]] const Stamp* stamp() const { return stamp_.get(); }
    bool takeStamp(const Pattern& pattern, bool stays);

    [[nodiscard]] EditorState state() const;

private:
    enum class Gesture { None, Stroke, Select, Move };

    [[nodiscard]] Rect area() const { return session_.engine().topology().area(); }
    void stroke(Point to, bool continues);
    void putStamp(Point cell);

    Session& session_;
    simulation::Notices& notices_;
    Tool tool_ = Tool::Pencil;
    std::array<int, 4> brushSizes_{1, 5, 16, 1};
    Rect selection_;
    std::shared_ptr<const Stamp> stamp_;

    Gesture gesture_ = Gesture::None;
    Point first_;
    Point last_;
    State state_ = 1;
    std::shared_ptr<const Sketch> lifted_;
    Random sprayer_{1};
};

}  // namespace vida::life
