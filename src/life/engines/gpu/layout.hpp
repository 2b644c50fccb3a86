#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "life/cells/topology.hpp"

namespace vida::life::gpu {

/// Where a field's cells lie in an array texture, one layer a plane.
///
/// Kernels see a torus of places: a place is a texel's column and row, and the field's top-left
/// cell is bit 0 of place (0, 0). Where that torus does not join up as the field does, it has a gap
/// after the field, which is filled with ghost cells before each pass. A walled field has no gap:
/// kernels mask the outside. Bits that are not the field's hold anything.
///
/// A torus too tall for a texture is folded into bands of 2^bandShift rows, which lie side by side.
struct Layout {
    Topology topology;
    int words = 4;
    int planes = 1;
    /// In places.
    Size stored;
    /// Places from this column on, and from this row on, hold ghosts.
    Point firstGhost;
    int bandShift = 0;

    static Result<Layout> plan(const Topology& topology, int words, int planes, int maxTextureSize);

    [[nodiscard]] Coord cellsPerTexel() const { return Coord{32} * words; }
    [[nodiscard]] Size textureSize() const;
    /// The places that hold these cells, which are counted from the field's top-left cell.
    [[nodiscard]] Rect placesOf(const Rect& cells) const;
    [[nodiscard]] Rect fieldPlaces() const { return placesOf(Rect::at({}, topology.size)); }
    /// None, one or two rectangles.
    [[nodiscard]] std::vector<Rect> ghostPlaces() const;

    struct Piece {
        Rect texels;
        Point firstPlace;
    };
    /// The texels of some places, band by band.
    [[nodiscard]] std::vector<Piece> pieces(const Rect& places) const;

    /// What shaders/cells/storage.glsl needs defined.
    [[nodiscard]] std::string prelude() const;
};

}  // namespace vida::life::gpu
