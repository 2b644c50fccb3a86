#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "life/rules/sequence_set.hpp"
#include "life/rules/state_tree.hpp"

namespace vida::life {

/// Makes a StateTree from its leaves up.
class StateTreeBuilder {
public:
    /// `inputs` are the places that the tree reads, from the root down.
    StateTreeBuilder(int states, std::span<const int> inputs)
        : states_{states}, inputs_{inputs.begin(), inputs.end()} {}

    /// The node that reads input number `depth`, with an entry for each state: an earlier node of
    /// the next depth, or at the last depth the next state. Equal nodes are kept once.
    std::uint32_t node(int depth, std::span<const std::uint32_t> entries);
    [[nodiscard]] std::size_t entryCount() const { return std::size_t{nodes_.size()} * states_; }
    [[nodiscard]] StateTree finish(std::uint32_t root) const;

private:
    int states_;
    std::vector<int> inputs_;
    /// Each is its entries, and then its depth.
    SequenceSet nodes_;
    std::vector<std::uint32_t> scratch_;
};

/// A rule as code that reads its inputs one at a time, and keeps of them only what still matters.
struct InputFold {
    using Summary = std::uint64_t;

    /// Adds the state in a place to the summary of the earlier inputs, which is 0 at first.
    std::function<Summary(Summary summary, int place, int state)> add;
    std::function<int(Summary summary)> nextState;
};

/// The time that it takes is in proportion to the number of different summaries.
StateTree foldedTree(int states, std::span<const int> inputs, const InputFold& fold);

/// Whether it has all the rotations and reflections of the square. Also false if it has too many
/// states to try every block.
bool provedIsotropic(const StateTree& tree);

}  // namespace vida::life
