#pragma once

#include <span>
#include <vector>

#include "gl/device.hpp"
#include "life/engines/gpu/storage.hpp"

namespace vida::life::gpu {

/// Part of a world, and where it lies in a Storage.
struct Piece {
    Rect cells;
    /// Of its top-left cell, counted from the field's.
    Point place;
};

/// Where all the life of a world lies on the device. The pieces do not overlap.
struct DeviceCells {
    /// May be null if there are no pieces.
    const Storage* storage = nullptr;
    std::span<const Piece> pieces;
};

/// Cells that go from a Storage to a target, each counted from its own top-left cell.
struct Move {
    Rect from;
    Point to;
    friend bool operator==(const Move&, const Move&) = default;
};

/// The moves that fill a target with this region of the world.
std::vector<Move> movesOfRegion(std::span<const Piece> pieces, const Rect& region);

/// Moves in the form that shaders/cells/moves.glsl reads, so that one draw makes any number of
/// them.
class MoveTable {
public:
    /// `target` is in texels of so many words, and holds every move.
    Status set(std::vector<Move> moves, Size target, int words);
    /// For the program in use. It takes texture unit 1.
    void bind(const gl::Program& program) const;

private:
    std::vector<Move> moves_;
    Size target_;
    int words_ = 0;
    gl::Texture texture_;
};

gl::ProgramSource moveSource(const Layout& from, int targetWords);

/// Replaces every cell of `to`, which has as many planes as `from` and may be the same Storage.
Status moveCells(gl::Device& device, const Storage& from, std::vector<Move> moves, Storage& to,
                 MoveTable& table);

}  // namespace vida::life::gpu
