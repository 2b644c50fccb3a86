#include "life/cells/quad_tree.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace vida::life {
namespace {

using NodeId = QuadTree::NodeId;
using Children = std::array<NodeId, 4>;

constexpr Coord kLeafSide = 8;
constexpr int kTileLevel = 6;
constexpr int kLargestPlacedLevel = 62;  // Its half side is kCoordLimit.

Word occupiedIn(const QuadTree::Leaf& leaf) {
    Word bits = 0;
    for (const Word plane : leaf) bits |= plane;
    return bits;
}

Point quarterOffset(int quarter, int level) {
    const Coord half = Coord{1} << (level - 1);
    return {(quarter & 1) * half, (quarter >> 1) * half};
}

class TreeBuilder {
public:
    explicit TreeBuilder(QuadTree& tree) : tree_{tree} {}

    NodeId square(const Field& tile, Point corner, int level) {
        if (level == QuadTree::kLeafLevel) return leaf(tile, corner);
        Children children{};
        for (int q = 0; q < 4; ++q)
            children[q] = square(tile, corner + quarterOffset(q, level), level - 1);
        return branch(level, children);
    }

    NodeId branch(int level, const Children& children) {
        if (children == Children{}) return 0;
        NodeId& id = branches_[children];
        if (id == 0) id = add({level, children});
        return id;
    }

private:
    NodeId leaf(const Field& tile, Point corner) {
        QuadTree::Leaf cells{};
        for (int plane = 0; plane < tile.planes(); ++plane)
            for (Coord y = 0; y < kLeafSide; ++y)
                cells[plane] |= readBits(tile.row(corner.y + y, plane), corner.x, kLeafSide)
                                << kLeafSide * y;
        if (occupiedIn(cells) == 0) return 0;
        NodeId& id = leaves_[cells];
        if (id == 0) {
            id = add({QuadTree::kLeafLevel, {static_cast<NodeId>(tree_.leaves.size())}});
            tree_.leaves.push_back(cells);
        }
        return id;
    }

    NodeId add(const QuadTree::Node& node) {
        tree_.nodes.push_back(node);
        return static_cast<NodeId>(tree_.nodes.size());
    }

    QuadTree& tree_;
    std::map<QuadTree::Leaf, NodeId> leaves_;
    std::map<Children, NodeId> branches_;
};

/// One value for each NodeId, worked out from the leaves up. Empty squares get `T{}`.
template <class T, class OfLeaf, class OfBranch>
std::vector<T> foldNodes(const QuadTree& tree, OfLeaf ofLeaf, OfBranch ofBranch) {
    std::vector<T> values(1);
    values.reserve(tree.nodes.size() + 1);
    for (const QuadTree::Node& node : tree.nodes)
        values.push_back(node.level == QuadTree::kLeafLevel
                             ? ofLeaf(occupiedIn(tree.leaves[node.children[0]]))
                             : ofBranch(node, values));
    return values;
}

/// How many squares of side 2^level in each node hold a cell; a smaller node counts as one.
std::vector<double> occupiedSquares(const QuadTree& tree, int level) {
    return foldNodes<double>(
        tree, [](Word bits) { return bits != 0 ? 1.0 : 0.0; },
        [level](const QuadTree::Node& node, const std::vector<double>& known) {
            double total = 0;
            for (const NodeId child : node.children) total += known[child];
            return node.level <= level ? std::min(total, 1.0) : total;
        });
}

struct PlacedNode {
    NodeId id;
    Point corner;
};

/// The root as squares whose coordinates fit a Coord, or nothing if some cells lie outside them.
std::optional<std::vector<PlacedNode>> placedRoots(const QuadTree& tree,
                                                   const std::vector<double>& occupied) {
    if (tree.nodes.empty()) return std::vector<PlacedNode>{};
    const QuadTree::Node& root = tree.nodes.back();
    const Coord half = Coord{1} << (std::min(root.level, kLargestPlacedLevel) - 1);
    const Point corner = tree.centre - Point{half, half};
    if (root.level <= kLargestPlacedLevel)
        return std::vector<PlacedNode>{{static_cast<NodeId>(tree.nodes.size()), corner}};

    std::vector<PlacedNode> roots;
    for (int q = 0; q < 4; ++q) {
        NodeId id = root.children[q];
        while (id != 0 && tree.nodes[id - 1].level >= kLargestPlacedLevel) {
            const Children& children = tree.nodes[id - 1].children;
            for (int outer = 0; outer < 4; ++outer)
                if (outer != 3 - q && occupied[children[outer]] > 0) return std::nullopt;
            id = children[3 - q];
        }
        roots.push_back({id, corner + quarterOffset(q, kLargestPlacedLevel)});
    }
    return roots;
}

auto tooFar() {
    return fail("the pattern reaches more than 2^61 cells from the origin");
}

/// Calls `visit` for each occupied node of `level` or less under `top`.
template <class Visit>
void visitNodes(const QuadTree& tree, const std::vector<double>& occupied, PlacedNode top,
                int level, const Visit& visit) {
    if (occupied[top.id] == 0) return;
    const QuadTree::Node& node = tree.nodes[top.id - 1];
    if (node.level <= level) return visit(top, node);
    for (int q = 0; q < 4; ++q)
        visitNodes(tree, occupied, {node.children[q], top.corner + quarterOffset(q, node.level)},
                   level, visit);
}

int planesIn(const QuadTree& tree) {
    int planes = 1;
    for (const QuadTree::Leaf& leaf : tree.leaves)
        for (int plane = planes; plane < kMaxPlanes; ++plane)
            if (leaf[plane] != 0) planes = plane + 1;
    return planes;
}

}  // namespace

