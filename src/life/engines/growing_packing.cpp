#include "life/engines/growing_packing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>

#include "life/rules/neighbourhood.hpp"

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

std::vector<Rect> without(const std::vector<Rect>& parts, const Rect& hole) {
    std::vector<Rect> rest;
    for (const Rect& part : parts) {
        const Rect cut = part.intersection(hole);
        if (cut.empty()) {
            rest.push_back(part);
            continue;
        }
        for (const Rect& side : {Rect{part.x, part.y, part.width, cut.y - part.y},
                                 {part.x, cut.bottom(), part.width, part.bottom() - cut.bottom()},
                                 {part.x, cut.y, cut.x - part.x, cut.height},
                                 {cut.right(), cut.y, part.right() - cut.right(), cut.height}})
            if (!side.empty()) rest.push_back(side);
    }
    return rest;
}

Coord withRoomToGrow(Coord length) {
    return ceilDiv(length + length / 8, kWordBits) * kWordBits;
}

}  // namespace

std::vector<std::pair<std::size_t, std::size_t>> overlapsOf(std::span<const Rect> first,
                                                            std::span<const Rect> second) {
    // A line sweeps to the right, and each rectangle meets those of the other list that it crosses.
    const std::array lists{first, second};
    std::vector<std::tuple<Coord, std::size_t, std::size_t>> starts;
    for (std::size_t list = 0; list < lists.size(); ++list)
        for (std::size_t i = 0; i < lists[list].size(); ++i)
            starts.emplace_back(lists[list][i].x, list, i);
    std::ranges::sort(starts);
    std::array<std::vector<std::size_t>, 2> crossed;
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const auto& [x, list, index] : starts) {
        const std::span<const Rect> others = lists[1 - list];
        std::erase_if(crossed[1 - list],
                      [&, left = x](std::size_t i) { return others[i].right() <= left; });
        for (const std::size_t other : crossed[1 - list])
            if (!others[other].intersection(lists[list][index]).empty())
                pairs.emplace_back(list == 0 ? index : other, list == 0 ? other : index);
        crossed[list].push_back(index);
    }
    return pairs;
}

std::vector<Rect> Packing::boxesOf(const Cells& cells) {
    std::vector<Rect> boxes;
    for (const auto& [corner, tile] : cells.tiles()) boxes.push_back(tile.bounds().moved(corner));
    return boxes;
}

std::vector<std::pair<Rect, std::size_t>> Packing::separateParts() const {
    std::vector<Rect> owned;
    std::vector<std::vector<Rect>> kept;
    for (const Patch& patch : patches) {
        owned.push_back(patch.owned);
        kept.push_back({patch.owned});
    }
    for (const auto& [earlier, later] : overlapsOf(owned, owned))
        if (earlier < later) kept[later] = without(kept[later], owned[earlier]);
    std::vector<std::pair<Rect, std::size_t>> parts;
    for (std::size_t i = 0; i < kept.size(); ++i)
        for (const Rect& part : kept[i]) parts.emplace_back(part, i);
    return parts;
}

Result<Packing> Packing::plan(std::vector<Rect> boxes, const Topology& world, Coord margin,
                              Size current) {
    for (Rect& box : boxes) {
        box = withMargin(box, 0, world);
        if (!world.area().contains(withMargin(box, margin, world)))
            return fail("the pattern has come too near the limit of 2^61 cells from the origin");
    }
    Packing packing{.size = current};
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

void Packing::keepWayUp(const Topology& world) {
    const Point step = world.size.width == 0 ? Point{1, 0} : Point{0, 1};
    for (Patch& patch : patches)
        if (isUpsideDown(patch.held.corner() - patch.place, world))
            patch.held = patch.held.moved(step);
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
