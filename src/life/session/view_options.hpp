#pragma once

#include <optional>
#include <string>

#include "life/engine.hpp"
#include "view/camera.hpp"

namespace vida::life {

/// How the user asked for a world to be shown.
struct ViewOptions {
    /// Pixels a cell. The default fits the picture.
    std::optional<double> zoom;
    std::optional<Point> centre;
    std::optional<std::string> theme;
    std::optional<std::string> colour;
};

/// The box round the cells, leaving out those that HashLife has carried past kCoordLimit.
Rect boundsWithinReach(const Engine& engine);

/// What "fit" shows: a whole bounded field, unless its pattern is a small part of it.
Rect cellsToFit(const Engine& engine);
/// The same, from the box round the cells.
Rect cellsToFit(const Topology& topology, const Rect& box);

bool isHexagonal(const Rule& rule);

/// The view of a picture with no panels.
view::Camera cameraFor(const ViewOptions& options, const Engine& engine, Size picture);

}  // namespace vida::life
