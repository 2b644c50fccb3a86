#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "core/topology.hpp"

namespace vida::gpu {

/// Where a field's cells lie in an array texture, one layer a plane.
///
/// Kernels see a torus of places: a place is a texel's column and row, and the field's top-left
/// cell is bit 0 of place (0, 0). Where that torus does not join up as the field does, it has a gap
/// after the field, which is filled with ghost cells before each pass. A walled field has no gap:
/// kernels mask the outside. Bits that are not the field's hold anything.
///
/// A torus too tall for a texture is folded into bands of 2^bandShift rows, which lie side by side.
struct Layout {
    core::Topology topology;
    int words = 4;
    int planes = 1;
    /// In places.
    core::Size stored;
    /// Places from this column on, and from this row on, hold ghosts.
    core::Point firstGhost;
    int bandShift = 0;

    static Result<Layout> plan(const core::Topology& topology, int words, int planes,
                               int maxTextureSize);

    [[nodiscard]] core::Coord cellsPerTexel() const { return core::Coord{32} * words; }
    [[nodiscard]] core::Size textureSize() const;
    /// The places that hold these cells, which are counted from the field's top-left cell.
    [[nodiscard]] core::Rect placesOf(const core::Rect& cells) const;
    [[nodiscard]] core::Rect fieldPlaces() const {
        return placesOf(core::Rect::at({}, topology.size));
    }
    /// None, one or two rectangles.
    [[nodiscard]] std::vector<core::Rect> ghostPlaces() const;

    struct Piece {
        core::Rect texels;
        core::Point firstPlace;
    };
    /// The texels of some places, band by band.
    [[nodiscard]] std::vector<Piece> pieces(const core::Rect& places) const;

    /// What shaders/cells/storage.glsl needs defined.
    [[nodiscard]] std::string prelude() const;
};

}  // namespace vida::gpu
