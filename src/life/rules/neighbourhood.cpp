#include "life/rules/neighbourhood.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdlib>

#include "base/translation.hpp"

namespace vida::life {
namespace {

// clang-format off
constexpr NeighbourhoodInfo kNeighbourhoodInfos[] = {
    {Neighbourhood::Square, 'M', translatable("Square"), translatable("Every cell within the range; Moore's neighbourhood")},
    {Neighbourhood::Diamond, 'N', translatable("Diamond"), translatable("Within so many steps across and down; von Neumann's neighbourhood")},
    {Neighbourhood::Disc, 'C', translatable("Disc"), translatable("Nearer than the range and a half")},
    {Neighbourhood::Euclidean, '2', translatable("Euclidean"), translatable("No further than the range; also called L2")},
    {Neighbourhood::Cross, '+', translatable("Cross"), translatable("The cell's row and column")},
    {Neighbourhood::Saltire, 'X', translatable("Saltire"), translatable("The cell's two diagonals")},
    {Neighbourhood::Star, '*', translatable("Star"), translatable("The cell's row, column and diagonals")},
    {Neighbourhood::Hash, '#', translatable("Hash"), translatable("The rows and columns next to the cell's")},
    {Neighbourhood::Checkerboard, 'B', translatable("Checkerboard"), translatable("The squares of the other colour")},
    {Neighbourhood::AlignedCheckerboard, 'D', translatable("Aligned checker"), translatable("The squares of the cell's own colour")},
    {Neighbourhood::Hexagonal, 'H', translatable("Hexagon"), translatable("Every hexagon within the range"), kMaxRange, Tiling::Hexagons},
    {Neighbourhood::Asterisk, 'A', translatable("Asterisk"), translatable("Six lines of hexagons"), kMaxRange, Tiling::Hexagons},
    {Neighbourhood::Tripod, '3', translatable("Tripod"), translatable("Three lines of hexagons"), kMaxRange, Tiling::Hexagons},
    {Neighbourhood::Triangular, 'L', translatable("Triangular"), translatable("Rings of triangles; every other cell sees it upside down"), kMaxRange / 2, Tiling::Triangles},
    {Neighbourhood::Gaussian, 'G', translatable("Gaussian"), translatable("A square whose weights rise towards the middle"), 50},
    {Neighbourhood::Custom, '@', translatable("Custom"), translatable("Any cells that you choose")},
    {Neighbourhood::Weighted, 'W', translatable("Weighted"), translatable("Any weight for each cell")},
};
// clang-format on

/// For an offset within the reach, other than the cell itself.
bool shapeHolds(Neighbourhood shape, int range, int dx, int dy) {
    const bool straight = dx == 0 || dy == 0;
    const bool diagonal = std::abs(dx) == std::abs(dy);
    switch (shape) {
        case Neighbourhood::Cross: return straight;
        case Neighbourhood::Saltire: return diagonal;
        case Neighbourhood::Star: return straight || diagonal;
        case Neighbourhood::Hash: return std::abs(dx) == 1 || std::abs(dy) == 1;
        case Neighbourhood::Checkerboard: return (dx + dy) % 2 != 0;
        case Neighbourhood::AlignedCheckerboard: return (dx + dy) % 2 == 0;
        case Neighbourhood::Hexagonal: return std::abs(dx - dy) <= range;
        case Neighbourhood::Asterisk: return straight || dx == dy;
        case Neighbourhood::Tripod: return (straight && dx + dy < 0) || (dx == dy && dx > 0);
        case Neighbourhood::Triangular: return std::abs(dx) <= 2 * range - (dy < 0 ? -dy - 1 : dy);
        default: return std::abs(dx) <= halfWidth(shape, range, dy);
    }
}

}  // namespace

std::span<const NeighbourhoodInfo> neighbourhoods() {
    return kNeighbourhoodInfos;
}

const NeighbourhoodInfo& infoOf(Neighbourhood shape) {
    return *std::ranges::find(kNeighbourhoodInfos, shape, &NeighbourhoodInfo::shape);
}

int halfWidth(Neighbourhood shape, int range, int dy) {
    assert(hasOutline(shape) && std::abs(dy) <= range);
    if (shape == Neighbourhood::Square) return range;
    if (shape == Neighbourhood::Diamond) return range - std::abs(dy);
    const int squared = range * range + (shape == Neighbourhood::Disc ? range : 0);
    return static_cast<int>(std::sqrt(squared - dy * dy));
}

int neighbourCount(Neighbourhood shape, int range) {
    assert(!listsWeights(shape));
    switch (shape) {
        case Neighbourhood::Tripod: return 3 * range;
        case Neighbourhood::Cross:
        case Neighbourhood::Saltire: return 4 * range;
        case Neighbourhood::Asterisk: return 6 * range;
        case Neighbourhood::Star:
        case Neighbourhood::Hash: return 8 * range;
        case Neighbourhood::Checkerboard:
        case Neighbourhood::AlignedCheckerboard: return 2 * range * (range + 1);
        case Neighbourhood::Hexagonal: return 3 * range * (range + 1);
        case Neighbourhood::Triangular: return 6 * range * (range + 1);
        case Neighbourhood::Gaussian: return (range + 1) * (range + 1) * (range + 1) * (range + 1);
        default: break;
    }
    int cells = 0;
    for (int dy = -range; dy <= range; ++dy) cells += 2 * halfWidth(shape, range, dy) + 1;
    return cells - 1;
}

Tiling tilingOf(const RangeCounts& counts) {
    return listsWeights(counts.shape) ? counts.tiling : infoOf(counts.shape).tiling;
}

Tiling tilingOf(const Rule& rule) {
    const auto* counts = std::get_if<RangeCounts>(&rule.written());
    return counts != nullptr ? tilingOf(*counts) : infoOf(rule.shape()).tiling;
}

bool isUpsideDown(Point cell, const Topology& topology) {
    const Point from = topology.bounded() ? cell - topology.area().corner() : cell;
    return ((from.x ^ from.y) & 1) != 0;
}

bool canShift(const Rule& rule, const Topology& topology, Point shift) {
    if (tilingOf(rule) != Tiling::Triangles) return true;
    const bool seamless = (topology.size.width + topology.shift.y) % 2 == 0 &&
                          (topology.size.height + topology.shift.x) % 2 == 0;
    return !isUpsideDown(shift, {}) && (seamless || topology.edges != Edges::Wrap);
}

bool fitsBlock(const RangeCounts& counts) {
    return counts.range == 1 && tilingOf(counts) != Tiling::Triangles &&
           (counts.stateWeights.empty() || counts.states == 2);
}

int reachOf(const RangeCounts& counts) {
    if (counts.shape == Neighbourhood::Triangular) return 2 * counts.range;
    return fitsBlock(counts) ? 1 : std::max(counts.range, 2);
}

int weightAt(const RangeCounts& counts, Point offset) {
    const int range = counts.range;
    const int across = counts.shape == Neighbourhood::Triangular ? 2 * range : range;
    if (std::abs(offset.x) > across || std::abs(offset.y) > range) return 0;
    const auto dx = static_cast<int>(offset.x);
    const auto dy = static_cast<int>(offset.y);
    if (listsWeights(counts.shape))
        return counts.weights[(dy + range) * (2 * range + 1) + dx + range];
    if (counts.shape == Neighbourhood::Gaussian)
        return (range + 1 - std::abs(dx)) * (range + 1 - std::abs(dy));
    return offset != Point{} && shapeHolds(counts.shape, range, dx, dy) ? 1 : 0;
}

std::vector<WeightedOffset> weightedOffsets(const RangeCounts& counts, bool upsideDown) {
    const Coord reach = reachOf(counts);
    std::vector<WeightedOffset> offsets;
    for (Coord dy = -counts.range; dy <= counts.range; ++dy)
        for (Coord dx = -reach; dx <= reach; ++dx)
            if (const int weight = weightAt(counts, {dx, dy}); weight != 0)
                offsets.push_back({{dx, upsideDown ? -dy : dy}, weight});
    return offsets;
}

int weightOfState(const RangeCounts& counts, int state) {
    if (!counts.stateWeights.empty()) return counts.stateWeights[state];
    return state == 1 ? 1 : 0;
}

CountLimits countLimits(const RangeCounts& counts) {
    int positive = listsWeights(counts.shape) ? 0 : neighbourCount(counts.shape, counts.range);
    int negative = 0;
    for (const int weight : counts.weights) (weight > 0 ? positive : negative) += weight;
    const int heaviest = counts.stateWeights.empty() ? 1 : std::ranges::max(counts.stateWeights);
    return {.lowest = negative * heaviest,
            .highest = positive * heaviest,
            .empty = (positive + negative) * weightOfState(counts, 0),
            .full = (positive + negative) * weightOfState(counts, 1)};
}

bool isIsotropic(const RangeCounts& counts) {
    if (!listsWeights(counts.shape) || counts.tiling == Tiling::Triangles)
        return tilingOf(counts) == Tiling::Squares;
    for (Coord dy = -counts.range; dy <= counts.range; ++dy) {
        for (Coord dx = -counts.range; dx <= counts.range; ++dx) {
            const int weight = weightAt(counts, {dx, dy});
            if (weight != weightAt(counts, {-dx, dy}) || weight != weightAt(counts, {dy, dx}))
                return false;
        }
    }
    return true;
}

}  // namespace vida::life
