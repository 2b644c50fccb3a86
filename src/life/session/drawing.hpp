#pragma once

#include <vector>

#include "core/engine.hpp"

namespace vida::model {

struct Brush {
    static constexpr int kLargest = 128;

    /// The diameter, in cells.
    int size = 1;
    /// Where set, only the cells that are alive in this fill are painted.
    std::optional<core::Soup> spray;
};

/// What lay under some edits, in the order in which they were made.
struct Patch {
    struct Piece {
        core::Point corner;
        core::Field cells;
    };
    std::vector<Piece> pieces;
    std::size_t bytes = 0;

    void add(Piece piece);
    /// Puts the cells back and keeps those they replace, so that a second call redoes the edits.
    /// If the engine refuses a piece, those before it are taken back.
    Status swapWith(core::Engine& engine);
};

/// Edits an engine's cells, reading and writing only small pieces round those that change. What
/// falls outside the field is dropped.
class Painter {
public:
    /// `before` receives what each edit covers.
    Painter(core::Engine& engine, Patch& before) : engine_{engine}, before_{before} {}

    /// A line with no gaps, both ends included.
    Status line(core::Point from, core::Point to, core::State state, const Brush& brush);
    /// The dead cells of `cells` leave what is under them.
    Status place(const core::Cells& cells, core::Point offset);
    /// Kills whatever is under the cells that are not dead.
    Status erase(const core::Cells& cells, core::Point offset);
    Status fill(const core::Soup& soup, const core::Rect& region);

private:
    /// Under each cell of `mask` that is not dead, writes `state`, or else the mask's own.
    Status paint(const core::Field& mask, core::Point corner, std::optional<core::State> state);
    Status paint(const core::Cells& mask, core::Point offset, std::optional<core::State> state);

    core::Engine& engine_;
    Patch& before_;
};

}  // namespace vida::model
