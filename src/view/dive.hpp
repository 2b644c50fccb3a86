#pragma once

#include <vector>

#include "view/camera.hpp"

namespace vida::view {

/// A camera that may have gone inside a cell, for Life in Life. Level 0 is the world, and each cell
/// of one level is a square of kSide by kSide cells of the next.
struct Dive {
    static constexpr Coord kSide = 2048;
    /// A cell opens up once it is this many pixels wide, on an ordinary screen.
    static constexpr double kOpeningZoom = 64;

    /// One cell of each level that the camera has gone through. The cells of the next level are
    /// counted from its top-left corner, also those that lie in its neighbours.
    std::vector<Point> path;
    /// On the cells of `level()`.
    Camera camera;
    /// 2 on a typical high-DPI screen.
    double scale = 1;

    /// Into one cell of the world, by `levels` factors of kSide beyond the zoom of `start`. It
    /// heads for a cell that is always alive, in the midst of each level's machinery, and brings
    /// that to the middle of the picture as it sets off.
    static Dive into(const Camera& start, Point cell, double levels, double scale = 1);
    /// Where in a cell that is.
    static Position targetIn(Point cell);

    [[nodiscard]] int level() const { return static_cast<int>(path.size()); }
    /// Goes in or out by whole levels, until the cells are the smallest that have not opened up.
    [[nodiscard]] Dive settled() const;
    /// The same view, on the cells at the end of another path. Going out by many levels, the zoom
    /// stops growing long after one cell has filled the picture.
    [[nodiscard]] Camera seenFrom(const std::vector<Point>& other) const;

    friend bool operator==(const Dive&, const Dive&) = default;
};

}  // namespace vida::view
