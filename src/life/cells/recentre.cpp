#include "life/cells/recentre.hpp"

#include <bit>
#include <cstdlib>
#include <map>

namespace vida::life {
namespace {

/// Cuts squares out of one tree, all at the same offset from its grid, and makes another of them.
class TreeShifter {
public:
    using NodeId = QuadTree::NodeId;
    using Quad = std::array<NodeId, 4>;

    TreeShifter(const QuadTree& from, Point centre)
        : from_{from}, to_{.centre = centre}, offset_{centre - from.centre} {}

    QuadTree run() {
        if (from_.nodes.back().level == QuadTree::kLeafLevel) splitRootLeaf();
        const auto reach = static_cast<std::uint64_t>(std::abs(offset_.x) | std::abs(offset_.y));
        // The new root holds the old one wherever the offset puts it.
        const int level =
            std::max(from_.nodes.back().level, static_cast<int>(std::bit_width(reach)) + 1) + 1;
        Quad around = from_.nodes.back().children;
        for (int grown = from_.nodes.back().level; grown <= level; ++grown) {
            for (int q = 0; q < 4; ++q) {
                QuadTree::Node node{grown};
                node.children[3 - q] = around[q];
                if (around[q] != 0) around[q] = append(from_, node);
            }
        }
        cut(around, level, offset_.x >= 0, offset_.y >= 0);
        return std::move(to_);
    }

private:
    static NodeId append(QuadTree& tree, const QuadTree::Node& node) {
        tree.nodes.push_back(node);
        return static_cast<NodeId>(tree.nodes.size());
    }

    /// Puts a lone leaf in the south-east quarter of a new root.
    void splitRootLeaf() {
        append(from_,
               {QuadTree::kLeafLevel + 1, {0, 0, 0, static_cast<NodeId>(from_.nodes.size())}});
        offset_ = offset_ + Point{4, 4};
    }

    /// The square of `level` that lies within four of that level. It starts in the north-west one,
    /// half a side in where `right` or `down` says so, plus the low bits of the offset.
    NodeId cut(const Quad& around, int level, bool right, bool down) {
        if (around == Quad{}) return 0;
        const auto [known, isNew] = cuts_.try_emplace(around);
        if (!isNew) return known->second;
        if (level == QuadTree::kLeafLevel) return known->second = cutLeaf(around);

        const auto grandchild = [&](int x, int y) {
            const NodeId parent = around[y / 2 * 2 + x / 2];
            return parent == 0 ? 0 : from_.nodes[parent - 1].children[y % 2 * 2 + x % 2];
        };
        const int bit = std::min(level - 2, 63);
        QuadTree::Node node{level};
        for (int q = 0; q < 4; ++q) {
            const int x = (q & 1) + (right ? 1 : 0);
            const int y = (q >> 1) + (down ? 1 : 0);
            node.children[q] =
                cut({grandchild(x, y), grandchild(x + 1, y), grandchild(x, y + 1),
                     grandchild(x + 1, y + 1)},
                    level - 1, (offset_.x >> bit & 1) != 0, (offset_.y >> bit & 1) != 0);
        }
        if (node.children == Quad{}) return 0;
        NodeId& id = branches_[node.children];
        if (id == 0) id = append(to_, node);
        return known->second = id;
    }

    NodeId cutLeaf(const Quad& around) {
        const auto rowOf = [&](int q, int plane, Coord y) -> Word {
            if (around[q] == 0) return 0;
            return from_.leaves[from_.nodes[around[q] - 1].children[0]][plane] >> 8 * y & 0xff;
        };
        QuadTree::Leaf cells{};
        for (int plane = 0; plane < kMaxPlanes; ++plane) {
            for (Coord y = 0; y < 8; ++y) {
                const Coord row = y + (offset_.y & 7);
                const int west = row < 8 ? 0 : 2;
                const Word both = rowOf(west, plane, row & 7) | rowOf(west + 1, plane, row & 7)
                                                                    << 8;
                cells[plane] |= (both >> (offset_.x & 7) & 0xff) << 8 * y;
            }
        }
        if (cells == QuadTree::Leaf{}) return 0;
        NodeId& id = leaves_[cells];
        if (id == 0) {
            id = append(to_, {QuadTree::kLeafLevel, {static_cast<NodeId>(to_.leaves.size())}});
            to_.leaves.push_back(cells);
        }
        return id;
    }

    QuadTree from_;
    QuadTree to_;
    Point offset_;
    std::map<Quad, NodeId> cuts_;
    std::map<Quad, NodeId> branches_;
    std::map<QuadTree::Leaf, NodeId> leaves_;
};

}  // namespace

QuadTree recentred(const QuadTree& tree, Point centre) {
    if (tree.nodes.empty()) return {.centre = centre};
    return TreeShifter{tree, centre}.run();
}

}  // namespace vida::life