QuadTree QuadTree::fromCells(const Cells& cells, Point centre) {
    QuadTree tree{.centre = centre};
    TreeBuilder builder{tree};
    const Cells shifted = centre == Point{} ? Cells{} : cells.moved(Point{} - centre);
    std::map<Point, NodeId> squares;  // Keyed by position, in units of the current level's side.
    for (const auto& [corner, tile] : (centre == Point{} ? cells : shifted).tiles())
        squares[{corner.x >> kTileLevel, corner.y >> kTileLevel}] =
            builder.square(tile, {}, kTileLevel);

    for (int level = kTileLevel + 1; !squares.empty(); ++level) {
        const bool isRoot = std::ranges::all_of(squares, [](const auto& square) {
            return Rect{-1, -1, 2, 2}.contains(square.first);
        });
        const Point bias = isRoot ? Point{1, 1} : Point{};  // The root straddles the centre.
        std::map<Point, Children> parents;
        for (const auto& [position, id] : squares) {
            const Point p = position + bias;
            parents[{p.x >> 1, p.y >> 1}][(p.y & 1) * 2 + (p.x & 1)] = id;
        }
        squares.clear();
        for (const auto& [position, children] : parents)
            squares[position] = builder.branch(level, children);
        if (isRoot) break;
    }
    return tree;
}

Count QuadTree::population() const {
    return foldNodes<Count>(
               *this, [](Word bits) { return Count(std::popcount(bits)); },
               [](const Node& node, const std::vector<Count>& known) {
                   Count total;
                   for (const NodeId child : node.children) total += known[child];
                   return total;
               })
        .back();
}

Result<Rect> QuadTree::bounds() const {
    const auto roots = placedRoots(*this, occupiedSquares(*this, kTileLevel));
    if (!roots) return tooFar();
    const auto boxes = foldNodes<Rect>(
        *this,
        [](Word bits) {
            Field leaf{{kLeafSide, kLeafSide}};
            for (Coord y = 0; y < kLeafSide; ++y)
                *leaf.row(y) = bits >> kLeafSide * y & lowBits(kLeafSide);
            return leaf.bounds();
        },
        [](const Node& node, const std::vector<Rect>& known) {
            Rect box;
            for (int q = 0; q < 4 && node.level <= kLargestPlacedLevel; ++q)
                box = box.hull(known[node.children[q]].moved(quarterOffset(q, node.level)));
            return box;
        });
    Rect box;
    for (const PlacedNode& root : *roots) box = box.hull(boxes[root.id].moved(root.corner));
    return box.empty() ? Rect{} : box;
}

Result<Cells> QuadTree::expand(std::size_t maxBytes) const {
    const auto occupied = occupiedSquares(*this, kTileLevel);
    const int planes = planesIn(*this);
    const double tileBytes = 128.0 + 512.0 * planes;
    if (occupied.back() * tileBytes > static_cast<double>(maxBytes))
        return fail(
            "the pattern is too large to list cell by cell in {} MiB; keep it as macrocell, on the "
            "hashlife engine",
            maxBytes >> 20);
    const auto roots = placedRoots(*this, occupied);
    if (!roots) return tooFar();

    Cells cells;
    const auto expandTile = [&](PlacedNode placed, const Node& square) {
        const Coord side = Coord{1} << square.level;
        Field tile{{side, side}, planes};
        visitNodes(*this, occupied, {placed.id, {}}, kLeafLevel,
                   [&](PlacedNode at, const Node& node) {
                       for (int plane = 0; plane < planes; ++plane)
                           for (Coord y = 0; y < kLeafSide; ++y)
                               copyBits(tile.row(at.corner.y + y, plane), at.corner.x,
                                        &leaves[node.children[0]][plane], kLeafSide * y, kLeafSide);
                   });
        cells.write(tile, placed.corner);
    };
    for (const PlacedNode& root : *roots) visitNodes(*this, occupied, root, kTileLevel, expandTile);
    // A tree that is not centred on the origin has room for cells past the limit.
    constexpr Rect kPlane = Rect::centred({2 * kCoordLimit, 2 * kCoordLimit});
    for (const auto& [corner, tile] : cells.tiles())
        if (!kPlane.contains(corner)) return tooFar();
    return cells;
}

}  // namespace vida::life
