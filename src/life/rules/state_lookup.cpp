#include "life/rules/state_lookup.hpp"

#include <algorithm>
#include <limits>

namespace vida::life {
namespace {

using NodeList = std::vector<std::uint32_t>;

/// The entries of `nodes`, one node after another.
NodeList entriesOfNodes(const StateTree& tree, const NodeList& nodes) {
    NodeList entries;
    entries.reserve(nodes.size() * tree.states());
    for (const std::uint32_t node : nodes) {
        const auto own = tree.entries().subspan(node, tree.states());
        entries.insert(entries.end(), own.begin(), own.end());
    }
    return entries;
}

/// Each list is in ascending order.
std::vector<NodeList> nodesByDepth(const StateTree& tree) {
    std::vector<NodeList> levels{{tree.root()}};
    while (levels.size() < tree.inputs().size()) {
        NodeList below = entriesOfNodes(tree, levels.back());
        std::sort(below.begin(), below.end());
        below.erase(std::unique(below.begin(), below.end()), below.end());
        levels.push_back(std::move(below));
    }
    return levels;
}

/// For each depth, where a stage that starts there had best end.
std::vector<std::size_t> bestStageEnds(const std::vector<NodeList>& levels, std::uint64_t states) {
    // One look-up fewer is worth this much more table to miss the cache in.
    constexpr std::uint64_t kBytesPerStage = 256 << 10;
    constexpr std::uint64_t kWidestStage = 1 << 16;
    const std::size_t depths = levels.size();
    std::vector<std::uint64_t> costs(depths + 1);
    std::vector<std::size_t> ends(depths);
    for (std::size_t first = depths; first-- > 0;) {
        costs[first] = std::numeric_limits<std::uint64_t>::max();
        std::uint64_t width = states;
        for (std::size_t end = first + 1; end <= depths && width <= kWidestStage;
             ++end, width *= states) {
            const std::uint64_t bytes = levels[first].size() * width * (end == depths ? 1 : 4);
            const std::uint64_t cost = kBytesPerStage + bytes + costs[end];
            if (cost >= costs[first]) continue;
            costs[first] = cost;
            ends[first] = end;
        }
    }
    return ends;
}

}  // namespace

StateLookup::StateLookup(const StateTree& tree) : states{tree.states()} {
    const std::vector<NodeList> levels = nodesByDepth(tree);
    const std::vector<std::size_t> ends = bestStageEnds(levels, states);
    for (std::size_t first = 0; first < levels.size(); first = ends[first]) {
        const std::size_t end = ends[first];
        stages.emplace_back(tree.inputs().begin() + first, tree.inputs().begin() + end);
        NodeList reached = levels[first];
        for (std::size_t depth = first; depth < end; ++depth)
            reached = entriesOfNodes(tree, reached);
        if (end == levels.size()) {
            results.assign(reached.begin(), reached.end());
            break;
        }
        const std::size_t nextStart =
            ends[end] == levels.size() ? 0 : links.size() + reached.size();
        std::size_t nextWidth = 1;
        for (std::size_t depth = end; depth < ends[end]; ++depth) nextWidth *= states;
        for (const std::uint32_t node : reached) {
            const auto rank = std::ranges::lower_bound(levels[end], node) - levels[end].begin();
            links.push_back(static_cast<std::uint32_t>(nextStart + rank * nextWidth));
        }
    }
}

}  // namespace vida::life
