#pragma once

#include <span>
#include <vector>

#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// How many generations back a cell's ancestors are kept.
inline constexpr int kAncestorsKept = 12;

/// From its parent backwards.
std::vector<Ancestor> ancestorsOf(const State& state, const Cell& cell);

/// The genealogy without those who are no living cell's recent ancestors.
struct PrunedGenealogy {
    explicit PrunedGenealogy(const State& state);

    /// Where a place in the old genealogy went.
    [[nodiscard]] std::uint32_t placeOf(std::uint32_t old) const {
        return old == kNoAncestor ? kNoAncestor : places[old];
    }

    std::vector<Ancestor> ancestors;
    std::vector<std::uint32_t> places;
};

void pruneGenealogy(State& state);

/// Makes a lineage of each branch that has grown to a twenty-fifth of the population.
void nameLineages(State& state);

}  // namespace vida::ecosystem
