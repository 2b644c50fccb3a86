#include "life/analysis/shape_counts.hpp"

#include <vector>

#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

/// Where a value changes along a row, and by how much. A run of equal values is just two of these.
struct RowEdge {
    Point at;
    int rise = 0;
};

/// Values must come from left to right within a row, and a row at a time.
void addToEdges(std::vector<RowEdge>& edges, Point at, int value) {
    if (!edges.empty() && edges.back().at == at) {
        edges.back().rise += value;
        if (edges.back().rise == 0) edges.pop_back();
    } else {
        edges.push_back({at, value});
    }
    edges.push_back({at + Point{1, 0}, -value});
}

/// What the cells add to the count of each place in `box`, in rows of `stride`. Every edge of the
/// cells meets every edge of the neighbourhood, and summing twice along the rows gives the counts.
/// So the work goes by the outlines of the two, and not by their areas.
std::vector<int> addedCounts(const RangeCounts& counts, const std::vector<RowEdge>& cells,
                             bool upsideDown, const Rect& box, Coord stride) {
    std::vector<WeightedOffset> seers = weightedOffsets(counts, upsideDown);
    for (WeightedOffset& seer : seers) seer.offset = Point{} - seer.offset;
    std::ranges::sort(seers, {}, &WeightedOffset::offset);
    std::vector<RowEdge> reach;
    for (const WeightedOffset& seer : seers) addToEdges(reach, seer.offset, seer.weight);

    std::vector<int> sums(stride * box.height);
    for (const RowEdge& cell : cells) {
        const Coord origin = (cell.at.y - box.y) * stride + cell.at.x - box.x;
        for (const RowEdge& edge : reach)
            sums[origin + edge.at.y * stride + edge.at.x] += cell.rise * edge.rise;
    }
    int slope = 0;
    int sum = 0;
    for (int& each : sums) each = sum += slope += each;
    return sums;
}

}  // namespace

Shape nextByCounts(const RangeCounts& counts, const Shape& shape) {
    const Rect box = boxOf(shape).grown(reachOf(counts));
    const Coord stride = box.width + 2;  // Two edges may each lie one past the end.
    std::vector<State> states(stride * box.height);
    std::vector<RowEdge> cells;
    for (const ShapeCell& cell : shape) {
        states[(cell.at.y - box.y) * stride + cell.at.x - box.x] = cell.state;
        if (const int more = weightOfState(counts, cell.state) - weightOfState(counts, 0);
            more != 0)
            addToEdges(cells, cell.at, more);
    }
    const bool triangles = tilingOf(counts) == Tiling::Triangles;
    const std::vector<int> upright = addedCounts(counts, cells, false, box, stride);
    const std::vector<int> turned =
        triangles ? addedCounts(counts, cells, true, box, stride) : std::vector<int>{};

    const int empty = countLimits(counts).empty;
    Shape result;
    for (Coord y = 0; y < box.height; ++y) {
        for (Coord x = 0; x < box.width; ++x) {
            const Point at = box.corner() + Point{x, y};
            const int state = states[y * stride + x];
            const int added =
                (triangles && isUpsideDown(at, {}) ? turned : upright)[y * stride + x];
            if (state == 0 && added == 0) continue;
            const int next =
                decayStep(state, counts.nextAlive(state == 1, empty + added), counts.states);
            if (next != 0) result.push_back({at, static_cast<State>(next)});
        }
    }
    return result;
}

}  // namespace vida::life
