#include "life/engines/simd/surface.hpp"

#include <cstdlib>

#include "life/rules/rule.hpp"

namespace vida::life::simd {
namespace {

/// `rect` with more than any pass can reach added to the sides, or to the top and bottom.
Rect beyondReach(const Rect& rect, bool across, bool down) {
    constexpr Coord kBeyondAnyMargin = 2 * Coord{kMaxRange};
    const Coord x = across ? kBeyondAnyMargin : 0;
    const Coord y = down ? kBeyondAnyMargin : 0;
    return {rect.x - x, rect.y - y, rect.width + 2 * x, rect.height + 2 * y};
}

}  // namespace

Surface::Surface(const Topology& topology)
    : topology_{topology},
      origin_{topology.bounded() ? topology.area().corner() : Point{}},
      limits_{topology.area().from(origin_)},
      area_{beyondReach(limits_, topology.size.width == 0, topology.size.height == 0)},
      visible_{area_} {
    if (topology.edges != Edges::Wall)
        visible_ = beyondReach(area_, topology.size.width > 0, topology.size.height > 0);
}

// The directions are found by asking the topology about neighbouring cells, so that what each kind
// of edge means is written in one place.
Patch Surface::patchAt(const Rect& region) const {
    const Point start = region.corner() - area_.corner();
    const Point first = *topology_.resolve(start);
    // Given a step on the plane, turns it into the step on the field and says how many, up to
    // `most`, stay in line.
    const auto follow = [&](Point& step, Coord most) -> Coord {
        if (most == 1) return 1;
        const Point moved = *topology_.resolve(start + step) - first;
        if (std::abs(moved.x) + std::abs(moved.y) != 1) return 1;
        step = moved;
        const Coord along = moved.x != 0 ? first.x : first.y;
        const Coord length = moved.x != 0 ? area_.width : area_.height;
        return std::min(most, moved.x + moved.y > 0 ? length - along : along + 1);
    };
    Patch patch{region, first + area_.corner()};
    patch.seen.width =
        follow(patch.across, std::min(region.width, area_.width - floorMod(start.x, area_.width)));
    patch.seen.height =
        follow(patch.down, std::min(region.height, area_.height - floorMod(start.y, area_.height)));
    return patch;
}

}  // namespace vida::life::simd
