#include "life/engines/hashlife/exchange.hpp"

#include <unordered_map>

#include "base/random.hpp"
#include "life/cells/recentre.hpp"

namespace vida::life::hashlife {
namespace {

constexpr int kHalfLeaf = kLeafSide / 2;
static_assert(QuadTree::kLeafLevel == kLeafLevel - 1);

Id importLeaf(NodeStore& store, const QuadTree& from, const QuadTree::Node& node, int states) {
    // Laid out as a field one word wide, only for its way of dropping states.
    Field words{{kWordBits, 4}, kMaxPlanes};
    for (int q = 0; q < 4; ++q) {
        if (node.children[q] == 0) continue;
        const QuadTree::Leaf& part = from.leaves[from.nodes[node.children[q] - 1].children[0]];
        for (int plane = 0; plane < kMaxPlanes; ++plane) *words.row(q, plane) = part[plane];
    }
    words.limitStates(states);
    Leaf leaf{};
    for (int plane = 0; plane < store.planes(); ++plane)
        for (int q = 0; q < 4; ++q)
            for (int y = 0; y < kHalfLeaf; ++y)
                leaf[plane][(q >> 1) * kHalfLeaf + y] |=
                    (*words.row(q, plane) >> kHalfLeaf * y & 0xff) << (q & 1) * kHalfLeaf;
    return store.leaf(leaf);
}

class Exporter {
public:
    explicit Exporter(const NodeStore& store) : store_{store} {}

    QuadTree run(const Tree& tree) && {
        struct Visit {
            Id node;
            Quad children;
        };
        std::vector<Visit> path;
        if (!isEmpty(tree.quarters)) path.push_back({kUnknown, tree.quarters});
        while (!path.empty()) {
            const Visit visit = path.back();
            const int childLevel = tree.level + 1 - static_cast<int>(path.size());
            QuadTree::Node node{childLevel + 1};
            int q = 0;
            for (; q < 4; ++q) {
                const Id child = visit.children[q];
                if (const auto found = known_.find(child); found != known_.end())
                    node.children[q] = found->second;
                else if (childLevel == kLeafLevel)
                    node.children[q] = known_[child] = addLeaf(child);
                else
                    break;
            }
            if (q < 4) {
                path.push_back({visit.children[q], store_.children(visit.children[q])});
            } else {
                known_[visit.node] = add(node);
                path.pop_back();
            }
        }
        return std::move(out_);
    }

private:
    struct LeafHash {
        std::size_t operator()(const QuadTree::Leaf& leaf) const {
            Word hash = 0;
            for (const Word plane : leaf) hash = mix64(hash) + plane;
            return hash;
        }
    };

    QuadTree::NodeId add(const QuadTree::Node& node) {
        out_.nodes.push_back(node);
        return static_cast<QuadTree::NodeId>(out_.nodes.size());
    }

    QuadTree::NodeId addLeaf(Id leaf) {
        QuadTree::Node node{kLeafLevel};
        for (int q = 0; q < 4; ++q) {
            QuadTree::Leaf part{};
            for (int plane = 0; plane < store_.planes(); ++plane)
                for (int y = 0; y < kHalfLeaf; ++y) {
                    const Word row = store_.plane(leaf, plane)[(q >> 1) * kHalfLeaf + y];
                    part[plane] |= (row >> (q & 1) * kHalfLeaf & 0xff) << kHalfLeaf * y;
                }
            if (part == QuadTree::Leaf{}) continue;
            QuadTree::NodeId& id = parts_[part];
            if (id == 0) {
                id = add({QuadTree::kLeafLevel, {static_cast<Id>(out_.leaves.size())}});
                out_.leaves.push_back(part);
            }
            node.children[q] = id;
        }
        return add(node);
    }

    const NodeStore& store_;
    QuadTree out_{.centre = kTreeCentre};
    std::unordered_map<Id, QuadTree::NodeId> known_{{0, 0}};
    std::unordered_map<QuadTree::Leaf, QuadTree::NodeId, LeafHash> parts_;
};

}  // namespace

Tree importTree(NodeStore& store, const QuadTree& from, int states) {
    if (from.nodes.empty()) return {};
    if (from.centre != kTreeCentre) return importTree(store, recentred(from, kTreeCentre), states);
    const int rootLevel = from.nodes.back().level;
    if (rootLevel <= kLeafLevel)
        return treeOfCells(store, from.expand(~std::size_t{0}).value_or(Cells{}), states);

    std::vector<Id> ids{0};
    ids.reserve(from.nodes.size() + 1);
    for (const QuadTree::Node& node : from.nodes) {
        const auto& children = node.children;
        if (node.level > kLeafLevel)
            ids.push_back(store.join(
                {ids[children[0]], ids[children[1]], ids[children[2]], ids[children[3]]}));
        else
            ids.push_back(node.level == kLeafLevel ? importLeaf(store, from, node, states) : 0);
    }
    return padded(store, {store.children(ids.back()), rootLevel - 1}, kWorldLevel);
}

QuadTree exportTree(const NodeStore& store, const Tree& tree) {
    return Exporter{store}.run(trimmed(store, tree, kLeafLevel));
}

}  // namespace vida::life::hashlife
