#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "life/session/clip.hpp"
#include "life/session/drawing.hpp"
#include "life/session/world.hpp"
#include "simulation/commands.hpp"

namespace vida::life {

/// Every cell dead, at generation 0.
struct Clear {};
/// The whole field, at generation 0.
struct FillRandom {
    Soup soup;
};
struct SetRule {
    Rule rule;
    /// From a suffix on the rule. Both change together, or neither does.
    std::optional<Topology> grid = {};
};
/// Keeps the cells that still lie within the field.
struct SetTopology {
    Topology topology;
};
struct SetEngine {
    std::string name;
};
/// A line of cells, both ends included. The state is as the engine stores it.
struct DrawLine {
    Point from;
    Point to;
    State state;
    Brush brush = {};
    /// Whether it is undone together with the line before it.
    bool continues = false;
};
/// Dead cells leave what is under them.
struct PlaceCells {
    Cells cells;
    Point offset;
};
struct EraseRegion {
    Rect region;
};
struct FillRegion {
    Rect region;
    Soup soup;
};
/// Kills whatever lies under `erased`, and then places the others. Both are where they go.
struct ReplaceCells {
    Cells erased;
    Cells placed;
    /// As in EditTogether.
    std::string_view name;
    /// Whether it is undone together with the edit before it.
    bool continues = false;
};
struct Describe {
    Description description;
    bool continues = false;
};
struct OpenWorld {
    Source source;
    WorldOptions options;
};

/// The commands that change a world and can be undone. writer.cpp says how, for each.
using Edit = std::variant<Clear, FillRandom, SetRule, SetTopology, DrawLine, PlaceCells,
                          EraseRegion, FillRegion, ReplaceCells, Describe, OpenWorld>;

/// Edits that are one step of undo. If one of them fails, those before it are taken back.
struct EditTogether {
    /// As in "Undo drawing". It is kept as it is, so give a translatable literal.
    std::string_view name;
    std::vector<Edit> edits;
};

/// These three pause. Reset returns to the world as it was when it first stepped.
struct Undo {};
struct Redo {};
struct Reset {};
/// Takes a few generations, and has the reference engine check them on another thread.
struct Verify {
    Point focus;
};
/// Pauses, and goes back or ahead to a generation, a slice in each `update`. Running, stepping or
/// editing gives that up, and so does asking for the present generation.
struct GoTo {
    Count generation;
};
/// Stays in the generation that a GoTo has reached.
struct CancelGoTo {};
/// Pauses, and goes back one generation.
struct StepBack {};
/// Makes a run pause on reaching this generation, until the next edit.
struct PauseAt {
    std::optional<Count> generation;
};

/// Everything that can be asked of a Session. Mouse, keys, scripts and tests all send these.
using Command = std::variant<simulation::SetRunning, simulation::SetSpeed, simulation::SetStep,
                             simulation::StepOnce, Edit, EditTogether, SetEngine, Undo, Redo, Reset,
                             Verify, GoTo, CancelGoTo, StepBack, PauseAt>;

}  // namespace vida::life
