#pragma once

#include <vector>

#include "core/engine.hpp"

namespace vida::model {

/// A rectangle of cells that has been lifted out of a world. Its top-left cell is (0, 0).
struct Clip {
    core::Cells cells;
    core::Size size;

    friend bool operator==(const Clip&, const Clip&) = default;
};

enum class Turn { None, Clockwise, Anticlockwise, FlipLeftRight, FlipTopBottom };

/// The memory that a dense field of this size takes. Sizes on the infinite plane overflow integers.
double denseBytes(core::Size size, int planes);

/// The region may be vast, as long as the cells in it are not too many.
Result<Clip> readClip(const core::Engine& engine, const core::Rect& region);
/// Cut to the box round the cells. Fails rather than expand a tree past `mostBytes`.
Result<Clip> clipOf(const core::Content& content, std::size_t mostBytes = core::kMaxExpandedBytes);

Clip turned(const Clip& clip, Turn turn);
/// About its middle, in such a way that turning back returns it to its place.
core::Rect turned(const core::Rect& region, Turn turn);
/// Moved as little as puts it inside `area`, if it fits there.
core::Rect keptWithin(const core::Rect& region, const core::Rect& area);
bool fitsIn(core::Size size, const core::Rect& area);

/// A clip in few enough squares to draw every frame: a ghost or a thumbnail.
struct Sketch {
    struct Square {
        core::Point corner;
        /// From 0 to 1: how crowded it is, beside the most crowded square.
        float weight = 1;
    };
    std::vector<Square> squares;
    /// Of each square, in cells.
    core::Coord side = 1;
    core::Size size;
};

/// Cell for cell if there are at most `mostCells`, and otherwise at most `mostAcross` squares wide.
Sketch sketchOf(const Clip& clip, std::uint64_t mostCells, core::Coord mostAcross);

}  // namespace vida::model
