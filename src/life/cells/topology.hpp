#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/result.hpp"

namespace vida::life {

enum class Edges { Wrap, Wall, Klein, Cross, Sphere, Infinite };

inline constexpr std::array kAllEdges{Edges::Wrap,  Edges::Wall,   Edges::Klein,
                                      Edges::Cross, Edges::Sphere, Edges::Infinite};

/// The word that `--edges` takes.
std::string_view nameOf(Edges edges);
Result<Edges> parseEdges(std::string_view name);
/// Reads `640x480`, or `640` for a square.
Result<Size> parseSize(std::string_view text);

/// The longest side that a bounded grid may name. Engines have lower limits of their own.
inline constexpr Coord kMaxSide = 2'000'000'000;

/// The surface that cells live on. The default is the infinite plane.
struct Topology {
    Edges edges = Edges::Infinite;
    /// With Wrap or Wall, one side may be 0, which is unbounded: a tube or a corridor.
    Size size;
    /// Below (x, h-1) is (x + shift.x, 0), and right of (w-1, y) is (0, y + shift.y). On a Klein
    /// bottle a shift of 1 on the twisted pair turns x into w-2-x instead of w-1-x.
    Point shift;
    /// Which pair of a Klein bottle's edges is twisted: top and bottom, or the sides.
    bool twistTopBottom = false;

    /// Checks the size against the edges.
    static Result<Topology> make(Edges edges, Size size);
    /// Reads a Golly suffix without its colon, such as `T30,20` or `K20*,14`.
    static Result<Topology> parse(std::string_view suffix);
    /// The Golly suffix with its colon; empty for the infinite plane.
    [[nodiscard]] std::string suffix() const;

    /// Whether both sides are finite.
    [[nodiscard]] bool bounded() const { return size.width > 0 && size.height > 0; }
    /// In world coordinates. An unbounded side reaches to kCoordLimit.
    [[nodiscard]] Rect area() const;
    /// Whether crossing an edge can mirror or turn a pattern. If so, cells copied beyond an edge
    /// evolve rightly only under a rule with all the symmetries of the square.
    [[nodiscard]] bool twisted() const {
        return edges == Edges::Klein || edges == Edges::Cross || edges == Edges::Sphere;
    }

    /// The cell of the field that is seen at `cell`, however far outside; nothing beyond a wall.
    /// Both are counted from the field's top-left cell, and an unbounded side is left alone.
    [[nodiscard]] std::optional<Point> resolve(Point cell) const;

    friend bool operator==(const Topology&, const Topology&) = default;
};

}  // namespace vida::life
