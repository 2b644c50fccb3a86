#include "view/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vida::view {
namespace {

constexpr double kHexRowHeight = std::numbers::sqrt3 / 2;

glm::dvec2 middleOf(const Rect& pixels) {
    return {static_cast<double>(pixels.x) + 0.5 * static_cast<double>(pixels.width),
            static_cast<double>(pixels.y) + 0.5 * static_cast<double>(pixels.height)};
}

}  // namespace

Position Position::centreOf(const Rect& cells) {
    return {cells.corner() + Point{cells.width / 2, cells.height / 2},
            {cells.width % 2 == 0 ? 0 : 0.5, cells.height % 2 == 0 ? 0 : 0.5}};
}

Position Position::moved(glm::dvec2 cells) const {
    constexpr auto kFarthest = static_cast<double>(2 * kCoordLimit);
    Position result{cell, fraction + cells};
    for (int axis = 0; axis < 2; ++axis) {
        Coord& whole = axis == 0 ? result.cell.x : result.cell.y;
        const double steps = std::floor(result.fraction[axis]);
        result.fraction[axis] -= steps;
        whole = std::clamp(whole + static_cast<Coord>(std::clamp(steps, -kFarthest, kFarthest)),
                           -kCoordLimit, kCoordLimit);
    }
    return result;
}

glm::dvec2 Position::from(const Position& origin) const {
    return glm::dvec2{cell.x - origin.cell.x, cell.y - origin.cell.y} +
           (fraction - origin.fraction);
}

glm::dvec2 Camera::toCells(glm::dvec2 pixels) const {
    const glm::dvec2 flat = pixels / pixelsPerCell;
    return hexagonal ? glm::dvec2{flat.x + 0.5 * flat.y / kHexRowHeight, flat.y / kHexRowHeight}
                     : flat;
}

glm::dvec2 Camera::toPixels(glm::dvec2 cells) const {
    return (hexagonal ? glm::dvec2{cells.x - 0.5 * cells.y, cells.y * kHexRowHeight} : cells) *
           pixelsPerCell;
}

Point Camera::cellAt(glm::dvec2 pixel) const {
    const Position position = positionAt(pixel);
    if (!hexagonal) return position.cell;
    Point nearest;
    double least = HUGE_VAL;
    for (const Point step : {Point{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        const glm::dvec2 way = toPixels(Position{position.cell + step, {0.5, 0.5}}.from(position));
        if (const double distance = std::hypot(way.x, way.y); distance < least) {
            least = distance;
            nearest = position.cell + step;
        }
    }
    return nearest;
}

Rect Camera::visibleCells() const {
    Rect cells;
    for (const Coord y : {Coord{0}, picture.height})
        for (const Coord x : {Coord{0}, picture.width})
            cells = cells.hull(Rect::at(positionAt({x, y}).cell, {1, 1}));
    return cells.grown(1);
}

Camera Camera::showing(const Position& position, glm::dvec2 pixel, double zoom) const {
    Camera result = *this;
    result.pixelsPerCell = zoom;
    result.centre = position.moved(result.toCells(middle() - pixel));
    return result;
}

Camera Camera::fitting(const Rect& cells, const Rect& pixels, double mostZoom) const {
    glm::dvec2 extent{cells.width, cells.height};
    if (hexagonal) extent = {extent.x + 0.5 * extent.y, extent.y * kHexRowHeight};
    const double zoom =
        std::min({static_cast<double>(std::max<Coord>(pixels.width, 1)) / extent.x,
                  static_cast<double>(std::max<Coord>(pixels.height, 1)) / extent.y, mostZoom});
    return showing(Position::centreOf(cells), middleOf(pixels), zoom);
}

Camera Camera::cropped(const Rect& pixels) const {
    return {positionAt(middleOf(pixels)), pixelsPerCell, pixels.size(), hexagonal};
}

}  // namespace vida::view
