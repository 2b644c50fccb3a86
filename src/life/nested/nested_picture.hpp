#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "life/cells/shading.hpp"

namespace vida::life {

/// A viewport of one level of Life in Life at one moment. Any thread may read it.
struct NestedPicture {
    /// The viewport is laid out in whole squares of this many blocks, so that it can be halved and
    /// halved again in the same places wherever it lies.
    static constexpr Coord kBlocksInSquare = 32;
    static constexpr int kFullDensity = 1 << 15;

    /// Different for every picture that the program makes, and never 0.
    std::uint64_t serial = 0;
    /// As in view::Dive and NestedClock.
    std::vector<Point> path;
    std::vector<int> generations;

    Viewport viewport;
    /// The share of each block's cells that live, out of kFullDensity and in reading order.
    std::vector<std::uint16_t> densities;

    /// The cells of the level above, counted from the last of `path`: 255 if alive, or else 0.
    Rect outerArea;
    std::vector<Shade> outer;
    /// Those of them that are not beyond the field's edges, and whether those edges wrap, so that a
    /// tiled view may show the others too.
    Rect field;
    bool wraps = false;
};

using SharedNestedPicture = std::shared_ptr<const NestedPicture>;

}  // namespace vida::life
