#pragma once

#include <vector>

#include "core/cells.hpp"
#include "core/result.hpp"
#include "core/topology.hpp"

namespace vida::engines {

/// Where the parts of an unbounded world lie in one bounded field, for as long as it takes an
/// influence to cross a margin.
struct Atlas {
    struct Patch {
        /// Some of the life and all that it can reach. Where two of these overlap, they agree.
        core::Rect owned;
        /// With a margin more, which is spoilt from outside by the patches next to it in the field.
        core::Rect held;
        /// Of `held`, from the field's top-left cell.
        core::Point place;
    };

    std::vector<Patch> patches;
    core::Size size;

    /// Keeps the size `current` if that suits, since a new field may be slow to make.
    static Result<Atlas> plan(const core::Cells& cells, const core::Topology& world,
                              core::Coord margin, core::Size current);

    [[nodiscard]] core::Field pack(const core::Cells& cells, int planes) const;
    [[nodiscard]] core::Cells unpack(const core::Field& field) const;
};

}  // namespace vida::engines
