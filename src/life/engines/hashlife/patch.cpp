#include "life/engines/hashlife/patch.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "life/engines/hashlife/tree.hpp"

namespace vida::life::hashlife {
namespace {

constexpr int kLearntLevel = 9;

/// The squares of a level, counted from `origin`, that these cells touch.
Rect placesOver(const Rect& cells, Point origin, int level) {
    const Rect part = cells.from(origin);
    return Rect{part.x >> level, part.y >> level, 1, 1}.hull(
        {(part.right() - 1) >> level, (part.bottom() - 1) >> level, 1, 1});
}

Rect cellsOfPlaces(const Rect& places, Point origin, int level) {
    return Rect::at(origin + Point{places.x << level, places.y << level},
                    {places.width << level, places.height << level});
}

/// One leap of a patch. Each square of four nodes gives the node in its middle, so the patch loses
/// half a node on every side.
struct PatchLeap {
    int exponent = 0;
    int level = 0;
    /// The nodes that it needs, and where they are counted from.
    Point origin;
    Rect places;

    [[nodiscard]] Point shift() const { return {Coord{1} << (level - 1), Coord{1} << (level - 1)}; }
};

/// The longest leap comes first, so that calls for nearby times share all but their last few.
std::vector<PatchLeap> planLeaps(std::uint32_t generations, Rect cells, int lowestLevel) {
    std::vector<PatchLeap> leaps;
    Point origin;
    for (int exponent = 31; exponent >= 0; --exponent) {
        if ((generations >> exponent & 1) == 0) continue;
        leaps.push_back({exponent, std::max(exponent + 1, lowestLevel), origin});
        origin = origin + leaps.back().shift();
    }
    for (auto leap = leaps.rbegin(); leap != leaps.rend(); ++leap) {
        const Rect made = placesOver(cells, leap->origin + leap->shift(), leap->level);
        leap->places = {made.x, made.y, made.width + 1, made.height + 1};
        cells = cellsOfPlaces(leap->places, leap->origin, leap->level);
    }
    return leaps;
}

/// Calls `visit(Id, Point corner)` for the nodes of `level` that have cells and touch `cells`. The
/// patch's corner is a multiple of their side.
template <class Visit>
void visitPatch(const NodeStore& store, const Patch& patch, int level, const Rect& cells,
                const Visit& visit) {
    const int depth = patch.level - level;
    const Rect region = placesOver(cells, {}, level);
    auto visitPlace = [&](Id node, Point at) { visit(node, Point{at.x << level, at.y << level}); };
    const Id* node = patch.nodes.data();
    for (Coord y = 0; y < patch.size.height; ++y)
        for (Coord x = 0; x < patch.size.width; ++x)
            visitQuad(store, {*node++, 0, 0, 0},
                      {(patch.corner.x >> level) + (x << depth),
                       (patch.corner.y >> level) + (y << depth)},
                      depth, region, visitPlace);
}

}  // namespace

PatchStepper::PatchStepper(const BlockTable& rule, std::size_t memoryBytes)
    : store_{1, memoryBytes}, kernel_{rule} {
    assert(rule.states == 2 && !kernel_.alternates());
}

template <class Build>
auto PatchStepper::withRoom(const Build& build) -> Result<decltype(build())> {
    for (const std::uint64_t before = store_.collections();;) {
        store_.continueUpkeep({});
        try {
            return build();
        } catch (const StoreFull&) {
            const std::uint64_t collections = store_.collections() - before;
            if (collections == 2) return fail("the cells in view do not fit in HashLife's memory");
            if (collections == 1 || learnt_.size() > store_.capacity() / 16) learnt_.clear();
            std::vector<Id> roots = kept_;
            roots.insert(roots.end(), learnt_.begin(), learnt_.end());
            store_.beginUpkeep(std::move(roots), true);
            populations_.clear();
        }
    }
}

Id PatchStepper::nodeOf(const Field& cells, Point corner, int level) {
    if (level == kLeafLevel) {
        Leaf leaf;
        for (int y = 0; y < kLeafSide; ++y)
            leaf[0][y] =
                static_cast<std::uint16_t>(readBits(cells.row(corner.y + y), corner.x, kLeafSide));
        return store_.leaf(leaf);
    }
    const Coord half = Coord{1} << (level - 1);
    Quad quarters;
    for (int q = 0; q < 4; ++q)
        quarters[q] = nodeOf(cells, corner + Point{(q & 1) * half, (q >> 1) * half}, level - 1);
    return store_.join(quarters);
}

Result<Id> PatchStepper::keep(const Field& cells) {
    const int level = std::countr_zero(static_cast<std::uint64_t>(cells.width()));
    VIDA_TRY(const Id node, withRoom([&] { return nodeOf(cells, {}, level); }));
    if (std::ranges::count(kept_, node) == 0) kept_.push_back(node);
    return node;
}

Id PatchStepper::gather(const Source& source, int sourceLevel, Point place, int level) {
    if (level == sourceLevel) return source(place);
    Quad quarters;
    for (int q = 0; q < 4; ++q)
        quarters[q] =
            gather(source, sourceLevel, {2 * place.x + (q & 1), 2 * place.y + (q >> 1)}, level - 1);
    return store_.join(quarters);
}

Patch PatchStepper::cut(const Patch& patch, int level, const Rect& places) const {
    Patch part{cellsOfPlaces(places, patch.corner, level).corner(), level, places.size()};
    assert(patch.cells().contains(part.cells()));
    part.nodes.reserve(places.width * places.height);
    const int depth = patch.level - level;
    for (Coord y = places.y; y < places.bottom(); ++y) {
        for (Coord x = places.x; x < places.right(); ++x) {
            Id node = patch.nodes[(y >> depth) * patch.size.width + (x >> depth)];
            for (int bit = depth - 1; bit >= 0; --bit)
                node = store_.children(node)[(x >> bit & 1) + 2 * (y >> bit & 1)];
            part.nodes.push_back(node);
        }
    }
    return part;
}

Id PatchStepper::future(Id node, int level, int exponent) {
    if (node == 0) return 0;
    const bool full = level - 2 <= exponent;
    const auto key = static_cast<std::uint32_t>(exponent + 1);
    Branch& branch = store_.branch(node);
    if (full ? branch.full != kUnknown : branch.partialKey == key)
        return full ? branch.full : branch.partial;

    Id result = 0;
    if (level == kLeafLevel + 1) {
        result =
            kernel_.advance(store_, branch.children, 1 << std::min(exponent, level - 2), false);
    } else {
        // As in a Leap: nine overlapping squares take half the time, or none, and four the rest.
        const Grid grid = childGrid(store_, branch.children);
        std::array<Id, 9> nine;
        for (int i = 0; i < 9; ++i) {
            const Quad square = quadAt(grid, i % 3, i / 3);
            nine[i] = full                      ? future(store_.join(square), level - 1, exponent)
                      : level == kLeafLevel + 2 ? middleLeaf(store_, square)
                                                : store_.join(innerQuad(store_, square));
        }
        const auto from = [&nine](int i) {
            return Quad{nine[i], nine[i + 1], nine[i + 3], nine[i + 4]};
        };
        Quad four = store_.joinAll<4>({from(0), from(1), from(3), from(4)});
        for (Id& each : four) each = future(each, level - 1, exponent);
        result = store_.join(four);
    }
    (full ? branch.full : branch.partial) = result;
    if (!full) branch.partialKey = key;
    if (full && level == kLearntLevel) learnt_.push_back(node);
    return result;
}

Result<Patch> PatchStepper::advance(const Source& source, int sourceLevel,
                                    std::uint32_t generations, const Rect& cells, int blockLevel) {
    // Smaller nodes would be more to look up, and larger ones would need wider margins.
    const int lowestLevel = std::min(blockLevel + kLeafLevel + 1, sourceLevel);
    const std::vector<PatchLeap> leaps = planLeaps(generations, cells, lowestLevel);
    const Rect first =
        leaps.empty() ? cells : cellsOfPlaces(leaps[0].places, leaps[0].origin, leaps[0].level);
    const int firstLevel = std::max(leaps.empty() ? 0 : leaps[0].level, sourceLevel);
    return withRoom([&] {
        const Rect places = placesOver(first, {}, firstLevel);
        Patch patch{cellsOfPlaces(places, {}, firstLevel).corner(), firstLevel, places.size()};
        for (Coord y = places.y; y < places.bottom(); ++y)
            for (Coord x = places.x; x < places.right(); ++x)
                patch.nodes.push_back(gather(source, sourceLevel, {x, y}, firstLevel));

        for (const PatchLeap& leap : leaps) {
            const Rect needed = cellsOfPlaces(leap.places, leap.origin, leap.level);
            const Patch before =
                cut(patch, leap.level, placesOver(needed, patch.corner, leap.level));
            const auto [across, down] = before.size;
            patch = {before.corner + leap.shift(), leap.level, {across - 1, down - 1}};
            for (Coord y = 0; y + 1 < down; ++y) {
                for (Coord x = 0; x + 1 < across; ++x) {
                    const Id* four = &before.nodes[y * across + x];
                    const Id square =
                        store_.join({four[0], four[1], four[across], four[across + 1]});
                    patch.nodes.push_back(future(square, leap.level + 1, leap.exponent));
                }
            }
        }
        return patch;
    });
}

Field PatchStepper::read(const Patch& patch, const Rect& cells) const {
    const Rect whole = cellsOfPlaces(placesOver(cells, {}, kLeafLevel), {}, kLeafLevel);
    Field leaves{whole.size()};
    visitPatch(store_, patch, kLeafLevel, cells, [&](Id leaf, Point corner) {
        const Point at = corner - whole.corner();
        for (int y = 0; y < kLeafSide; ++y)
            leaves.row(at.y + y)[at.x / kWordBits] |= Word{store_.plane(leaf, 0)[y]}
                                                      << at.x % kWordBits;
    });
    return leaves.cropped(cells.from(whole.corner()));
}

std::uint16_t PatchStepper::population(Id node, int level) {
    if (node == 0) return 0;
    if (node < populations_.size() && populations_[node] != 0) return populations_[node] - 1;
    int count = 0;
    if (level == kLeafLevel)
        for (const std::uint16_t row : store_.plane(node, 0)) count += std::popcount(row);
    else
        for (const Id child : store_.children(node)) count += population(child, level - 1);
    if (node >= populations_.size()) populations_.resize(node + 1);
    populations_[node] = static_cast<std::uint16_t>(count + 1);
    return static_cast<std::uint16_t>(count);
}

void PatchStepper::shade(const Patch& patch, const Viewport& viewport,
                         std::span<Density> densities) {
    const int level = viewport.level;
    const Rect cells = viewport.cells();
    std::ranges::fill(densities, 0);
    const int perCell = kFullDensity >> 2 * level;
    const auto blockOf = [&](Point cell) -> Density& {
        return densities[((cell.y - cells.y) >> level) * viewport.blocks.width +
                         ((cell.x - cells.x) >> level)];
    };
    visitPatch(store_, patch, std::max(level, kLeafLevel), cells, [&](Id node, Point corner) {
        if (level >= kLeafLevel) {
            blockOf(corner) = static_cast<Density>(perCell * population(node, level));
            return;
        }
        for (int y = 0; y < kLeafSide; ++y)
            for (unsigned row = store_.plane(node, 0)[y]; row != 0; row &= row - 1)
                if (const Point cell = corner + Point{std::countr_zero(row), y};
                    cells.contains(cell))
                    blockOf(cell) += perCell;
    });
}

}  // namespace vida::life::hashlife
