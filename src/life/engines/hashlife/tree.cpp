#include "life/engines/hashlife/tree.hpp"

#include <span>

namespace vida::life::hashlife {
namespace {

constexpr Coord kWorldHalf = Coord{1} << kWorldLevel;
constexpr int kCellsTileLevel = 6;
static_assert(Cells::kTileSide == 1 << kCellsTileLevel);

Point cornerOfQuarter(Point corner, int quarter, int level) {
    return corner + Point{Coord{quarter & 1} << level, Coord{quarter >> 1} << level};
}

/// `node` with the cells under `cells` replaced. `corner` is the node's, counted in `cells`.
Id overwritten(NodeStore& store, Id node, int level, Point corner, const Field& cells) {
    const Coord side = Coord{1} << level;
    const Rect common = Rect::at(corner, {side, side}).intersection(cells.area());
    if (common.empty()) return node;
    if (level > kLeafLevel) {
        Quad children = store.children(node);
        for (int q = 0; q < 4; ++q)
            children[q] = overwritten(store, children[q], level - 1,
                                      cornerOfQuarter(corner, q, level - 1), cells);
        return store.join(children);
    }
    const Coord shift = common.x - corner.x;
    const Word kept = ~(lowBits(common.width) << shift);
    Leaf leaf;
    for (int plane = 0; plane < store.planes(); ++plane) {
        leaf[plane] = store.plane(node, plane);
        for (Coord y = common.y; y < common.bottom(); ++y) {
            std::uint16_t& row = leaf[plane][y - corner.y];
            const Word bits = readBits(cells.row(y, plane), common.x, common.width);
            row = static_cast<std::uint16_t>((row & kept) | bits << shift);
        }
    }
    return store.leaf(leaf);
}

struct PlacedTile {
    Point corner;
    Id node;
};

/// The four squares of `level` from `corner` on, which hold all of `tiles`.
Quad quadOfTiles(NodeStore& store, std::span<PlacedTile> tiles, Point corner, int level) {
    Quad quad{};
    for (int q = 0; q < 4; ++q) {
        const Coord side = Coord{1} << level;
        const Rect square = Rect::at(cornerOfQuarter(corner, q, level), {side, side});
        const auto rest = std::partition(tiles.begin(), tiles.end(), [&](const PlacedTile& tile) {
            return square.contains(tile.corner);
        });
        const std::span<PlacedTile> inside{tiles.begin(), rest};
        tiles = {rest, tiles.end()};
        if (inside.empty()) continue;
        quad[q] = level == kCellsTileLevel
                      ? inside[0].node
                      : store.join(quadOfTiles(store, inside, square.corner(), level - 1));
    }
    return quad;
}

/// The first or last column or row with a cell in it. Only the distinct nodes along that edge are
/// looked at, so the cost does not grow with the area.
Coord outermostLine(const NodeStore& store, const Tree& tree, bool column, bool last) {
    const int axis = column ? 1 : 2;  // The bit of a quarter's number that says which half.
    std::vector<Quad> quads{tree.quarters};
    std::vector<Id> nodes;
    Coord start = 0;
    for (int level = tree.level; level >= kLeafLevel; --level) {
        nodes.clear();
        for (const bool secondHalf : {last, !last}) {
            for (const Quad& quad : quads)
                for (int q = 0; q < 4; ++q)
                    if (quad[q] != 0 && ((q & axis) != 0) == secondHalf) nodes.push_back(quad[q]);
            if (nodes.empty()) continue;
            if (level == tree.level)
                start = secondHalf ? 0 : -kWorldHalf;
            else if (secondHalf)
                start += Coord{1} << level;
            break;
        }
        std::ranges::sort(nodes);
        nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
        quads.clear();
        if (level > kLeafLevel)
            for (const Id node : nodes) quads.push_back(store.children(node));
    }
    unsigned lines = 0;
    for (const Id leaf : nodes) {
        const Plane rows = store.occupied(leaf);
        for (int y = 0; y < kLeafSide; ++y) lines |= column ? rows[y] : unsigned{rows[y] != 0} << y;
    }
    return start + (last ? static_cast<int>(std::bit_width(lines)) - 1 : std::countr_zero(lines));
}

}  // namespace

Tree trimmed(const NodeStore& store, Tree tree, int lowestLevel) {
    for (; tree.level > lowestLevel; --tree.level) {
        for (int q = 0; q < 4; ++q) {
            Quad outer = store.children(tree.quarters[q]);
            outer[3 - q] = 0;
            if (!isEmpty(outer)) return tree;
        }
        tree.quarters = innerQuad(store, tree.quarters);
    }
    return tree;
}

Tree padded(NodeStore& store, Tree tree, int level) {
    for (; tree.level < level; ++tree.level) {
        std::array<Quad, 4> parents{};
        for (int q = 0; q < 4; ++q) parents[q][3 - q] = tree.quarters[q];
        tree.quarters = store.joinAll(parents);
    }
    return tree;
}

Field readCells(const NodeStore& store, const Tree& tree, const Rect& region) {
    Field field{region.size(), store.planes()};
    if (region.empty()) return field;
    const Rect wanted = region.from(kTreeCentre);
    const Point first{wanted.x >> kLeafLevel, wanted.y >> kLeafLevel};
    const Rect leaves{first.x, first.y, ceilDiv(wanted.right(), kLeafSide) - first.x,
                      ceilDiv(wanted.bottom(), kLeafSide) - first.y};
    visitLevel(store, tree, kLeafLevel, leaves, [&](Id leaf, Point at) {
        const Point corner = Point{at.x * kLeafSide, at.y * kLeafSide} - wanted.corner();
        const Rect common = Rect::at(corner, {kLeafSide, kLeafSide}).intersection(field.area());
        const Word mask = lowBits(common.width);
        const Coord skipped = common.x - corner.x;
        const Coord shift = common.x % kWordBits;
        const bool straddles = shift + common.width > kWordBits;
        const Coord pitch = field.wordsPerRow();
        for (int plane = 0; plane < store.planes(); ++plane) {
            const std::uint16_t* rows = &store.plane(leaf, plane)[common.y - corner.y];
            Word* words = field.row(common.y, plane) + common.x / kWordBits;
            for (Coord y = 0; y < common.height; ++y) {
                const Word bits = Word{rows[y]} >> skipped & mask;
                words[y * pitch] |= bits << shift;
                if (straddles) words[y * pitch + 1] |= bits >> (kWordBits - shift);
            }
        }
    });
    return field;
}

Tree writeCells(NodeStore& store, Tree tree, const Field& cells, Point corner) {
    const Point worldCorner = Point{-kWorldHalf, -kWorldHalf} - (corner - kTreeCentre);
    for (int q = 0; q < 4; ++q) {
        std::vector<Quad> path;  // Down to the part that has coordinates.
        Id& node = tree.quarters[q];
        for (int level = tree.level; level > kWorldLevel; --level)
            node = path.emplace_back(store.children(node))[3 - q];
        node = overwritten(store, node, kWorldLevel, cornerOfQuarter(worldCorner, q, kWorldLevel),
                           cells);
        for (; !path.empty(); path.pop_back()) {
            path.back()[3 - q] = node;
            node = store.join(path.back());
        }
    }
    return tree;
}

Tree treeOfCells(NodeStore& store, const Cells& cells, int states) {
    const Cells aligned = cells.moved(Point{} - kTreeCentre);
    std::vector<PlacedTile> tiles;
    Field fitted;
    for (const auto& [corner, tile] : aligned.tiles()) {
        fitted = tile;
        fitted.limitStates(states);
        tiles.push_back({corner, overwritten(store, 0, kCellsTileLevel, {}, fitted)});
    }
    return {quadOfTiles(store, tiles, {-kWorldHalf, -kWorldHalf}, kWorldLevel)};
}

Result<Rect> treeBounds(const NodeStore& store, const Tree& tree) {
    if (isEmpty(tree.quarters)) return Rect{};
    if (tree.level == kWorldLevel) {
        const auto outermost = [&](bool last) {
            return kTreeCentre + Point{outermostLine(store, tree, true, last),
                                       outermostLine(store, tree, false, last)};
        };
        const Point first = outermost(false);
        const Point last = outermost(true);
        if (std::min(first.x, first.y) >= -kCoordLimit && std::max(last.x, last.y) < kCoordLimit)
            return Rect::at(first, {last.x - first.x + 1, last.y - first.y + 1});
    }
    return fail("the pattern reaches more than 2^61 cells from the origin");
}

}  // namespace vida::life::hashlife
