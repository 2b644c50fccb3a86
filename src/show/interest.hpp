#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "life/cells/field.hpp"
#include "life/rules/rule.hpp"
#include "view/colouring.hpp"

// How much there is to see in a view of the cells. It is worked out from the cells and not from a
// rendered picture, so that it needs no graphics device and is the same on every machine.
namespace vida::show {

/// What a 16:9 picture takes in, in cells.
struct Viewpoint {
    glm::dvec2 centre{0, 0};
    double height = 1;

    [[nodiscard]] glm::dvec2 half() const { return {height * 8 / 9, height / 2}; }
};

/// Each measure is 1 where a picture stops being dull in that respect, and higher is better.
struct Interest {
    /// Light against dark among large parts of the picture. Even speckle has none.
    double structure = 0;
    /// How much of the picture has edges in it. A flat slab and a lone glider have little.
    double detail = 0;
    /// How much of the picture is changing.
    double motion = 0;

    [[nodiscard]] double weakest() const;
    [[nodiscard]] bool dull() const { return weakest() < 1; }
    /// For choosing among pictures. A surplus in one measure makes up for little in another.
    [[nodiscard]] double score() const;
};

/// One moment of a field, from which any view of it can be measured in microseconds.
class Glimpse {
public:
    /// `now` and `earlier` are the same cells a few generations apart, with their top-left cell at
    /// `corner`. Beyond them all is dark.
    Glimpse(const life::Field& now, const life::Field& earlier, Point corner,
            const life::Rule& rule, view::Colouring colouring);

    [[nodiscard]] Interest interestOf(const Viewpoint& viewpoint) const;

private:
    struct Sums {
        std::uint32_t light = 0;
        std::uint32_t changes = 0;
    };
    [[nodiscard]] Sums sumsIn(const Rect& blocks) const;

    Point corner_;
    /// The side of a block, in cells.
    Coord block_;
    Size blocks_;
    /// A summed-area table: for each corner of a block, the sums of all that is above and left.
    std::vector<Sums> table_;
};

}  // namespace vida::show
