#pragma once

#include <vector>

#include "life/engine.hpp"

namespace vida::life {

struct Brush {
    static constexpr int kLargest = 128;

    /// The diameter, in cells.
    int size = 1;
    /// Where set, only the cells that are alive in this fill are painted.
    std::optional<Soup> spray;
};

/// What lay under some edits, in the order in which they were made.
struct Patch {
    struct Piece {
        Point corner;
        Field cells;
    };
    std::vector<Piece> pieces;
    std::size_t bytes = 0;

    void add(Piece piece);
    /// Puts the cells back and keeps those they replace, so that a second call redoes the edits.
    /// If the engine refuses a piece, those before it are taken back.
    Status swapWith(Engine& engine);
};

/// Edits an engine's cells, reading and writing only small pieces round those that change. What
/// falls outside the field is dropped.
class Painter {
public:
    /// `before` receives what each edit covers.
    Painter(Engine& engine, Patch& before) : engine_{engine}, before_{before} {}

    /// A line with no gaps, both ends included.
    Status line(Point from, Point to, State state, const Brush& brush);
    /// The dead cells of `cells` leave what is under them.
    Status place(const Cells& cells, Point offset);
    /// Kills whatever is under the cells that are not dead.
    Status erase(const Cells& cells, Point offset);
    Status fill(const Soup& soup, const Rect& region);

private:
    /// Under each cell of `mask` that is not dead, writes `state`, or else the mask's own.
    Status paint(const Field& mask, Point corner, std::optional<State> state);
    Status paint(const Cells& mask, Point offset, std::optional<State> state);

    Engine& engine_;
    Patch& before_;
};

}  // namespace vida::life
