#include "life/picture/viewports.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/common.hpp>

namespace vida::life {
namespace {

double countOfCells(const Rect& cells) {
    return static_cast<double>(cells.width) * static_cast<double>(cells.height);
}

Rect withAxesSwapped(const Rect& cells) {
    return {cells.y, cells.x, cells.height, cells.width};
}

}  // namespace

Viewport blocksOver(const Rect& cells, const Topology& topology, int level) {
    if (cells.empty()) return {};
    const Point anchor = topology.bounded() ? topology.area().corner() : Point{};
    const Rect part = cells.from(anchor);
    const Point first{part.x >> level, part.y >> level};
    const Point last{(part.right() - 1) >> level, (part.bottom() - 1) >> level};
    return {anchor + Point{first.x << level, first.y << level},
            {last.x - first.x + 1, last.y - first.y + 1},
            level};
}

int levelFor(double pixelsPerCell, const Topology& topology) {
    constexpr int kMaxUnboundedLevel = 58;
    return std::clamp(static_cast<int>(std::ceil(-std::log2(pixelsPerCell) - 1e-9)), 0,
                      topology.bounded() ? kMaxBoundedLevel : kMaxUnboundedLevel);
}

double shareOfCoarser(double pixelsPerCell, int level) {
    const double pixels = std::ldexp(pixelsPerCell, level);
    // Cells look less like blocks than blocks look like each other, so their fade is longer.
    return std::abs(pixels - 1) < 1e-6 ? 0
                                       : 1 - glm::smoothstep(1.0, level == 0 ? 1.5 : 1.18, pixels);
}

bool canBeTiled(const Topology& topology) {
    return topology.edges == Edges::Wrap && topology.bounded();
}

std::vector<Point> copiesSeen(const Topology& torus, const Rect& cells, const Rect& visible,
                              std::size_t most) {
    const auto [width, height] = torus.size;
    std::vector<Point> ways;
    if (torus.shift.y != 0) {
        ways = copiesSeen({Edges::Wrap, {height, width}, {torus.shift.y, 0}},
                          withAxesSwapped(cells), withAxesSwapped(visible), most);
        for (Point& way : ways) std::swap(way.x, way.y);
        return ways;
    }
    // The copies lie in rows, each shifted from the last. A narrow view may miss those of many
    // rows.
    Coord row = floorDiv(visible.y - cells.bottom(), height) + 1;
    for (std::size_t rows = 0; cells.y + row * height < visible.bottom() && rows < most;
         ++row, ++rows) {
        const Coord shift = -floorMod(row, width) * torus.shift.x % width;
        for (Coord x = shift + (floorDiv(visible.x - cells.right() - shift, width) + 1) * width;
             cells.x + x < visible.right(); x += width) {
            if (ways.size() == most) return ways;
            ways.push_back({x, row * height});
        }
    }
    return ways;
}

std::vector<Rect> partsSeen(const Topology& torus, const Rect& visible) {
    constexpr std::size_t kMostCopies = 4096;
    const Rect area = torus.area();
    const std::vector<Point> ways = copiesSeen(torus, area, visible, kMostCopies);
    if (ways.size() == kMostCopies) return {area};
    std::vector<Rect> parts;
    for (const Point way : ways) {
        Rect part = visible.from(way).intersection(area);
        const auto joins = [&part](const Rect& other) {
            return countOfCells(part.hull(other)) <=
                   1.25 * (countOfCells(part) + countOfCells(other));
        };
        for (auto other = std::ranges::find_if(parts, joins); other != parts.end();
             other = std::ranges::find_if(parts, joins)) {
            part = part.hull(*other);
            parts.erase(other);
        }
        parts.push_back(part);
    }
    std::ranges::stable_sort(parts, std::greater{}, countOfCells);
    return parts;
}

}  // namespace vida::life
