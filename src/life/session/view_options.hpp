#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "life/engine.hpp"
#include "view/camera.hpp"
#include "view/dive.hpp"

namespace vida::life {

/// As `--view` names them: the cells alone, over their past, or made of smaller cells.
enum class ViewKind { Flat, Depth, Nested };
inline constexpr std::array<std::string_view, 3> kViewNames{"flat", "depth", "nested"};
Result<ViewKind> parseViewKind(std::string_view name);

/// How the user asked for a world to be shown.
struct ViewOptions {
    /// Pixels a cell. The default fits the picture.
    std::optional<double> zoom;
    std::optional<Point> centre;
    std::optional<std::string> theme;
    std::optional<std::string> colour;
    bool tiled = false;
    ViewKind kind = ViewKind::Flat;
    /// Of the depth view, in degrees.
    std::optional<double> tilt;
    std::optional<double> orbit;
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
/// The same view under ViewKind::Nested: into the cell in its middle, if the zoom is large enough.
view::Dive diveFor(const view::Camera& camera, double scale = 1);
/// For a window that takes over from this view: its tilt, or how far in it has dived.
void takeKindOfView(ViewOptions& options, const view::Dive& dive);

}  // namespace vida::life
