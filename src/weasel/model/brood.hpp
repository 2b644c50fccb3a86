#pragma once

#include <cstdint>
#include <vector>

#include "weasel/model/experiment.hpp"

namespace vida::weasel {

struct Individual {
    Genome genome;
    /// The positions of the genes that its parent did not have, rising.
    std::vector<std::uint16_t> fresh;
    int distance = 0;
    int fitness = 0;

    void score(const Target& target);
    bool operator==(const Individual&) const = default;
};

/// A child by its place in the order of birth.
struct Ranked {
    std::uint32_t index = 0;
    int distance = 0;
};

/// The progeny of one parent. Each child is a function of the key and its own index, so none is
/// stored, and any can be looked at later.
struct Brood {
    SharedExperiment experiment;
    Individual parent;
    std::uint64_t key = 0;

    /// Overwrites `child`, reusing its memory.
    void makeChild(std::uint32_t index, Individual& child) const;
    [[nodiscard]] Individual child(std::uint32_t index) const;
    /// The first of the fittest children from `begin` up to but not including `end`.
    [[nodiscard]] Ranked fittest(std::uint32_t begin, std::uint32_t end) const;
    /// How many children can be scored in about a millisecond.
    [[nodiscard]] std::uint32_t batchSize() const;
};

}  // namespace vida::weasel
