#include "weasel/session/family.hpp"

#include <algorithm>
#include <cassert>

namespace vida::weasel {

void Ancestry::record(const Lineage& lineage) {
    const std::uint64_t generation = lineage.generation();
    if (generation == 0) *this = {};
    const auto offStride = [&](const Ancestor& old) { return old.generation % stride_ != 0; };
    if (ancestors_.size() == kCapacity) {
        stride_ *= 2;
        std::erase_if(ancestors_, offStride);
    }
    const bool replace = !ancestors_.empty() && (ancestors_.back().generation == generation ||
                                                 offStride(ancestors_.back()));
    if (!replace) ancestors_.emplace_back();
    ancestors_.back().generation = generation;
    ancestors_.back().individual = lineage.current();
}

std::vector<const Ancestor*> Ancestry::overview(std::size_t rows) const {
    assert(rows >= 2 && !ancestors_.empty());
    const std::size_t earlier = ancestors_.size() - 1;
    // A round step keeps the rows still while the line grows.
    std::size_t step = 1;
    while (step * (rows - 1) < earlier) step += step < 5 ? 1 : step < 30 ? 5 : 10;
    std::vector<const Ancestor*> chosen;
    for (std::size_t i = 0; i < earlier; i += step) chosen.push_back(&ancestors_[i]);
    chosen.push_back(&ancestors_.back());
    return chosen;
}

std::vector<Ranked> rankProgeny(const Lineage& lineage) {
    if (lineage.generation() == 0) return {};
    const Brood& brood = lineage.lastBrood();
    const std::uint32_t listed = std::min(brood.experiment->progeny, 2 * brood.batchSize());
    std::vector<Ranked> ranked{brood.fittest(lineage.winner(), lineage.winner() + 1)};
    for (std::uint32_t index = 0; index < listed; ++index) {
        if (index != lineage.winner()) ranked.push_back(brood.fittest(index, index + 1));
    }
    std::ranges::stable_sort(ranked.begin() + 1, ranked.end(), {}, &Ranked::distance);
    return ranked;
}

}  // namespace vida::weasel
