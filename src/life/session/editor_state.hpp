#pragma once

#include <memory>
#include <optional>

#include "life/session/clip.hpp"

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

/// What a click or a release would put down, and where.
struct Ghost {
    const Sketch* sketch;
    Rect place;
};

/// All that it takes to draw an Editor's tools, on any thread.
struct EditorState {
    Tool tool = Tool::Pencil;
    int brushSize = 1;
    /// The field, and the part of it that is selected, which is empty for none.
    Rect area;
    Rect selection;
    std::shared_ptr<const Stamp> stamp;
    /// While the selection is being dragged: its cells, and the one that it was taken hold of by.
    std::shared_ptr<const Sketch> lifted;
    Point grip;
    bool pressed = false;

    [[nodiscard]] std::optional<Ghost> ghost(Point pointer) const {
        if (stamp)
            return Ghost{&stamp->sketch,
                         keptWithin(Rect::centred(stamp->clip.size).moved(pointer), area)};
        if (lifted) return Ghost{lifted.get(), keptWithin(selection.moved(pointer - grip), area)};
        return std::nullopt;
    }
};

}  // namespace vida::life
