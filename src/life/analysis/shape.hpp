#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/cells/cells.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

struct ShapeCell {
    Point at;
    State state = 1;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 that this compares with.
    friend auto operator<=>(const ShapeCell&, const ShapeCell&) = default;
};

/// A small pattern as a list of its cells, in reading order.
using Shape = std::vector<ShapeCell>;

Shape shapeOf(const Cells& cells);
Rect boxOf(const Shape& shape);
Shape shifted(Shape shape, Point by);

/// One whole period of a still life, oscillator or spaceship.
struct Orbit {
    std::vector<Shape> phases;
    /// From the first phase to its return.
    Point shift;

    [[nodiscard]] Coord period() const { return static_cast<Coord>(phases.size()); }
    /// The cells this many generations after the first phase, or before it.
    [[nodiscard]] Shape at(Coord generation) const;
};

/// Runs shapes alone on the plane. A census does so thousands of times with a dozen cells each,
/// where loading and reading an engine would take far longer than the stepping.
class ShapeRunner {
public:
    explicit ShapeRunner(const Rule& rule);

    [[nodiscard]] int range() const { return range_; }
    /// Whether the shape is small enough for `next`.
    [[nodiscard]] bool fits(const Shape& shape) const;
    /// `odd` is whether the shape's generation is.
    Shape next(const Shape& shape, bool odd);
    /// Nothing unless the shape itself comes back within `longestPeriod`, and without its box
    /// having a side longer than `longestSide`.
    std::optional<Orbit> trace(const Shape& shape, bool odd, Coord longestPeriod,
                               Coord longestSide = kCoordLimit);

private:
    Shape nextUnder(const BlockTable& table, const Shape& shape);

    int range_;
    bool triangles_;
    std::array<Transition, 2> steps_;  // From an even generation, and from an odd one.
    /// For each place in the box of a shape that is being stepped, and otherwise all zero.
    std::vector<std::uint32_t> around_;
    std::vector<State> states_;
    std::vector<Word> touched_;
};

struct CanonicalForm {
    std::string apgcode;
    /// The phase and orientation that the code describes.
    Field picture;
};

/// The shortest code, and of those the first in ASCII order, over every phase and, if the rule is
/// isotropic, every orientation.
CanonicalForm canonicalForm(const Orbit& orbit, const Rule& rule);

}  // namespace vida::life
