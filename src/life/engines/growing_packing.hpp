#pragma once

#include <span>
#include <utility>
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
    /// The boxes hold all the life, and there is at least one.
    static Result<Packing> plan(std::vector<Rect> boxes, const Topology& world, Coord margin,
                                Size current);
    static std::vector<Rect> boxesOf(const Cells& cells);

    /// Moves the `held` of some patches by a cell, so that each triangle is the same way up in the
    /// field as in the world. The margin must have a cell to spare.
    void keepWayUp(const Topology& world);

    /// All that the patches own, with no cell twice, and for each part the index of its patch.
    [[nodiscard]] std::vector<std::pair<Rect, std::size_t>> separateParts() const;

    [[nodiscard]] Field pack(const Cells& cells, int planes) const;
    [[nodiscard]] Cells unpack(const Field& field) const;
};

/// The indices of every pair of rectangles, one from each list, that share a cell.
std::vector<std::pair<std::size_t, std::size_t>> overlapsOf(std::span<const Rect> first,
                                                            std::span<const Rect> second);

}  // namespace vida::life
