#include "ecosystem/model/descent.hpp"

#include <algorithm>

namespace vida::ecosystem {

std::vector<Ancestor> ancestorsOf(const State& state, const Cell& cell) {
    std::vector<Ancestor> line;
    for (std::uint32_t place = cell.parent; place != kNoAncestor && line.size() < kAncestorsKept;
         place = line.back().parent)
        line.push_back(state.genealogy[place]);
    return line;
}

PrunedGenealogy::PrunedGenealogy(const State& state) : places(state.genealogy.size(), kNoAncestor) {
    // For each ancestor, how many generations from it backwards some living cell still wants.
    std::vector<std::uint8_t> wanted(state.genealogy.size());
    for (const Cell& cell : state.cells)
        if (cell.parent != kNoAncestor) wanted[cell.parent] = kAncestorsKept;
    for (std::size_t place = wanted.size(); place-- > 0;) {
        const std::uint32_t parent = state.genealogy[place].parent;
        if (wanted[place] > 1 && parent != kNoAncestor)
            wanted[parent] = std::max<std::uint8_t>(wanted[parent], wanted[place] - 1);
    }
    for (std::size_t place = 0; place < wanted.size(); ++place) {
        if (wanted[place] == 0) continue;
        places[place] = static_cast<std::uint32_t>(ancestors.size());
        ancestors.push_back(state.genealogy[place]);
        ancestors.back().parent = placeOf(ancestors.back().parent);
    }
}

void pruneGenealogy(State& state) {
    PrunedGenealogy pruned{state};
    for (Cell& cell : state.cells) cell.parent = pruned.placeOf(cell.parent);
    state.genealogy = std::move(pruned.ancestors);
}

void nameLineages(State& state) {
    const std::size_t least = std::max<std::size_t>(8, state.cells.size() / 25);
    std::vector<CellId> branches;
    for (const Cell& cell : state.cells)
        if (cell.branch != 0) branches.push_back(cell.branch);
    std::sort(branches.begin(), branches.end());

    for (auto first = branches.begin(); first != branches.end();) {
        const CellId branch = *first;
        const auto last = std::upper_bound(first, branches.end(), branch);
        const auto size = static_cast<std::size_t>(last - first);
        first = last;
        if (size < least) continue;

        Lineage lineage{.namedAt = state.turn};
        decltype(Statistics::expressed) counts{};
        for (Cell& cell : state.cells) {
            if (cell.branch != branch) continue;
            for (const Gene gene : kGenes) ++counts[gene][cell.traits[gene]];
            lineage.parent = cell.lineage;
            cell.lineage = static_cast<std::uint32_t>(state.lineages.size());
            cell.branch = 0;
        }
        for (const Gene gene : kGenes)
            lineage.traits[gene] = static_cast<std::uint8_t>(
                std::max_element(counts[gene].begin(), counts[gene].end()) - counts[gene].begin());
        state.lineages.push_back(lineage);
    }
}

}  // namespace vida::ecosystem
