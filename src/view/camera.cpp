#include "view/camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace vida::view {
namespace {

constexpr double kHexRowHeight = std::numbers::sqrt3 / 2;

glm::dvec2 middleOf(const Rect& pixels) {
    return {static_cast<double>(pixels.x) + 0.5 * static_cast<double>(pixels.width),
            static_cast<double>(pixels.y) + 0.5 * static_cast<double>(pixels.height)};
}

/// Under a tilt, the size of the cells' picture is no simple multiple of the zoom, so this closes
/// in on it.
Camera fittingTilted(Camera camera, const Rect& cells, const Rect& pixels, double mostZoom) {
    const glm::dvec2 room{std::max<Coord>(pixels.width, 1), std::max<Coord>(pixels.height, 1)};
    for (int round = 0; round < 12; ++round) {
        glm::dvec2 least{HUGE_VAL};
        glm::dvec2 most{-HUGE_VAL};
        // The oldest generations have faded too far to need room.
        for (const double depth : {0.0, 0.7 * camera.pastDepth()}) {
            for (const Coord y : {cells.y, cells.bottom()}) {
                for (const Coord x : {cells.x, cells.right()}) {
                    const glm::dvec2 place =
                        camera.flattened().toPixels(Position{{x, y}}.from(camera.centre));
                    const glm::dvec2 pixel = camera.middle() + camera.tilt.pixelOf({place, depth});
                    least = glm::min(least, pixel);
                    most = glm::max(most, pixel);
                }
            }
        }
        const glm::dvec2 fit = room / (most - least);
        const glm::dvec2 astray = (least + most) / 2.0 - middleOf(pixels);
        camera.centre = camera.centre.moved(camera.toCells(0.6 * astray));
        camera.pixelsPerCell = std::min(
            camera.pixelsPerCell * std::max(std::pow(std::min(fit.x, fit.y), 0.7), 0.7), mostZoom);
    }
    return camera;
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

Camera Camera::tiltedBy(double angle, double orbit) const {
    Camera result = *this;
    result.tilt = {angle, orbit, 2 * glm::length(middle())};
    return result;
}

double Camera::pastDepth() const {
    // Half a cell a generation, unless that would be too thin to see or too deep to take in.
    return std::clamp(32 * pixelsPerCell, 0.18 * tilt.distance, 0.4 * tilt.distance);
}

glm::dvec2 Camera::wayTo(glm::dvec2 pixel, double depth) const {
    return tilted() ? flattened().toCells(tilt.placeAt(pixel - middle(), depth))
                    : toCells(pixel - middle());
}

glm::dvec2 Camera::pixelOf(const Position& position) const {
    const glm::dvec2 place = flattened().toPixels(position.from(centre));
    return middle() + (tilted() ? tilt.pixelOf({place, 0}) : place);
}

glm::dvec2 Camera::toCells(glm::dvec2 pixels) const {
    const glm::dvec2 flat = (tilted() ? tilt.unforeshortened(pixels) : pixels) / pixelsPerCell;
    return hexagonal ? glm::dvec2{flat.x + 0.5 * flat.y / kHexRowHeight, flat.y / kHexRowHeight}
                     : flat;
}

glm::dvec2 Camera::toPixels(glm::dvec2 cells) const {
    const glm::dvec2 flat =
        (hexagonal ? glm::dvec2{cells.x - 0.5 * cells.y, cells.y * kHexRowHeight} : cells) *
        pixelsPerCell;
    return tilted() ? tilt.foreshortened(flat) : flat;
}

Point Camera::cellAt(glm::dvec2 pixel) const {
    const Position position = positionAt(pixel);
    if (!hexagonal) return position.cell;
    Point nearest;
    double least = HUGE_VAL;
    for (const Point step : {Point{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        const glm::dvec2 way =
            flattened().toPixels(Position{position.cell + step, {0.5, 0.5}}.from(position));
        if (const double distance = std::hypot(way.x, way.y); distance < least) {
            least = distance;
            nearest = position.cell + step;
        }
    }
    return nearest;
}

Rect Camera::visibleCells() const {
    Rect cells;
    // Under a tilt the widest row may be any, since those beyond it end in the fog.
    const int rows = tilted() ? 16 : 1;
    for (int row = 0; row <= rows; ++row) {
        const double y = static_cast<double>(picture.height * row) / rows;
        for (const Coord x : {Coord{0}, picture.width})
            for (const double depth : {0.0, pastDepth()})
                cells = cells.hull(Rect::at(centre.moved(wayTo({x, y}, depth)).cell, {1, 1}));
    }
    return cells.grown(1);
}

Camera Camera::showing(const Position& position, glm::dvec2 pixel, double zoom) const {
    Camera result = *this;
    result.pixelsPerCell = zoom;
    result.centre = position.moved(-result.wayTo(pixel));
    return result;
}

Camera Camera::fitting(const Rect& cells, const Rect& pixels, double mostZoom) const {
    glm::dvec2 extent{cells.width, cells.height};
    if (hexagonal) extent = {extent.x + 0.5 * extent.y, extent.y * kHexRowHeight};
    const double zoom =
        std::min({static_cast<double>(std::max<Coord>(pixels.width, 1)) / extent.x,
                  static_cast<double>(std::max<Coord>(pixels.height, 1)) / extent.y, mostZoom});
    const Camera fitted = showing(Position::centreOf(cells), middleOf(pixels), zoom);
    return tilted() ? fittingTilted(fitted, cells, pixels, mostZoom) : fitted;
}

Camera Camera::cropped(const Rect& pixels) const {
    Camera part = *this;
    part.picture = pixels.size();
    if (tilted())
        part.tilt.crop += middleOf(pixels) - middle();
    else
        part.centre = positionAt(middleOf(pixels));
    return part;
}

}  // namespace vida::view
