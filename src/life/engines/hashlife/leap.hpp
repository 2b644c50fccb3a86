#pragma once

#include <vector>

#include "life/engines/hashlife/leaf_kernel.hpp"
#include "life/engines/hashlife/tree.hpp"

namespace vida::life::hashlife {

/// One advance of a tree by a power of two. The recursion keeps a stack of its own, so that it can
/// pause anywhere, tell a collection what it needs, and go to any depth.
class Leap {
public:
    enum class Outcome { Finished, Paused, OutOfMemory };

    /// Of 2^exponent generations. Results are remembered for even generations alone, so only a
    /// single step may start from an odd one under a rule that alternates.
    Leap(const Tree& from, int exponent, bool oddGeneration);

    [[nodiscard]] int exponent() const { return exponent_; }
    [[nodiscard]] bool oddGeneration() const { return oddGeneration_; }
    /// How many times it has had to collect garbage.
    [[nodiscard]] int collections() const { return collections_; }
    /// Once finished.
    [[nodiscard]] const Tree& result() const { return tree_; }

    /// Does some work, even if `stop` is already due.
    Outcome run(NodeStore& store, LeafKernel& kernel, const Stop& stop);

private:
    /// A node whose result is being worked out: nine overlapping squares of half its side take the
    /// first half of the time, and four squares made of their results take the second.
    struct Frame {
        Id node = 0;
        int level = 0;
        int ready = 0;  // How many of `parts` exist.
        int done = 0;   // How many of `results`.
        std::array<Id, 13> parts{};
        std::array<Id, 13> results{};
    };

    [[nodiscard]] bool takesFullTime(int level) const { return level - 2 <= exponent_; }
    [[nodiscard]] Id recall(NodeStore& store, Id node, int level) const;
    void remember(NodeStore& store, Id node, int level, Id result) const;

    /// False if it was stopped.
    bool work(NodeStore& store, LeafKernel& kernel, const Stop& stop);
    void splitInNine(NodeStore& store, Frame& frame) const;
    static void regroupInFour(NodeStore& store, Frame& frame);
    /// Finds the results of the parts that exist. False if one needs a frame of its own first.
    bool resolveParts(NodeStore& store, LeafKernel& kernel, Frame& frame) const;
    [[nodiscard]] std::vector<Id> roots() const;

    Tree tree_;
    int exponent_;
    bool oddGeneration_;
    std::uint32_t key_;
    std::vector<Frame> frames_;
    int collections_ = 0;
    bool justCollected_ = false;
    bool progressed_ = true;  // Since the last collection.
};

}  // namespace vida::life::hashlife
