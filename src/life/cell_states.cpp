#include "life/cell_states.hpp"

#include <algorithm>
#include <utility>

#include "life/rules/marked.hpp"

namespace vida::life {
namespace {

std::vector<Count> countStatesOfCells(const Cells& cells) {
    std::vector<std::uint64_t> counts(kMaxStates);
    for (const auto& [corner, tile] : cells.tiles())
        for (Coord y = 0; y < Cells::kTileSide; ++y)
            forEachStateIn(wordsAt(tile, y), tile.planes(),
                           [&](State state, Word same) { counts[state] += std::popcount(same); });
    return {counts.begin(), counts.end()};
}

std::vector<Count> countStatesOfTree(const QuadTree& tree) {
    std::vector<Count> counts(kMaxStates);
    // How often each node occurs, by its id. Parents come last, so this is known in time.
    std::vector<Count> copies(tree.nodes.size() + 1);
    copies.back() = 1;
    for (std::size_t id = tree.nodes.size(); id > 0; --id) {
        const QuadTree::Node& node = tree.nodes[id - 1];
        if (node.level == QuadTree::kLeafLevel)
            forEachStateIn(tree.leaves[node.children[0]], kMaxPlanes, [&](State state, Word same) {
                counts[state] += copies[id] * Count(std::popcount(same));
            });
        else
            for (const QuadTree::NodeId child : node.children) copies[child] += copies[id];
    }
    return counts;
}

/// Squares that become empty are left out, as a tree's readers expect.
QuadTree treeWithStatesMapped(const QuadTree& tree, const StateMap& map) {
    QuadTree mapped{.centre = tree.centre};
    std::vector<QuadTree::NodeId> newIds{0};
    for (QuadTree::Node node : tree.nodes) {
        bool empty = true;
        if (node.level == QuadTree::kLeafLevel) {
            const PlaneWords leaf =
                withStatesMapped(tree.leaves[node.children[0]], kMaxPlanes, map);
            empty = leaf == PlaneWords{};
            node.children[0] = static_cast<QuadTree::NodeId>(mapped.leaves.size());
            if (!empty) mapped.leaves.push_back(leaf);
        } else {
            for (QuadTree::NodeId& child : node.children) child = newIds[child];
            empty = std::ranges::count(node.children, 0U) == 4;
        }
        if (!empty) mapped.nodes.push_back(node);
        newIds.push_back(empty ? 0 : static_cast<QuadTree::NodeId>(mapped.nodes.size()));
    }
    return newIds.back() == 0 ? QuadTree{} : mapped;
}

}  // namespace

StateSet liveStates(const Rule& rule) {
    StateSet live;
    for (int state = 1; state < rule.states(); ++state) live[state] = rule.stateInfo(state).alive;
    return live;
}

std::vector<Count> countStates(const Content& content) {
    return visitCases(
        content, [](const Cells& cells) { return countStatesOfCells(cells); },
        [](const QuadTree& tree) { return countStatesOfTree(tree); });
}

Content withStatesMapped(const Content& content, const StateMap& map) {
    if (const auto* tree = std::get_if<QuadTree>(&content)) return treeWithStatesMapped(*tree, map);
    Cells mapped;
    for (const auto& [corner, tile] : std::get<Cells>(content).tiles())
        mapped.putTile(corner, withStatesMapped(tile, map));
    return mapped;
}

std::optional<StateMap> stateConversion(const Rule& from, const Rule& to) {
    StateMap map{};
    bool changes = false;
    for (int state = 1; state < from.states(); ++state) {
        map[state] = convertedState(from, to, static_cast<State>(state));
        changes = changes || map[state] != state;
    }
    return changes ? std::optional{map} : std::nullopt;
}

}  // namespace vida::life
