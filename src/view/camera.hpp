#pragma once

#include <glm/vec2.hpp>

#include "base/geometry.hpp"
#include "view/tilt.hpp"

namespace vida::view {

/// A point of the world, exact however far out it is. Cell (x, y) spans x to x + 1 and y to y + 1.
struct Position {
    Point cell;
    /// From 0 up to 1.
    glm::dvec2 fraction{0, 0};

    static Position centreOf(const Rect& cells);
    /// Stops at kCoordLimit.
    [[nodiscard]] Position moved(glm::dvec2 cells) const;
    /// The way from `origin` to here, in cells.
    [[nodiscard]] glm::dvec2 from(const Position& origin) const;

    friend bool operator==(const Position&, const Position&) = default;
};

/// How a grid of cells maps to a picture. Pixels are counted from the picture's top-left corner. It
/// knows nothing of what the cells hold.
struct Camera {
    /// What is at the middle of the picture.
    Position centre;
    double pixelsPerCell = 1;
    Size picture{1, 1};
    /// Slants the rows, so that a cell's six neighbours under a hexagonal rule surround it evenly.
    bool hexagonal = false;
    /// Under a tilt, `pixelsPerCell` holds at `centre`.
    Tilt tilt;

    /// Whether this is the depth view, which it can be from straight above too.
    [[nodiscard]] bool tilted() const { return tilt.distance > 0; }
    /// In the depth view, about the same centre. The angles are in degrees.
    [[nodiscard]] Camera tiltedBy(double angle, double orbit) const;
    [[nodiscard]] Camera flattened() const { return {centre, pixelsPerCell, picture, hexagonal}; }
    /// How far the oldest generation lies below the present, in pixels as they are at `centre`.
    [[nodiscard]] double pastDepth() const;

    /// These two convert distances; under a tilt, short ones near `centre`.
    [[nodiscard]] glm::dvec2 toCells(glm::dvec2 pixels) const;
    [[nodiscard]] glm::dvec2 toPixels(glm::dvec2 cells) const;

    [[nodiscard]] glm::dvec2 middle() const {
        return {0.5 * static_cast<double>(picture.width),
                0.5 * static_cast<double>(picture.height)};
    }
    [[nodiscard]] Position positionAt(glm::dvec2 pixel) const { return centre.moved(wayTo(pixel)); }
    [[nodiscard]] glm::dvec2 pixelOf(const Position& position) const;
    /// The square or hexagon under a pixel.
    [[nodiscard]] Point cellAt(glm::dvec2 pixel) const;
    /// Holds every cell that is at least partly in the picture, or whose past is.
    [[nodiscard]] Rect visibleCells() const;

    /// The same picture at another zoom, with `position` at `pixel`.
    [[nodiscard]] Camera showing(const Position& position, glm::dvec2 pixel, double zoom) const;
    /// With `cells` as large as fits in `pixels`, up to `mostZoom`.
    [[nodiscard]] Camera fitting(const Rect& cells, const Rect& pixels, double mostZoom) const;
    /// For drawing one part of the picture by itself.
    [[nodiscard]] Camera cropped(const Rect& pixels) const;

    /// From `centre` to what is seen at a pixel, in cells; under a tilt, `depth` below them.
    [[nodiscard]] glm::dvec2 wayTo(glm::dvec2 pixel, double depth = 0) const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

}  // namespace vida::view
