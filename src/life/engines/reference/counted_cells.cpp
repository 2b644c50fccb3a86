#include "life/engines/reference/counted_cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

namespace vida::life::reference {
namespace {

struct WeightedCell {
    Point offset;
    int weight = 1;
};

std::vector<WeightedCell> rays(int range, std::initializer_list<Point> directions) {
    std::vector<WeightedCell> cells;
    for (const Point direction : directions)
        for (Coord steps = 1; steps <= range; ++steps)
            cells.push_back({{direction.x * steps, direction.y * steps}});
    return cells;
}

/// The cells of the square, other than its middle, that pass the test.
template <class Test>
std::vector<WeightedCell> partOfSquare(Coord range, Test holds) {
    std::vector<WeightedCell> cells;
    for (Coord y = -range; y <= range; ++y)
        for (Coord x = -range; x <= range; ++x)
            if ((x != 0 || y != 0) && holds(x, y)) cells.push_back({{x, y}});
    return cells;
}

/// Each row is a cell longer at both ends than the one before, down to the row above the cell's
/// own. That is as long, and from there they shorten.
std::vector<WeightedCell> ringsOfTriangles(Coord range) {
    std::vector<WeightedCell> cells;
    Coord half = range + 1;
    for (Coord y = -range; y <= range; ++y) {
        for (Coord x = -half; x <= half; ++x)
            if (x != 0 || y != 0) cells.push_back({{x, y}});
        if (y != -1) half += y < 0 ? 1 : -1;
    }
    return cells;
}

std::vector<WeightedCell> weightedSquare(const RangeCounts& counts) {
    const int side = 2 * counts.range + 1;
    const auto rise = [side](int place) { return std::min(place + 1, side - place); };
    std::vector<WeightedCell> cells;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const int weight = counts.shape == Neighbourhood::Gaussian
                                   ? rise(row) * rise(column)
                                   : counts.weights[row * side + column];
            if (weight != 0) cells.push_back({{column - counts.range, row - counts.range}, weight});
        }
    }
    return cells;
}

std::vector<WeightedCell> cellsThatCount(const RangeCounts& counts) {
    const Coord r = counts.range;
    switch (counts.shape) {
        case Neighbourhood::Square: return partOfSquare(r, [](Coord, Coord) { return true; });
        case Neighbourhood::Diamond:
            return partOfSquare(r,
                                [r](Coord x, Coord y) { return std::abs(x) + std::abs(y) <= r; });
        case Neighbourhood::Disc:
            return partOfSquare(r, [r](Coord x, Coord y) {
                return 4 * (x * x + y * y) < (2 * r + 1) * (2 * r + 1);
            });
        case Neighbourhood::Euclidean:
            return partOfSquare(r, [r](Coord x, Coord y) { return x * x + y * y <= r * r; });
        case Neighbourhood::Hexagonal:
            return partOfSquare(
                r, [r](Coord x, Coord y) { return x * y >= 0 || std::abs(x) + std::abs(y) <= r; });
        case Neighbourhood::Hash:
            return partOfSquare(r, [](Coord x, Coord y) { return x * x == 1 || y * y == 1; });
        case Neighbourhood::Checkerboard:
            return partOfSquare(r, [](Coord x, Coord y) { return (x & 1) != (y & 1); });
        case Neighbourhood::AlignedCheckerboard:
            return partOfSquare(r, [](Coord x, Coord y) { return (x & 1) == (y & 1); });
        case Neighbourhood::Cross: return rays(counts.range, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
        case Neighbourhood::Saltire:
            return rays(counts.range, {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}});
        case Neighbourhood::Star:
            return rays(counts.range,
                        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}});
        case Neighbourhood::Asterisk:
            return rays(counts.range, {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}});
        case Neighbourhood::Tripod: return rays(counts.range, {{0, -1}, {1, 1}, {-1, 0}});
        case Neighbourhood::Triangular: return ringsOfTriangles(r);
        case Neighbourhood::Gaussian:
        case Neighbourhood::Weighted:
        case Neighbourhood::Custom: break;
    }
    return weightedSquare(counts);
}

}  // namespace

std::vector<CountedRun> runsThatCount(const RangeCounts& counts) {
    std::vector<CountedRun> runs;
    for (const auto& [offset, weight] : cellsThatCount(counts)) {
        if (!runs.empty() && runs.back().weight == weight &&
            runs.back().first + Point{runs.back().length, 0} == offset)
            ++runs.back().length;
        else
            runs.push_back({offset, 1, weight});
    }
    return runs;
}

}  // namespace vida::life::reference
