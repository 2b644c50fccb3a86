#include "life/analysis/shape_counts.hpp"

#include <vector>

#include "life/rules/neighbourhood.hpp"

namespace vida::life {

Shape nextByCounts(const RangeCounts& counts, const Shape& shape) {
    const Rect box = boxOf(shape).grown(reachOf(counts));
    const auto indexOf = [&](Point cell) { return (cell.y - box.y) * box.width + cell.x - box.x; };
    const int empty = countLimits(counts).empty;
    std::vector<int> sums(box.width * box.height, empty);
    std::vector<State> states(sums.size());
    for (const ShapeCell& cell : shape) states[indexOf(cell.at)] = cell.state;

    // Each cell adds itself to the sums of those that see it.
    const bool triangles = tilingOf(counts) == Tiling::Triangles;
    for (const bool upsideDown : {false, true}) {
        if (upsideDown && !triangles) break;
        const std::vector<WeightedOffset> offsets = weightedOffsets(counts, upsideDown);
        for (const ShapeCell& cell : shape) {
            const int more = weightOfState(counts, cell.state) - weightOfState(counts, 0);
            if (more == 0) continue;
            for (const auto& [offset, weight] : offsets)
                if (!triangles || isUpsideDown(cell.at - offset, {}) == upsideDown)
                    sums[indexOf(cell.at - offset)] += weight * more;
        }
    }

    Shape result;
    for (Coord index = 0; index < std::ssize(sums); ++index) {
        const int state = states[index];
        if (state == 0 && sums[index] == empty) continue;
        const int next = decayStep(state, counts.nextAlive(state == 1, sums[index]), counts.states);
        if (next != 0)
            result.push_back({box.corner() + Point{index % box.width, index / box.width},
                              static_cast<State>(next)});
    }
    return result;
}

}  // namespace vida::life
