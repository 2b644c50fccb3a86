#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "life/cells/shading.hpp"
#include "life/engines/hashlife/leaf_kernel.hpp"

namespace vida::life::hashlife {

using Density = std::uint16_t;
inline constexpr Density kFullDensity = 1 << 15;

/// A rectangle of two-state cells, as rows of nodes of one level.
struct Patch {
    Point corner;
    int level = kLeafLevel;
    Size size;
    std::vector<Id> nodes;

    [[nodiscard]] Rect cells() const {
        return Rect::at(corner, {size.width << level, size.height << level});
    }
};

/// HashLife for a part of a pattern that has no end, and so cannot be a Tree. Only what can reach
/// that part is stepped. Whatever it works out serves later calls, for any pattern.
class PatchStepper {
public:
    /// Gives the node at a place, which is counted in nodes.
    using Source = std::function<Id(Point)>;

    PatchStepper(const BlockTable& rule, std::size_t memoryBytes);

    /// The node of a square field whose side is a power of two. It is never collected.
    Result<Id> keep(const Field& cells);

    /// A patch that holds `cells` as they are `generations` after the pattern of `source`. It is
    /// valid until the next call, and can be shaded in blocks up to `blockLevel`.
    Result<Patch> advance(const Source& source, int sourceLevel, std::uint32_t generations,
                          const Rect& cells, int blockLevel = 0);

    /// How often it has had to make room.
    [[nodiscard]] std::uint64_t collections() const { return store_.collections(); }

    [[nodiscard]] Field read(const Patch& patch, const Rect& cells) const;
    /// The share of each block's cells that live, out of kFullDensity and in reading order. Blocks
    /// go up to level 7.
    void shade(const Patch& patch, const Viewport& viewport, std::span<Density> densities);

private:
    /// Calls `build` again after making room, if it finds the store full.
    template <class Build>
    auto withRoom(const Build& build) -> Result<decltype(build())>;
    Id nodeOf(const Field& cells, Point corner, int level);
    Id gather(const Source& source, int sourceLevel, Point place, int level);
    /// The part of a patch at these places, which are counted in nodes of a level no higher.
    [[nodiscard]] Patch cut(const Patch& patch, int level, const Rect& places) const;
    /// The middle of a node, 2^exponent generations later, or as many as its size allows.
    Id future(Id node, int level, int exponent);
    std::uint16_t population(Id node, int level);

    NodeStore store_;
    LeafKernel kernel_;
    std::vector<Id> kept_;
    /// Nodes of a middle size whose futures are known. Collections spare them, so that the work
    /// does not have to start again from single cells.
    std::vector<Id> learnt_;
    /// By id, 1 more than the population, or 0.
    std::vector<std::uint16_t> populations_;
};

}  // namespace vida::life::hashlife
