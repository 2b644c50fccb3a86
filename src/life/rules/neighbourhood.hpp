#pragma once

// Which cells a rule of counts sees, and what each of them counts for. These are the neighbourhoods
// of Golly's Larger than Life, and of the HROT notation.

#include <span>
#include <string_view>
#include <vector>

#include "life/cells/topology.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

struct NeighbourhoodInfo {
    Neighbourhood shape;
    /// What follows N in a rule's text.
    char letter;
    std::string_view name;
    std::string_view description;
    int maxRange = kMaxRange;
    Tiling tiling = Tiling::Squares;
};

/// All of them, in the order in which they are offered.
std::span<const NeighbourhoodInfo> neighbourhoods();
const NeighbourhoodInfo& infoOf(Neighbourhood shape);

/// Whether it is one of the three that older programs know, Golly 3 among them.
constexpr bool isClassic(Neighbourhood shape) {
    return shape == Neighbourhood::Square || shape == Neighbourhood::Diamond ||
           shape == Neighbourhood::Disc;
}

/// Whether it is solid and has the square's symmetries, so that `halfWidth` says all about it.
constexpr bool hasOutline(Neighbourhood shape) {
    return isClassic(shape) || shape == Neighbourhood::Euclidean;
}

/// Whether the rule lists its own `weights`.
constexpr bool listsWeights(Neighbourhood shape) {
    return shape == Neighbourhood::Weighted || shape == Neighbourhood::Custom;
}

inline constexpr int kMaxWeight = 127;
inline constexpr int kMaxStateWeight = 15;
/// The most by which two counts of one rule may differ. Engines keep a table of all between.
inline constexpr int kMaxCountSpan = 8'000'000;

Tiling tilingOf(const RangeCounts& counts);
Tiling tilingOf(const Rule& rule);

/// Under Tiling::Triangles, whether this cell sees its neighbourhood upside down. As in Golly, the
/// top-left cell of a bounded field does not, nor does (0, 0) of any other.
bool isUpsideDown(Point cell, const Topology& topology);

/// Whether the rule is the same at every cell and at the one `shift` from it, also across the seam
/// of a torus.
bool canShift(const Rule& rule, const Topology& topology, Point shift);

/// Whether a BlockTable can say the same.
bool fitsBlock(const RangeCounts& counts);
/// No cell further than this counts. It is 1 only if the rule `fitsBlock`.
int reachOf(const RangeCounts& counts);

/// What the cell at this offset counts for, as seen by a cell that is not upside down. The cell
/// itself has a weight only under Gaussian and Weighted.
int weightAt(const RangeCounts& counts, Point offset);

struct WeightedOffset {
    Point offset;
    int weight = 0;
};
/// All that have a weight, in reading order unless they are upside down.
std::vector<WeightedOffset> weightedOffsets(const RangeCounts& counts, bool upsideDown);

/// What a weight is multiplied by, for a cell in this state.
int weightOfState(const RangeCounts& counts, int state);

/// Sums of weights, without the 1 of `countsCentre`.
struct CountLimits {
    int lowest = 0;
    int highest = 0;
    /// When every cell is dead, and when every cell is alive.
    int empty = 0;
    int full = 0;
};
CountLimits countLimits(const RangeCounts& counts);

/// Whether it has all the rotations and reflections of the square.
bool isIsotropic(const RangeCounts& counts);

}  // namespace vida::life
