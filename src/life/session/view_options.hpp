#pragma once

#include <optional>
#include <string>

#include "core/engine.hpp"
#include "model/camera.hpp"

namespace vida::model {

/// How the user asked for a world to be shown.
struct ViewOptions {
    /// Pixels a cell. The default fits the picture.
    std::optional<double> zoom;
    std::optional<core::Point> centre;
    std::optional<std::string> theme;
    std::optional<std::string> colour;
};

/// The box round the cells, leaving out those that HashLife has carried past core::kCoordLimit.
core::Rect boundsWithinReach(const core::Engine& engine);

/// What "fit" shows: a whole bounded field, unless its pattern is a small part of it.
core::Rect cellsToFit(const core::Engine& engine);

bool isHexagonal(const core::Rule& rule);

/// The view of a picture with no panels.
Camera cameraFor(const ViewOptions& options, const core::Engine& engine, core::Size picture);

}  // namespace vida::model
