#pragma once

#include <vector>

#include "life/engine.hpp"

namespace vida::life {

/// A rectangle of cells that has been lifted out of a world. Its top-left cell is (0, 0).
struct Clip {
    Cells cells;
    Size size;

    friend bool operator==(const Clip&, const Clip&) = default;
};

enum class Turn { None, Clockwise, Anticlockwise, FlipLeftRight, FlipTopBottom };

/// The memory that a dense field of this size takes. Sizes on the infinite plane overflow integers.
double denseBytes(Size size, int planes);

/// The region may be vast, as long as the cells in it are not too many.
Result<Clip> readClip(const Engine& engine, const Rect& region);
/// Cut to the box round the cells. Fails rather than expand a tree past `mostBytes`.
Result<Clip> clipOf(const Content& content, std::size_t mostBytes = kMaxExpandedBytes);

Clip turned(const Clip& clip, Turn turn);
/// About its middle, in such a way that turning back returns it to its place.
Rect turned(const Rect& region, Turn turn);
/// Moved as little as puts it inside `area`, if it fits there.
Rect keptWithin(const Rect& region, const Rect& area);
bool fitsIn(Size size, const Rect& area);

/// A clip in few enough squares to draw every frame: a ghost or a thumbnail.
struct Sketch {
    struct Square {
        Point corner;
        /// From 0 to 1: how crowded it is, beside the most crowded square.
        float weight = 1;
        /// That of its cell, or of most of its cells; 0 if that is not known.
        State state = 0;
    };
    std::vector<Square> squares;
    /// Of each square, in cells.
    Coord side = 1;
    Size size;
};

/// Cell for cell if there are at most `mostCells`, and otherwise at most `mostAcross` squares wide.
Sketch sketchOf(const Clip& clip, std::uint64_t mostCells, Coord mostAcross);
/// A sketch of cells that lie somewhere in a field.
struct PlacedSketch {
    /// Up to so many are shown cell for cell.
    static constexpr std::uint64_t kMostCells = 8000;

    Sketch sketch;
    Point corner;
};
PlacedSketch placedSketchOf(const Cells& cells);
/// For a tree that is too large to expand; empty if it reaches past all coordinates.
Sketch sketchOf(const QuadTree& tree, Coord mostAcross);

}  // namespace vida::life
