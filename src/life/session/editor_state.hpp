#pragma once

#include <memory>
#include <optional>

#include "life/session/held_clip.hpp"
#include "life/session/pasting.hpp"

namespace vida::life {

enum class Tool { Pencil, Eraser, Spray, Select };

/// Cells that follow the pointer until a click puts them down.
struct Stamp {
    HeldClip held;
    Sketch sketch;
    /// What it was made for, where that is known.
    std::optional<Rule> rule;
    /// A pattern from the library stays in hand, and a paste does not.
    bool stays = false;
    /// Whether it is words or a picture, whose bar stays open while it is in hand.
    bool madeToOrder = false;
};

/// What a click or a release would put down, and where. On a torus the place may reach past the
/// edges: see landingsOf.
struct Ghost {
    const Sketch* sketch;
    Rect place;
};

/// All that it takes to draw an Editor's tools, on any thread.
struct EditorState {
    Tool tool = Tool::Pencil;
    int brushSize = 1;
    PasteMode pasteMode = PasteMode::Or;
    /// The field, and the part of it that is selected, which is empty for none.
    Topology field;
    Rect selection;
    /// While the selection floats: where it was lifted from.
    std::optional<Rect> liftedFrom;
    /// The generations that the stamp, or else the selection, has run by itself.
    Coord phase = 0;
    std::shared_ptr<const Stamp> stamp;
    /// While the selection is being dragged: its cells, and the one that it was taken hold of by.
    std::shared_ptr<const Sketch> lifted;
    Point grip;
    bool pressed = false;

    [[nodiscard]] std::optional<Ghost> ghost(Point pointer) const {
        if (stamp) {
            const Rect place =
                stamp->held.placeAt(Rect::centred(stamp->held.frame()).corner() + pointer);
            return Ghost{&stamp->sketch,
                         wrapsRound(field, place.size()) ? place : keptWithin(place, field.area())};
        }
        if (lifted)
            return Ghost{lifted.get(), keptWithin(selection.moved(pointer - grip), field.area())};
        return std::nullopt;
    }
};

}  // namespace vida::life
