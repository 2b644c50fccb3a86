#include "lenia/model/measures.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>
#include <vector>

namespace vida::lenia {
namespace {

/// Calls `visit(cell, value)` for each cell within the boxes of the tiles.
template <class Visit>
void forEachCell(const Field& field, const Visit& visit) {
    field.forEachTile([&](int, Point place, const Tile& tile) {
        for (Coord y = tile.box.y; y < tile.box.bottom(); ++y)
            for (Coord x = tile.box.x; x < tile.box.right(); ++x)
                visit(Point{place.x * kTileSide + x, place.y * kTileSide + y},
                      tile.cells[y * kTileSide + x]);
    });
}

glm::dvec2 middleOf(Point cell) {
    return glm::dvec2{cell.x, cell.y} + 0.5;
}

Rect squareRound(glm::dvec2 place, double radius) {
    return Rect{std::llround(place.x), std::llround(place.y), 0, 0}.grown(std::llround(radius));
}

/// The start and the length of the shortest run that holds every marked line.
std::pair<Coord, Coord> shortestRun(const std::vector<char>& marked, Edges edges) {
    const Coord count = std::ssize(marked);
    const Coord first = std::find(marked.begin(), marked.end(), 1) - marked.begin();
    if (first == count) return {0, 0};
    const Coord end = marked.rend() - std::find(marked.rbegin(), marked.rend(), 1);
    std::pair best{first, end - first};
    // On a torus a run may instead start after any gap, and go round to where that began.
    for (Coord line = first, gap = 0; edges == Edges::Wrap && line < end; ++line) {
        if (marked[line] != 0 && count - gap < best.second) best = {line, count - gap};
        gap = marked[line] != 0 ? 0 : gap + 1;
    }
    return best;
}

/// All channels added together.
std::vector<float> matterIn(const World& world, const Rect& region) {
    std::vector<float> sum = world.field.read(0, region, world.edges);
    for (int channel = 1; channel < world.field.channels(); ++channel) {
        const std::vector<float> more = world.field.read(channel, region, world.edges);
        for (std::size_t index = 0; index < sum.size(); ++index) sum[index] += more[index];
    }
    return sum;
}

/// Marks the cells with matter that hops of up to `hop` cells lead to from the middle.
std::vector<char> joinedToMiddle(const std::vector<float>& matter, Size size, Coord hop) {
    std::vector<char> joined(matter.size());
    std::vector<Point> waiting{{size.width / 2, size.height / 2}};
    while (!waiting.empty()) {
        const Rect reach =
            Rect::at(waiting.back(), {1, 1}).grown(hop).intersection(Rect::at({}, size));
        waiting.pop_back();
        for (Coord y = reach.y; y < reach.bottom(); ++y)
            for (Coord x = reach.x; x < reach.right(); ++x)
                if (const Coord at = y * size.width + x;
                    matter[at] > 0 && std::exchange(joined[at], 1) == 0)
                    waiting.push_back({x, y});
    }
    return joined;
}

}  // namespace

double massOf(const Field& field) {
    double mass = 0;
    forEachCell(field, [&](Point, float value) { mass += value; });
    return mass;
}

Rect extentOf(const World& world) {
    std::vector<char> columns(world.field.size().width);
    std::vector<char> rows(world.field.size().height);
    forEachCell(world.field, [&](Point cell, float value) {
        if (value > 0) columns[cell.x] = rows[cell.y] = 1;
    });
    const auto [x, width] = shortestRun(columns, world.edges);
    const auto [y, height] = shortestRun(rows, world.edges);
    return {x, y, width, height};
}

std::optional<glm::dvec2> centreOf(const World& world) {
    const Rect extent = extentOf(world);
    if (extent.empty()) return std::nullopt;
    glm::dvec2 moment{0};
    double mass = 0;
    forEachCell(world.field, [&](Point cell, double value) {
        if (cell.x < extent.x) cell.x += world.field.size().width;
        if (cell.y < extent.y) cell.y += world.field.size().height;
        moment += middleOf(cell) * value;
        mass += value;
    });
    return wrapped(world, moment / mass);
}

glm::dvec2 wrapped(const World& world, glm::dvec2 place) {
    const glm::dvec2 size{world.field.size().width, world.field.size().height};
    return world.edges == Edges::Wrap ? glm::mod(place, size) : place;
}

glm::dvec2 wayBetween(const World& world, glm::dvec2 from, glm::dvec2 to) {
    const glm::dvec2 half = glm::dvec2{world.field.size().width, world.field.size().height} / 2.0;
    return wrapped(world, to - from + half) - half;
}

std::optional<glm::dvec2> nearestMatter(const World& world, glm::dvec2 place) {
    std::optional<glm::dvec2> nearest;
    double least = HUGE_VAL;
    forEachCell(world.field, [&](Point cell, float value) {
        if (value == 0) return;
        const glm::dvec2 way = wayBetween(world, place, middleOf(cell));
        if (glm::dot(way, way) >= least) return;
        least = glm::dot(way, way);
        nearest = middleOf(cell);
    });
    return nearest;
}

std::optional<glm::dvec2> creatureCentre(const World& world, glm::dvec2 place) {
    // Mean shift. The weights fade towards the rim, so that a passer-by pulls only gently.
    const Size size = world.field.size();
    const double radius = std::min(2 * world.rule.radius + 4,
                                   static_cast<double>(std::min(size.width, size.height)) / 2);
    constexpr int kRounds = 4;
    for (int round = 0; round < kRounds; ++round) {
        const Rect region = squareRound(place, radius);
        const std::vector<float> matter = matterIn(world, region);
        glm::dvec2 moment{0};
        double mass = 0;
        for (Coord at = 0; at < std::ssize(matter); ++at) {
            if (matter[at] == 0) continue;
            const glm::dvec2 way =
                middleOf(region.corner() + Point{at % region.width, at / region.width}) - place;
            const double weight =
                matter[at] * std::max(0.0, 1 - glm::dot(way, way) / (radius * radius));
            moment += way * weight;
            mass += weight;
        }
        if (mass == 0) return std::nullopt;
        place += moment / mass;
    }
    return place;
}

Field cutOut(const World& world, const Rect& region) {
    Field cells{region.size(), world.field.channels()};
    for (int channel = 0; channel < cells.channels(); ++channel)
        cells.write(channel, cells.area(), world.field.read(channel, region, world.edges));
    return cells;
}

Field creatureAt(const World& world, glm::dvec2 place) {
    const auto start = nearestMatter(world, place);
    if (!start) return {};
    const Size size = world.field.size();
    const Coord across = std::llround(8 * world.rule.radius) + 16;
    const Rect region = Rect::centred({std::min(across, size.width), std::min(across, size.height)})
                            .moved({static_cast<Coord>(start->x), static_cast<Coord>(start->y)});
    const std::vector<char> joined = joinedToMiddle(matterIn(world, region), region.size(),
                                                    2 + std::llround(world.rule.radius / 8));
    World alone{.field = Field{region.size(), world.field.channels()}, .edges = Edges::Wall};
    for (int channel = 0; channel < world.field.channels(); ++channel) {
        std::vector<float> cells = world.field.read(channel, region, world.edges);
        for (std::size_t at = 0; at < cells.size(); ++at)
            if (joined[at] == 0) cells[at] = 0;
        alone.field.write(channel, alone.field.area(), cells);
    }
    return cutOut(alone, extentOf(alone));
}

}  // namespace vida::lenia
