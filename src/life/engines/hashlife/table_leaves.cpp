#include "life/engines/hashlife/table_leaves.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace vida::life::hashlife {
namespace {

/// A node and its shares of the index and of the twins, with room for the vectors to double.
constexpr std::size_t kBytesPerSmallNode = 88;
constexpr std::size_t kMostTwins = std::size_t{1} << 16;
constexpr std::uint32_t kSmallIdMask = 0xffffff;

std::size_t smallHome(std::uint64_t hash, std::size_t entries) {
    return hash >> 32 & (entries - 1);
}

std::uint32_t smallTag(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash) & ~kSmallIdMask;
}

}  // namespace

void TableLeaves::Level::growIndex() {
    index = std::vector<std::uint32_t>(2 * index.size());
    for (Id id = 1; id < nodes.size(); ++id) {
        const std::uint64_t hash = NodeStore::hashOf(nodes[id].children);
        std::size_t slot = smallHome(hash, index.size());
        while (index[slot] != 0) slot = (slot + 1) & (index.size() - 1);
        index[slot] = smallTag(hash) | id;
    }
}

template <std::size_t N>
std::array<Id, N> TableLeaves::Level::joinAll(const std::array<Quad, N>& quads) {
    while (2 * (nodes.size() + N) > index.size()) growIndex();
    const std::size_t entries = index.size();
    std::array<std::uint64_t, N> hashes;
    for (std::size_t i = 0; i < N; ++i) {
        hashes[i] = NodeStore::hashOf(quads[i]);
        prefetchMemory(&index[smallHome(hashes[i], entries)]);
    }
    for (const std::uint64_t hash : hashes)
        prefetchMemory(&nodes[index[smallHome(hash, entries)] & kSmallIdMask]);

    std::array<Id, N> ids{};
    for (std::size_t i = 0; i < N; ++i) {
        if (isEmpty(quads[i])) continue;
        const std::uint32_t tag = smallTag(hashes[i]);
        std::size_t slot = smallHome(hashes[i], entries);
        for (; index[slot] != 0; slot = (slot + 1) & (entries - 1))
            if (const Id id = index[slot] ^ tag;
                id <= kSmallIdMask &&
                std::memcmp(&nodes[id].children, &quads[i], sizeof(Quad)) == 0)
                break;
        if (index[slot] == 0) {
            nodes.push_back({quads[i], {kUnknown, kUnknown, kUnknown}});
            index[slot] = tag | static_cast<Id>(nodes.size() - 1);
        }
        ids[i] = index[slot] & kSmallIdMask;
    }
    return ids;
}

TableLeaves::TableLeaves(StateTree tree, std::size_t memoryBytes)
    : tree_{std::move(tree)},
      planes_{planesFor(tree_.states())},
      mostNodes_{std::min<std::size_t>(memoryBytes / kBytesPerSmallNode, kSmallIdMask / 2)},
      twins_(std::bit_floor(std::clamp<std::size_t>(mostNodes_, 1, kMostTwins))) {}

Id TableLeaves::advance(NodeStore& store, const Quad& leaves, int exponent) {
    forgetIfStale(store);
    Quad children;
    for (int q = 0; q < 4; ++q) children[q] = nodeOfLeaf(store, leaves[q]);
    return leafOfNode(store, stepChildren(kLeafLevel + 1, children, exponent));
}

void TableLeaves::forgetIfStale(const NodeStore& store) {
    std::size_t nodes = 0;
    for (const Level& level : levels_) nodes += level.nodes.size();
    const bool full = nodes > mostNodes_;
    if (full) levels_ = {};
    // A collection may have given a leaf's id to other cells.
    if (std::exchange(collections_, store.collections()) != store.collections() || full)
        std::ranges::fill(twins_, Twin{});
}

Id TableLeaves::resultOf(int level, Id node, int exponent) {
    exponent = std::min(exponent, level - 2);
    if (const Id known = at(level).nodes[node].results[exponent]; known != kUnknown) return known;
    const Quad children = at(level).nodes[node].children;
    const Id result =
        level == kLowestLevel ? stepCells(children) : stepChildren(level, children, exponent);
    return at(level).nodes[node].results[exponent] = result;
}

