#include "life/analysis/separation.hpp"

#include <iterator>

#include "life/analysis/clusters.hpp"

namespace vida::life {
namespace {

Shape joined(const std::vector<Shape>& parts) {
    Shape all;
    for (const Shape& part : parts) all.insert(all.end(), part.begin(), part.end());
    std::sort(all.begin(), all.end());
    return all;
}

/// Makes one part of all those that the cell can see. Returns whether there were several.
bool mergeRound(std::vector<Shape>& parts, Point cell, Coord range) {
    const Rect seen = Rect::at(cell, {1, 1}).grown(range);
    const auto near = std::partition(parts.begin(), parts.end(), [&](const Shape& part) {
        return std::ranges::none_of(part,
                                    [&](const ShapeCell& each) { return seen.contains(each.at); });
    });
    if (parts.end() - near < 2) return false;
    *near = joined({near, parts.end()});
    parts.erase(near + 1, parts.end());
    return true;
}

/// Steps the parts one by one, first merging any that would then differ from `expected`, which is
/// what they become together.
void stepApart(ShapeRunner& runner, std::vector<Shape>& parts, const Shape& expected, bool odd) {
    while (true) {
        std::vector<Shape> next;
        for (const Shape& part : parts)
            if (Shape cells = runner.next(part, odd); !cells.empty())
                next.push_back(std::move(cells));
        const Shape apart = joined(next);
        Shape wrong;
        std::set_symmetric_difference(apart.begin(), apart.end(), expected.begin(), expected.end(),
                                      std::back_inserter(wrong));
        bool merged = false;
        for (const ShapeCell& cell : wrong) merged |= mergeRound(parts, cell.at, runner.range());
        if (merged) continue;
        parts = std::move(next);
        return;
    }
}

}  // namespace

std::vector<Orbit> separate(ShapeRunner& runner, const Shape& cluster, bool odd,
                            Coord longestPeriod) {
    // Past this, it is chaos and not worth trying. Objects grow with the range.
    const std::size_t mostChangingCells = std::size_t{2000} * runner.range();
    const std::optional<Orbit> whole = runner.trace(cluster, odd, longestPeriod);
    if (!whole && cluster.size() > mostChangingCells) return {};

    // An even number of generations, so that the parts end with the cluster's parity. By then a
    // loose spark has died, and been made again by the part that it belongs to.
    const Coord generations = whole ? 2 * whole->period() : 32;
    std::vector<Shape> parts = islandsOf(cluster, runner.range());
    if (whole && parts.size() == 1) return {*whole};
    Shape now = cluster;
    for (Coord generation = 0; generation < generations; ++generation) {
        if (!runner.fits(now)) return {};
        const bool oddNow = odd != (generation % 2 != 0);
        now = runner.next(now, oddNow);
        stepApart(runner, parts, now, oddNow);
    }

    std::vector<Orbit> objects;
    Shape unclaimed = cluster;
    for (const Shape& part : parts) {
        const auto later = runner.trace(part, odd, whole ? whole->period() : longestPeriod);
        if (!later) continue;
        Orbit orbit{.shift = later->shift};
        for (Coord phase = 0; phase < later->period(); ++phase)
            orbit.phases.push_back(later->at(phase - generations));
        // What only turns into an object is not one yet.
        const Shape& first = orbit.phases[0];
        if (!std::includes(unclaimed.begin(), unclaimed.end(), first.begin(), first.end()))
            continue;
        std::erase_if(unclaimed, [&](const ShapeCell& cell) {
            return std::binary_search(first.begin(), first.end(), cell);
        });
        objects.push_back(std::move(orbit));
    }
    if (whole && !unclaimed.empty()) return {*whole};
    return objects;
}

}  // namespace vida::life
