#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "life/session/world.hpp"
#include "view/colouring.hpp"

namespace vida::show {

struct Caption {
    std::string title;
    std::string note;

    friend bool operator==(const Caption&, const Caption&) = default;
};

/// Views that depend on the cells: all of the pattern, or all of a bounded field.
enum class Framing { Pattern, Field };
/// Places that are found by running the cells ahead: where most is changing, or a lone spaceship.
enum class Subject { Action, Glider };

/// What a scene opens with, or changes over one move. What is unset stays as it was.
struct Shot {
    double seconds = 0;
    /// The picture's height in cells, so that a show looks the same on any screen.
    std::optional<std::variant<double, Framing>> view;
    std::optional<std::variant<Point, Subject>> centre;
    /// Cells a generation by which the centre moves.
    std::optional<glm::dvec2> drift;
    /// Generations a second. The view, the centre and this glide; the rest change at once.
    std::optional<double> speed;
    /// In degrees. Unless both are 0, the view is the depth view. They glide.
    std::optional<double> tilt;
    std::optional<double> orbit;
    /// Levels of Life in Life by which to zoom in beyond `view`. It glides.
    std::optional<double> dive;
    std::optional<life::Rule> rule;
    std::optional<view::Colouring> colouring;
    std::optional<Caption> caption;
};

struct Scene {
    life::Source source;
    /// Above 0, a soup fills only this many discs, the first of them in the middle.
    int islands = 0;
    /// Their largest radius.
    int islandRadius = 200;
    life::WorldOptions world;
    /// Run before the scene is shown.
    Count generations;
    std::string theme = "night";
    bool glow = true;
    bool grid = false;
    bool tiled = false;
    bool scaleBar = false;
    Shot opening;
    std::vector<Shot> moves;
    /// At least as long as the moves.
    double seconds = 0;
    bool endsWhenSettled = false;
};

/// Gives the scenes of a show in turn, and then nothing.
using SceneSource = std::function<std::optional<Scene>()>;

/// The scene's cells at generation 0.
Result<life::World> openScene(const Scene& scene, const life::EngineResources& resources);

}  // namespace vida::show
