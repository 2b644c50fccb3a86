#pragma once

#include <cstdint>
#include <map>
#include <span>

#include "life/cells/shading.hpp"

namespace vida::life {

/// Shades a viewport from the populations of parts of a world, each of which lies in one block.
class BlockCounts {
public:
    explicit BlockCounts(const Viewport& viewport) : viewport_{viewport} {}

    /// Counted from the viewport's first block.
    [[nodiscard]] Point blockOf(Point cell) const {
        const int level = viewport_.level;
        return Point{cell.x >> level, cell.y >> level} -
               Point{viewport_.corner.x >> level, viewport_.corner.y >> level};
    }

    /// `cell` is any of the part's. A part outside the viewport is left out.
    void add(Point cell, std::uint64_t population) {
        if (const Point at = blockOf(cell); Rect::at({}, viewport_.blocks).contains(at))
            counts_[at.y * viewport_.blocks.width + at.x] += population;
    }

    /// Leaves alone the blocks to which nothing was added.
    void shade(std::span<Shade> shades) const {
        for (const auto& [block, count] : counts_) shades[block] = shadeOf(count, viewport_.level);
    }

private:
    Viewport viewport_;
    std::map<Coord, std::uint64_t> counts_;
};

}  // namespace vida::life
