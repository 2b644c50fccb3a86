#pragma once

#include <optional>
#include <string_view>

#include "life/session/commands.hpp"
#include "life/session/drawing.hpp"
#include "life/session/world.hpp"
#include "simulation/notices.hpp"

namespace vida::life {

/// What has happened to a world other than by stepping. Undo, the timeline and the document each
/// learn of it in this way only.
struct Change {
    enum class Kind {
        None,
        Cells,
        Description,
        Rule,
        Field,
        RuleAndField,
        NewWorld,
        /// An earlier or later state was put back, by Undo, Redo or Reset.
        Restored
    };

    Kind kind = Kind::None;
    /// For Kind::Cells: a box round those that changed, and what they were.
    std::optional<Rect> region;
    Patch covered;
};

/// Whether a change of this kind can be taken back without a copy of the whole world.
bool isLocal(Change::Kind kind);

/// What an edit is going to do, which undo has to know while the old world is still there.
struct Intent {
    Change::Kind kind = Change::Kind::None;
    /// As in "Undo drawing".
    std::string_view name;
    /// Undone together with the local change before it.
    bool continues = false;
    /// Whether the new world is a random field.
    bool soup = false;
};

Intent intentOf(const World& world, const Edit& edit);

/// The one writer of a session's world. An edit that fails leaves the world as it was, but for a
/// fill, which may have cleared the field before it finds that there is no room.
Result<Change> applyEdit(World& world, const Edit& edit, const EngineResources& resources,
                         simulation::Notices& notices);

}  // namespace vida::life
