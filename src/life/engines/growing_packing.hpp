#pragma once

#include <vector>

#include "base/result.hpp"
#include "life/cells/cells.hpp"
#include "life/cells/topology.hpp"

namespace vida::life {

/// Where the parts of an unbounded world lie in one bounded field, for as long as it takes an
/// influence to cross a margin.
struct Packing {
    struct Patch {
        /// Some of the life and all that it can reach. Where two of these overlap, they agree.
        Rect owned;
        /// With a margin more, which is spoilt from outside by the patches next to it in the field.
        Rect held;
        /// Of `held`, from the field's top-left cell.
        Point place;
    };

    std::vector<Patch> patches;
    Size size;

    /// Keeps the size `current` if that suits, since a new field may be slow to make.
    static Result<Packing> plan(const Cells& cells, const Topology& world, Coord margin,
                                Size current);

    [[nodiscard]] Field pack(const Cells& cells, int planes) const;
    [[nodiscard]] Cells unpack(const Field& field) const;
};

}  // namespace vida::life
