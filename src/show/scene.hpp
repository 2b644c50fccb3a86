#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "life/session/world.hpp"
#include "view/colouring.hpp"
#include "view/theme.hpp"

namespace vida::show {

/// Where in the picture a caption or a logo goes.
enum class Place { BottomLeft, Bottom, BottomRight, Middle, TopLeft, Top, TopRight };

struct Caption {
    std::string title;
    std::string note;
    /// How long it stays, unless another takes its place. Unset, that is 7 seconds, or all of a
    /// scene that waits for a click.
    std::optional<double> seconds;
    Place place = Place::BottomLeft;

    friend bool operator==(const Caption&, const Caption&) = default;
};

/// Words, a ring or both, which stay with a place among the cells as the camera moves.
struct Label {
    std::string text;
    /// A cell. Unset, it is on what its shot centres on, and goes on following that. It is then
    /// left out if the shot looks for a glider and finds none.
    std::optional<glm::dvec2> at;
    /// Cells a generation by which `at` moves, from the start of its shot.
    glm::dvec2 drift{0, 0};
    /// Of the ring, in cells. With 0, a line points at the place.
    double radius = 0;
    /// Seconds from the start of its shot until it appears.
    double delay = 0;
    /// Unset, it stays to the end of its move; that of an opening, to the end of the scene.
    std::optional<double> seconds;
    /// Unset, the theme's.
    std::optional<view::Colour> colour;
};

/// A picture in a corner of every frame.
struct Logo {
    Size size;
    /// Red, green, blue and opacity, from the top row down.
    std::vector<std::uint8_t> pixels;
    Place place = Place::TopRight;
    /// As a share of the picture's.
    double height = 0.1;
};

/// A world that is not Life: see other_world.hpp.
struct OtherWorldRecipe {
    /// The name of a WorldKind.
    std::string kind;
    /// The keys that only this kind has, with their values as text.
    std::vector<std::pair<std::string, std::string>> settings;
    /// Where the files that the settings name are.
    std::filesystem::path folder;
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
    std::vector<Label> labels;
    /// A move that waits begins only when the presenter clicks. The cells run on meanwhile.
    bool waits = false;
    /// If set, a move begins in exactly this generation, however fast or slow the machine is.
    std::optional<Count> generation;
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
    /// Whether it goes on past its end, until the presenter clicks.
    bool waits = false;
    /// How long its cells stand still at first, so that words or a picture can be read.
    double holdSeconds = 0;
    /// If set, it takes the place of `source`, `islands` and `world`.
    std::optional<OtherWorldRecipe> otherWorld;
    /// Beats `theme`.
    std::shared_ptr<const view::Theme> ownTheme;
    /// Of captions and labels. Unset, it is that of live cells.
    std::optional<view::Colour> textColour;
    std::shared_ptr<const Logo> logo;
    /// Whether its captions and labels are vida's own English, to be translated as they are shown.
    bool translated = false;
    /// For whoever wrote its script: where it will not be as they meant. Usually empty.
    std::string warning;
};

/// Gives the scenes of a show in turn, and then nothing.
using SceneSource = std::function<std::optional<Scene>()>;

/// The cells of a scene of Life, at generation 0.
Result<life::World> openScene(const Scene& scene, const life::EngineResources& resources);

}  // namespace vida::show
