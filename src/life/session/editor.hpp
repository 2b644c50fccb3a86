#pragma once

#include <array>

#include "life/session/session.hpp"

namespace vida::life {

enum class Tool { Pencil, Eraser, Spray, Select };

/// Cells that follow the pointer until a click puts them down.
struct Stamp {
    Clip clip;
    Sketch sketch;
    /// What it was made for, where that is known.
    std::optional<Rule> rule;
    /// A pattern from the library stays in hand, and a paste does not.
    bool stays = false;
};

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

    [[nodiscard]] const std::optional<Stamp>& stamp() const { return stamp_; }
    bool takeStamp(const Pattern& pattern, bool stays);

    /// What a click or a release would put down, and where.
    struct Ghost {
        const Sketch* sketch;
        Rect place;
    };
    [[nodiscard]] std::optional<Ghost> ghost(Point pointer) const;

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
    std::optional<Stamp> stamp_;

    Gesture gesture_ = Gesture::None;
    Point first_;
    Point last_;
    State state_ = 1;
    Sketch lifted_;
    Random sprayer_{1};
};

}  // namespace vida::life
