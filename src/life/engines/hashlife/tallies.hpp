#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "base/count.hpp"
#include "life/cells/shading.hpp"
#include "life/engines/hashlife/tree.hpp"

namespace vida::life::hashlife {

/// Counts the cells of the nodes of one store, and remembers the counts, so that a question about a
/// tree costs only as much as the nodes that are new since the last.
class Tallies {
public:
    Count population(NodeStore& store, const Tree& tree);
    void shade(NodeStore& store, const Tree& tree, const Viewport& viewport,
               std::span<Shade> shades);

private:
    /// Nodes lie one row below the blocks of a viewport (kTreeCentre), so a node's last row
    /// belongs to the next block down.
    template <class Number>
    struct Tally {
        Number all{};
        Number lastRow{};
    };
    struct Entry {
        Tally<std::uint64_t> tally;
        Id node;
    };

    /// Forgets what a collection has made wrong, or what takes too much memory.
    void refresh(const NodeStore& store);
    /// For a level whose count fits 64 bits.
    Tally<std::uint64_t> small(NodeStore& store, Id node, int level);
    Tally<Count> large(NodeStore& store, Id node, int level);

    std::vector<Entry> small_;  // A branch's `tally` is its place here, if that entry names it.
    std::unordered_map<Id, Tally<Count>> large_;
    std::uint64_t collections_ = 0;
    std::size_t neededEntries_ = 0;  // For one whole tree, when last counted from nothing.
};

}  // namespace vida::life::hashlife