// As in a Leap: nine overlapping squares take the first half of the time, and four the second.
Id TableLeaves::stepChildren(int level, const Quad& children, int exponent) {
    Level& below = at(level - 1);
    const auto childrenOf = [&](int q) { return below.nodes[children[q]].children; };
    const Grid grid = gridOf(childrenOf(0), childrenOf(1), childrenOf(2), childrenOf(3));
    std::array<Id, 9> nine{};
    if (exponent >= level - 2) {
        const auto made =
            below.joinAll<5>({quadAt(grid, 1, 0), quadAt(grid, 0, 1), quadAt(grid, 1, 1),
                              quadAt(grid, 2, 1), quadAt(grid, 1, 2)});
        nine = {children[0], made[0],     children[1], made[1],    made[2],
                made[3],     children[2], made[4],     children[3]};
        for (Id& each : nine) each = resultOf(level - 1, each, exponent);
    } else {
        nine = middlesOf(level - 1, grid);
    }
    const auto from = [&](int i) { return Quad{nine[i], nine[i + 1], nine[i + 3], nine[i + 4]}; };
    Quad quarters = below.joinAll<4>({from(0), from(1), from(3), from(4)});
    for (Id& each : quarters) each = resultOf(level - 1, each, exponent);
    return below.join(quarters);
}

std::array<Id, 9> TableLeaves::middlesOf(int level, const Grid& grid) {
    std::array<Id, 9> middles{};
    for (int i = 0; i < 9; ++i) {
        Quad square = quadAt(grid, i % 3, i / 3);
        if (level == kLowestLevel) {
            for (int q = 0; q < 4; ++q) middles[i] |= (square[q] >> 8 * (3 - q) & 0xff) << 8 * q;
        } else {
            for (int q = 0; q < 4; ++q) square[q] = at(level - 1).nodes[square[q]].children[3 - q];
            middles[i] = at(level - 1).join(square);
        }
    }
    return middles;
}

Id TableLeaves::stepCells(const Quad& children) const {
    const auto stateAt = [&](int x, int y) {
        return static_cast<State>(children[y / 2 * 2 + x / 2] >> 8 * (y % 2 * 2 + x % 2));
    };
    Id result = 0;
    for (int q = 0; q < 4; ++q) {
        NineStates block;
        for (int i = 0; i < 9; ++i) block[i] = stateAt(q % 2 + i % 3, q / 2 + i / 3);
        result |= Id{tree_.next(block)} << 8 * q;
    }
    return result;
}

Id TableLeaves::nodeOfLeaf(const NodeStore& store, Id leaf) {
    if (leaf == 0) return 0;
    Twin& twin = twins_[leaf & (twins_.size() - 1)];
    if (twin.leaf == leaf) return twin.node;
    Leaf cells;
    for (int plane = 0; plane < planes_; ++plane) cells[plane] = store.plane(leaf, plane);
    twin = {leaf, gather(cells, kLeafLevel, 0, 0)};
    at(kLeafLevel).nodes[twin.node].leaf = leaf;
    return twin.node;
}

Id TableLeaves::leafOfNode(NodeStore& store, Id node) {
    if (node == 0) return 0;
    Id& leaf = at(kLeafLevel).nodes[node].leaf;
    if (const Twin& twin = twins_[leaf & (twins_.size() - 1)]; twin.node == node) return twin.leaf;
    Leaf cells{};
    scatter(node, kLeafLevel, 0, 0, cells);
    leaf = store.leaf(cells);
    twins_[leaf & (twins_.size() - 1)] = {leaf, node};
    return leaf;
}

Id TableLeaves::gather(const Leaf& cells, int level, int x, int y) {
    if (level < kLowestLevel) {
        // Takes the four cells' bits to the bottom of a byte each.
        constexpr Id kSpread = 0x00204081;
        Id states = 0;
        for (int plane = 0; plane < planes_; ++plane) {
            const Id bits = (cells[plane][y] >> x & 3) | (cells[plane][y + 1] >> x & 3) << 2;
            states |= (bits * kSpread & 0x01010101) << plane;
        }
        return states;
    }
    const int half = 1 << (level - 1);
    Quad children;
    for (int q = 0; q < 4; ++q)
        children[q] = gather(cells, level - 1, x + q % 2 * half, y + q / 2 * half);
    return at(level).join(children);
}

void TableLeaves::scatter(Id node, int level, int x, int y, Leaf& cells) {
    if (node == 0) return;
    if (level < kLowestLevel) {
        for (int plane = 0; plane < planes_; ++plane) {
            const Id bits = node >> plane & 0x01010101;
            cells[plane][y] |= ((bits | bits >> 7) & 3) << x;
            cells[plane][y + 1] |= ((bits >> 16 | bits >> 23) & 3) << x;
        }
        return;
    }
    const int half = 1 << (level - 1);
    for (int q = 0; q < 4; ++q)
        scatter(at(level).nodes[node].children[q], level - 1, x + q % 2 * half, y + q / 2 * half,
                cells);
}

}  // namespace vida::life::hashlife
