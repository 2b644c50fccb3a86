#pragma once

#include "life/cells/topology.hpp"
#include "life/engines/simd/bitmap.hpp"

namespace vida::life::simd {

/// A rectangle that shows one unbroken piece of the field, perhaps mirrored or turned.
struct Patch {
    Rect seen;
    /// The cell of the field at `seen.corner()`, and how it moves with a step right or down.
    Point first;
    Point across{1, 0};
    Point down{0, 1};

    [[nodiscard]] bool upright() const { return across == Point{1, 0} && down == Point{0, 1}; }
    [[nodiscard]] Point sourceOf(Coord x, Coord y) const {
        return {first.x + x * across.x + y * down.x, first.y + x * across.y + y * down.y};
    }
    [[nodiscard]] Rect source() const {
        return Rect::at(first, {1, 1})
            .hull(Rect::at(sourceOf(seen.width - 1, seen.height - 1), {1, 1}));
    }
};

/// A topology in the engine's own coordinates, which count from where a Viewport's blocks do: the
/// top-left cell of a bounded field, or (0, 0) of any other.
class Surface {
public:
    explicit Surface(const Topology& topology);

    [[nodiscard]] const Topology& topology() const { return topology_; }
    /// The world's coordinates of the engine's (0, 0).
    [[nodiscard]] Point origin() const { return origin_; }
    /// Where cells may lie.
    [[nodiscard]] const Rect& limits() const { return limits_; }
    /// What is stepped. On an unbounded side it goes past the limits, further than life can in a
    /// pass, so that the last coordinate is no wall.
    [[nodiscard]] const Rect& area() const { return area_; }
    /// The area, and what can be seen past the edges that are not walls.
    [[nodiscard]] const Rect& visible() const { return visible_; }

    /// Cuts the visible part of `region` into patches, and calls `visit(Patch)` for each.
    template <class Visit>
    void forEachPatch(const Rect& region, const Visit& visit) const {
        for (Rect rest = region.intersection(visible_); !rest.empty();) {
            const Patch patch = area_.contains(rest) ? Patch{rest, rest.corner()} : patchAt(rest);
            visit(patch);
            const Rect& done = patch.seen;
            if (done.width < rest.width)
                forEachPatch({done.right(), done.y, rest.width - done.width, done.height}, visit);
            rest = {rest.x, done.bottom(), rest.width, rest.height - done.height};
        }
    }

private:
    /// The largest patch in the top-left corner of `region`.
    [[nodiscard]] Patch patchAt(const Rect& region) const;

    Topology topology_;
    Point origin_;
    Rect limits_;
    Rect area_;
    Rect visible_;
};

}  // namespace vida::life::simd
