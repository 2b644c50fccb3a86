#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <span>
#include <string_view>

#include "base/geometry.hpp"
#include "base/random.hpp"
#include "life/cells/soup.hpp"
#include "show/scene.hpp"

// What the endless show can be about. An act says what to run and how it may be looked at; the
// rehearsal finds a seed and a path for the camera.
namespace vida::show {

/// Acts of one kind look somewhat alike, so they are kept apart.
enum class ActKind { Life, Depth, Growth, Blots, Swarm, Flames, Lace, Machine, Creatures };

/// The cells that an act starts from.
struct FirstCells {
    enum class Kind {
        /// A random fill of the whole field.
        Fill,
        /// `count` random discs.
        Islands,
        /// One small random patch with the symmetries of a square, or one cell if it has no radius.
        Emblem,
        /// `count` copies of a library pattern. The first is in the middle, and the rest are
        /// turned.
        Patterns,
        /// A row of random cells along the top, for a rule of one dimension.
        Row,
        /// Not Life, but the WorldKind that `patterns` names.
        OtherWorld
    };
    Kind kind = Kind::Fill;
    double density = 0.5;
    life::SoupShape shape = life::SoupShape::Even;
    int count = 1;
    int radius = 0;
    /// One of those between the bars is picked.
    std::string_view patterns;
    /// Turns the first clockwise, so that what would fly up the picture flies across it.
    bool sideways = false;
};

enum class Filming {
    /// The camera goes wherever there is most to see.
    Roaming,
    /// It only zooms, since the picture is symmetric.
    Centred,
    /// It roams in the depth view.
    Tilted,
    /// It dives into Life in Life.
    Diving,
    /// It starts at a spaceship that the rehearsal finds.
    Spaceship
};

/// A ring round the thing that an act's caption names.
struct Mark {
    /// Null for no mark.
    const char* text = nullptr;
    double radius = 0;
    /// In generation 0, and the cells a generation by which it moves.
    glm::dvec2 place{0, 0};
    glm::dvec2 drift{0, 0};
    /// So many cells in the middle of the field must be as they began, when the mark goes.
    Size unharmed = {};
};

/// A rule that takes over the cells half way through. They are then coloured by their activity.
struct Sequel {
    /// Empty for none.
    std::string_view rule;
    const char* note = nullptr;
};

struct Act {
    /// The caption, in English. A rule is called by its name or described, never written out.
    const char* title;
    const char* note;
    ActKind kind;
    /// One of those between the bars is picked. If it is empty, a rule is made up. For another
    /// world they are its settings, as in "scenario=oases".
    std::string_view rules;
    FirstCells cells;
    Size field;
    /// Generations before it is shown, at least, and then generations a second.
    int warmUp;
    int speed;
    /// The heights of the view, in cells, between which the camera zooms.
    double closest;
    double widest;
    /// One of them is picked.
    std::array<view::Colouring, 2> colourings;
    Filming filming = Filming::Roaming;
    Mark mark = {};
    Sequel sequel = {};
};

std::span<const Act> repertoire();
/// Whether two acts of the repertoire are one, or would be taken for one.
bool lookAlike(const Act& a, const Act& b);

/// An act's rule, cells, colouring and caption, with no camera and no length.
Result<Scene> setStage(const Act& act, Random& random);

}  // namespace vida::show
