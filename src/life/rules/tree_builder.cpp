#include "life/rules/tree_builder.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <unordered_map>

namespace vida::life {

std::uint32_t StateTreeBuilder::node(int depth, std::span<const std::uint32_t> entries) {
    assert(std::ssize(entries) == states_ && depth < std::ssize(inputs_));
    scratch_.assign(entries.begin(), entries.end());
    scratch_.push_back(depth);
    return nodes_.add(scratch_) * states_;
}

StateTree StateTreeBuilder::finish(std::uint32_t root) const {
    StateTree::Data data{states_, inputs_, {}, root};
    data.entries.reserve(entryCount());
    for (std::uint32_t number = 0; number < nodes_.size(); ++number)
        data.entries.insert(data.entries.end(), nodes_[number].begin(), nodes_[number].end() - 1);
    return StateTree{std::make_shared<const StateTree::Data>(std::move(data))};
}

StateTree foldedTree(int states, std::span<const int> inputs, const InputFold& fold) {
    StateTreeBuilder builder{states, inputs};
    std::vector<std::unordered_map<InputFold::Summary, std::uint32_t>> known(inputs.size());
    const auto build = [&](const auto& self, int depth,
                           InputFold::Summary summary) -> std::uint32_t {
        if (depth == std::ssize(inputs)) return fold.nextState(summary);
        if (const auto found = known[depth].find(summary); found != known[depth].end())
            return found->second;
        std::vector<std::uint32_t> entries(states);
        for (int state = 0; state < states; ++state)
            entries[state] = self(self, depth + 1, fold.add(summary, inputs[depth], state));
        return known[depth][summary] = builder.node(depth, entries);
    };
    return builder.finish(build(build, 0, 0));
}

bool provedIsotropic(const StateTree& tree) {
    constexpr double kMostBlocks = 1 << 19;
    const std::span<const int> inputs = tree.inputs();
    // Only von Neumann's and Moore's neighbourhoods have the symmetries themselves.
    if (inputs.size() != 5 && inputs.size() != 9) return false;
    if (std::pow(tree.states(), inputs.size()) > kMostBlocks) return false;

    for (NineStates c{};;) {
        // These two reflections make all the others.
        const NineStates mirrored{c[2], c[1], c[0], c[5], c[4], c[3], c[8], c[7], c[6]};
        const NineStates transposed{c[0], c[3], c[6], c[1], c[4], c[7], c[2], c[5], c[8]};
        const int next = tree.next(c);
        if (tree.next(mirrored) != next || tree.next(transposed) != next) return false;
        std::size_t digit = 0;
        while (digit < inputs.size() && ++c[inputs[digit]] == tree.states()) c[inputs[digit++]] = 0;
        if (digit == inputs.size()) return true;
    }
}

}  // namespace vida::life
