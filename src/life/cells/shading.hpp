#pragma once

#include <cstdint>
#include <span>

#include "life/cells/field.hpp"

namespace vida::life {

/// A part of the world at a level of detail: `blocks` squares of side 2^level.
struct Viewport {
    /// The top-left cell of the first block. It lies a whole number of blocks from the top-left
    /// cell of a bounded field, or from (0, 0) on any other.
    Point corner;
    Size blocks;
    int level = 0;

    [[nodiscard]] Rect cells() const {
        return Rect::at(corner, {blocks.width << level, blocks.height << level});
    }
    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// Pictures of a bounded field go no higher, since a GPU counts a block in one loop.
inline constexpr int kMaxBoundedLevel = 10;

/// A viewport is drawn from one shade a block, in reading order. At level 0 the shade is the
/// cell's state. Above, it is the share of cells not dead, from 0 to 255 and rounded up, so that a
/// lone cell never vanishes.
using Shade = std::uint8_t;

constexpr Shade shadeOf(std::uint64_t population, int level) {
    if (population == 0) return 0;
    if (level > 24) return shadeOf(((population - 1) >> 2) + 1, level - 1);
    return static_cast<Shade>(((population * 255 - 1) >> 2 * level) + 1);
}

/// Shades `cells`, whose top-left cell is that of the first block, into rows of `blocksAcross`.
void shadeField(const Field& cells, int level, Coord blocksAcross, std::span<Shade> shades);

}  // namespace vida::life
