#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "life/session/editor_state.hpp"
#include "life/session/session.hpp"

namespace vida::life {

/// What putting down the stamp or the floating selection would do, in the field's coordinates.
struct Proposal {
    Cells cells;
    Rect place;
    PasteMode mode = PasteMode::Or;
    /// For a selection: what its rectangle in the world holds now, and what it would without it.
    Cells shown;
    Cells under;
};

/// Turns what the pointer and the editing keys do into commands. Failures go to the notices.
///
/// A selection floats from the moment that it is moved, turned or advanced. The world always holds
/// it as if it had been dropped, and the editor remembers what lies under it, to put that back when
/// it moves on. So whatever else happens to the world drops it, and no cell is ever only here.
class Editor {
public:
    /// Both must outlive it.
    Editor(Session& session, simulation::Notices& notices) : session_{session}, notices_{notices} {}

    /// Call after the session has taken any command that is not the editor's own.
    void update();
    /// The tool, the brushes, the paste mode and the stamp go from one pattern to the next.
    void takeToolsFrom(const Editor& other);

    [[nodiscard]] Tool tool() const { return tool_; }
    /// Also drops the stamp.
    void setTool(Tool tool);
    /// Each tool has its own.
    [[nodiscard]] int brushSize() const { return brushSizes_[static_cast<std::size_t>(tool_)]; }
    void setBrushSize(int size);
    /// For stamps and selections. One that floats is pasted afresh.
    void setPasteMode(PasteMode mode);
    void takeNextPasteMode();

    /// `ink` is the state to paint, as far as the rule has it.
    void press(Point cell, State ink = 1);
    void dragTo(Point cell);
    void release();
    [[nodiscard]] bool pressed() const { return gesture_ != Gesture::None; }

    /// Empty for none. It always lies within the field.
    [[nodiscard]] Rect selection() const;
    void select(const Rect& region);
    /// The box round the pattern.
    void selectAll();
    /// Of a selection that floats, only its own cells are deleted or copied.
    void deleteSelection();
    void fillSelection(const Soup& soup);
    /// The selection, or the whole pattern if there is none.
    [[nodiscard]] Result<Pattern> copy() const;
    void nudgeSelection(Point way);
    /// Leaves a floating selection where it is. A run that was paused for it goes on.
    void dropSelection();

    // These two act on the stamp, or else the selection.
    void turn(Turn turn);
    /// Runs it by itself for a generation, or takes one back.
    void shiftPhase(bool later);
    /// Drops the stamp, or else the move under way, or else the selection.
    void cancel();

    /// Null for none.
    [[nodiscard]] const Stamp* stamp() const { return stamp_.get(); }
    bool takeStamp(const Pattern& pattern, bool stays) { return take(pattern, stays, false); }
    void takeMadeStamp(const Pattern& pattern) { take(pattern, true, true); }
    /// As a click there does.
    void putStamp(Point cell);

    [[nodiscard]] EditorState state() const;
    /// The cells in hand, whether of the stamp or of a floating selection; null for none.
    [[nodiscard]] const Clip* inHand() const;
    /// Where they are, with a stamp at `pointer`. Nothing if they do not fit the field.
    [[nodiscard]] std::optional<Rect> placeInHand(std::optional<Point> pointer) const;
    /// There must be cells in hand.
    [[nodiscard]] Proposal proposalAt(const Rect& place) const;
    /// Changes whenever other cells come to hand, or the paste mode changes.
    [[nodiscard]] std::uint64_t version() const { return version_; }

private:
    enum class Gesture { None, Stroke, Select, Move };

    struct Floating {
        HeldClip held;
        /// The top-left cell of its frame, and where it was lifted from.
        Point corner;
        Rect home;
        /// As in Proposal. They hold only while the session stays at this revision.
        Cells shown;
        Cells under;
        std::uint64_t revision = 0;
        /// Whether it has a step of undo yet, which its further moves join.
        bool moved = false;
        bool pausedRun = false;
    };

    [[nodiscard]] const Topology& field() const { return session_.engine().topology(); }
    [[nodiscard]] Rect area() const { return field().area(); }
    void stroke(Point to, bool continues);
    [[nodiscard]] Coord nextPhase(const HeldClip& held, bool later) const;

    [[nodiscard]] bool floats() const;
    /// Makes the selection float, if it does not yet. Returns whether it does.
    bool lift();
    /// `name` is as in "Undo moving".
    bool refloat(const Result<HeldClip>& held, Point corner, std::string_view name);
    void moveSelectionTo(const Rect& place);
    void turnSelection(Turn turn);

    bool take(const Pattern& pattern, bool stays, bool madeToOrder);
    void changeStamp(const Result<HeldClip>& held, const std::optional<Rule>& rule);
    /// In the states of the field's rule.
    [[nodiscard]] HeldClip stampForField() const;
    bool paste(const Clip& clip, const Rect& place);

    Session& session_;
    simulation::Notices& notices_;
    Tool tool_ = Tool::Pencil;
    std::array<int, 4> brushSizes_{1, 5, 16, 1};
    PasteMode pasteMode_ = PasteMode::Or;
    Rect selection_;
    std::optional<Floating> floating_;
    std::shared_ptr<const Stamp> stamp_;
    std::uint64_t version_ = 0;

    Gesture gesture_ = Gesture::None;
    Point first_;
    Point last_;
    State state_ = 1;
    std::shared_ptr<const Sketch> lifted_;
    Random sprayer_{1};
};

}  // namespace vida::life
