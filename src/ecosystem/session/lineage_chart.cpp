#include "ecosystem/session/lineage_chart.hpp"

#include <algorithm>

namespace vida::ecosystem {

std::vector<LineageBand> chartLineages(std::span<const Lineage> lineages,
                                       std::span<const Statistics> history) {
    // Only lineages that some sample saw get a band; the children of the rest go to an ancestor.
    std::vector<bool> seen(lineages.size());
    seen[0] = true;
    for (const Statistics& statistics : history)
        for (const LineageSize& size : statistics.lineages) seen[size.lineage] = true;
    std::vector<LineageBand> bands;
    std::vector<std::size_t> parents;
    std::vector<std::size_t> bandOf(seen.size());
    for (std::uint32_t lineage = 0; lineage < seen.size(); ++lineage) {
        const std::size_t parent = bandOf[lineages[lineage].parent];
        bandOf[lineage] = seen[lineage] ? bands.size() : parent;
        if (!seen[lineage]) continue;
        bands.push_back({lineage});
        parents.push_back(parent);
    }

    std::vector<float> own(bands.size());
    std::vector<float> nextChild(bands.size());
    for (std::size_t sample = 0; sample < history.size(); ++sample) {
        const Statistics& statistics = history[sample];
        std::fill(own.begin(), own.end(), 0.0F);
        for (const LineageSize& size : statistics.lineages)
            own[bandOf[size.lineage]] = static_cast<float>(size.cells) /
                                        static_cast<float>(std::max(statistics.population, 1U));
        std::vector<float> whole = own;
        for (std::size_t band = bands.size(); band-- > 1;) whole[parents[band]] += whole[band];

        for (std::size_t index = 0; index < bands.size(); ++index) {
            LineageBand& band = bands[index];
            const float low = index == 0 ? 0 : nextChild[parents[index]];
            if (index != 0) nextChild[parents[index]] += whole[index];
            nextChild[index] = low + own[index] / 2;  // Children lie in the middle.
            // A band starts and ends with one empty entry, so that it comes to a point.
            const bool wasEmpty = band.low.empty() || band.low.back() == band.high.back();
            if (whole[index] == 0 && wasEmpty && band.low.size() > 1 && index != 0) continue;
            if (whole[index] == 0 && band.low.size() <= 1 && wasEmpty)
                band = {band.lineage, sample};
            band.low.push_back(low);
            band.high.push_back(low + whole[index]);
        }
    }
    return bands;
}

}  // namespace vida::ecosystem
