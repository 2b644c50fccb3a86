#pragma once

#include <algorithm>

#include "base/result.hpp"
#include "life/cells/cells.hpp"
#include "life/engines/hashlife/node_store.hpp"

namespace vida::life::hashlife {

/// The world's cell at the centre of every tree: that of a macrocell file, so that those go in and
/// out node for node. Positions counted from it are the tree's.
inline constexpr Point kTreeCentre{0, 1};
/// Four squares of this level hold every cell that has coordinates.
inline constexpr int kWorldLevel = 62;

/// The whole plane: four squares of `level` round the centre, and nothing beyond them. Between
/// operations the level is the lowest that holds the cells, but at least kWorldLevel.
struct Tree {
    Quad quarters{};
    int level = kWorldLevel;
};

/// The middle of a square of four branches, as four of their children.
inline Quad innerQuad(const NodeStore& store, const Quad& quad) {
    return {store.children(quad[0])[3], store.children(quad[1])[2], store.children(quad[2])[1],
            store.children(quad[3])[0]};
}

/// Four by four squares.
using Grid = std::array<std::array<Id, 4>, 4>;

inline Grid gridOf(const Quad& nw, const Quad& ne, const Quad& sw, const Quad& se) {
    return {{{nw[0], nw[1], ne[0], ne[1]},
             {nw[2], nw[3], ne[2], ne[3]},
             {sw[0], sw[1], se[0], se[1]},
             {sw[2], sw[3], se[2], se[3]}}};
}

inline Grid childGrid(const NodeStore& store, const Quad& quad) {
    return gridOf(store.children(quad[0]), store.children(quad[1]), store.children(quad[2]),
                  store.children(quad[3]));
}

inline Quad quadAt(const Grid& grid, int x, int y) {
    return {grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]};
}

/// Drops empty space, down to `lowestLevel`.
Tree trimmed(const NodeStore& store, Tree tree, int lowestLevel);
/// Adds empty space, up to `level`.
Tree padded(NodeStore& store, Tree tree, int level);

/// Calls `visit(Id, Point)` for each node in `quad` that is `depth` levels below its squares, not
/// empty, and within `region`. Positions are in units of those nodes. North comes before south.
template <class Visit>
void visitQuad(const NodeStore& store, const Quad& quad, Point corner, int depth,
               const Rect& region, Visit& visit) {
    const Coord side = Coord{1} << depth;
    for (int q = 0; q < 4; ++q) {
        const Point at{corner.x + (q & 1) * side, corner.y + (q >> 1) * side};
        if (quad[q] == 0 || at.x >= region.right() || at.x + side <= region.x ||
            at.y >= region.bottom() || at.y + side <= region.y)
            continue;
        if (depth == 0)
            visit(quad[q], at);
        else
            visitQuad(store, store.children(quad[q]), at, depth - 1, region, visit);
    }
}

/// The same for the nodes of `level`, at most kWorldLevel, in a tree.
template <class Visit>
void visitLevel(const NodeStore& store, Tree tree, int level, const Rect& region, Visit visit) {
    for (; tree.level > level + kWorldLevel; --tree.level)
        tree.quarters = innerQuad(store, tree.quarters);
    const Coord side = Coord{1} << (tree.level - level);
    visitQuad(store, tree.quarters, {-side, -side}, tree.level - level, region, visit);
}

// These take and give positions in the world.
Field readCells(const NodeStore& store, const Tree& tree, const Rect& region);
/// `cells` has the store's planes.
Tree writeCells(NodeStore& store, Tree tree, const Field& cells, Point corner);
/// Drops the states from `states` up.
Tree treeOfCells(NodeStore& store, const Cells& cells, int states);
Result<Rect> treeBounds(const NodeStore& store, const Tree& tree);

}  // namespace vida::life::hashlife
