#include "life/engines/growing_packing.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace vida::life {
namespace {

/// Longer patches are cut, so that a thin line of life still packs into a squarish field.
constexpr Coord kLongestPatch = 8192;

double areaOf(Size size) {
    return static_cast<double>(size.width) * static_cast<double>(size.height);
}

/// `box` with a margin along the world's unbounded sides, and the whole of its bounded one.
Rect withMargin(const Rect& box, Coord margin, const Topology& world) {
    const Rect grown = box.grown(margin);
    const Rect area = world.area();
    const Rect& across = world.size.width > 0 ? area : grown;
    const Rect& down = world.size.height > 0 ? area : grown;
    return {across.x, down.y, across.width, down.height};
}

/// Covers the boxes with one patch, or halves them where that takes less area. Returns the area.
double coverBoxes(std::span<Rect> boxes, Coord margin, const Topology& world,
                  std::vector<Packing::Patch>& patches) {
    Rect hull;
    Rect corners;
    for (const Rect& box : boxes) {
        hull = hull.hull(box);
        corners = corners.hull(Rect::at(box.corner(), {1, 1}));
    }
    const Packing::Patch whole{withMargin(hull, margin, world),
                               withMargin(hull, 2 * margin, world)};
    const double wholeArea = areaOf(whole.held.size());
    if (const Coord spread = std::max(corners.width, corners.height); spread > 1) {
        const auto second = std::partition(boxes.begin(), boxes.end(), [&](const Rect& box) {
            return (spread == corners.width ? box.x - corners.x : box.y - corners.y) < spread / 2;
        });
        const std::size_t before = patches.size();
        double halves = coverBoxes({boxes.begin(), second}, margin, world, patches);
        halves += coverBoxes({second, boxes.end()}, margin, world, patches);
        if (halves < wholeArea || spread > kLongestPatch) return halves;
        patches.resize(before);
    }
    patches.push_back(whole);
    return wholeArea;
}

/// Places patches, which come tallest first, each in the latest gap that holds it. Returns the
/// height used. No patch is wider than `width`.
Coord placePatches(std::vector<Packing::Patch>& patches, Coord width) {
    Size least{width, patches.back().held.height};
    for (const auto& patch : patches) least.width = std::min(least.width, patch.held.width);
    std::vector<Rect> gaps{{0, 0, width, kCoordLimit}};
    Coord height = 0;
    for (auto& patch : patches) {
        const Size size = patch.held.size();
        const auto found = std::find_if(gaps.rbegin(), gaps.rend(), [&](const Rect& gap) {
            return gap.width >= size.width && gap.height >= size.height;
        });
        const Rect gap = *found;
        gaps.erase(std::next(found).base());
        patch.place = gap.corner();
        height = std::max(height, gap.y + size.height);
        for (const Rect& rest :
             {Rect{gap.x, gap.y + size.height, gap.width, gap.height - size.height},
              Rect{gap.x + size.width, gap.y, gap.width - size.width, size.height}})
            if (rest.width >= least.width && rest.height >= least.height) gaps.push_back(rest);
    }
    return height;
}

Coord withRoomToGrow(Coord length) {
    return ceilDiv(length + length / 8, kWordBits) * kWordBits;
}

}  // namespace

Result<Packing> Packing::plan(const Cells& cells, const Topology& world, Coord margin,
                              Size current) {
    std::vector<Rect> boxes;
    for (const auto& [corner, tile] : cells.tiles()) {
        boxes.push_back(withMargin(tile.bounds().moved(corner), 0, world));
        if (!world.area().contains(withMargin(boxes.back(), margin, world)))
            return fail("the pattern has come too near the limit of 2^61 cells from the origin");
    }
    Packing packing{.size = current};
    if (boxes.empty()) return packing;
    const double area = coverBoxes(boxes, margin, world, packing.patches);
    std::ranges::stable_sort(packing.patches, std::greater{},
                             [](const Patch& patch) { return patch.held.height; });
    Coord widest = 0;
    Coord endToEnd = 0;
    for (const Patch& patch : packing.patches) {
        widest = std::max(widest, patch.held.width);
        endToEnd += patch.held.width;
    }

    Size fresh = world.size;
    if (fresh.width == 0)
        fresh.width = withRoomToGrow(
            fresh.height > 0 ? endToEnd : std::max(widest, static_cast<Coord>(std::sqrt(area))));
    if (fresh.height == 0)
        fresh.height = withRoomToGrow(placePatches(packing.patches, fresh.width));
    if (areaOf(current) <= 2 * areaOf(fresh) && current.width >= widest &&
        placePatches(packing.patches, current.width) <= current.height)
        return packing;
    packing.size = fresh;
    placePatches(packing.patches, fresh.width);
    return packing;
}

Field Packing::pack(const Cells& cells, int planes) const {
    Field field{size, planes};
    for (const Patch& patch : patches) field.copy(cells.read(patch.held), patch.place);
    return field;
}

Cells Packing::unpack(const Field& field) const {
    Cells cells;
    for (const Patch& patch : patches)
        cells.write(field.cropped(patch.owned.from(patch.held.corner()).moved(patch.place)),
                    patch.owned.corner());
    return cells;
}

}  // namespace vida::life
