#include "ecosystem/model/heredity.hpp"

#include <algorithm>
#include <numeric>

namespace vida::ecosystem {
namespace {

int founderLevel(Gene gene, const Parameters& parameters, Random& random) {
    if (gene != kStrategy) {
        const GeneParameters& rules = parameters.genes[gene];
        return random.chance(rules.variantShare) ? rules.variant : rules.start;
    }
    const auto& weights = parameters.founderStrategies;
    int pick = random.between(0, std::accumulate(weights.begin(), weights.end(), -1));
    int strategy = 0;
    while (pick >= weights[strategy]) pick -= weights[strategy++];
    return strategy;
}

}  // namespace

Genome founderGenome(const Parameters& parameters, Random& random) {
    Genome genome;
    for (const Gene gene : kGenes) {
        const auto level = static_cast<std::uint8_t>(founderLevel(gene, parameters, random));
        for (Allele& allele : genome[gene]) allele = {level, random.chance(0.5)};
    }
    return genome;
}

Genome cross(const Genome& a, const Genome& b, Random& random) {
    Genome child;
    for (const Gene gene : kGenes) {
        // The first allele wins a tie, so neither parent may always supply it.
        const std::uint32_t first = random.below(2);
        child[gene][first] = a[gene][random.below(2)];
        child[gene][1 - first] = b[gene][random.below(2)];
    }
    return child;
}

void mutate(Genome& genome, const Parameters& parameters, Random& random) {
    std::array<Gene, kGeneCount> open{};
    std::uint32_t count = 0;
    for (const Gene gene : kGenes)
        if (gene == kStrategy ? parameters.cooperation && parameters.strategyMutates
                              : parameters.genes[gene].mutates)
            open[count++] = gene;
    if (count == 0) return;

    const Gene gene = open[random.below(count)];
    Allele& allele = genome[gene][random.below(2)];
    const int change = random.chance(0.5) ? 1 : -1;
    const int levels = levelCount(gene);
    if (random.chance(parameters.dominanceFlip)) {
        allele.dominant = !allele.dominant;
    } else if (gene == kStrategy) {
        allele.level = static_cast<std::uint8_t>((allele.level + change + levels) % levels);
    } else {
        allele.level = static_cast<std::uint8_t>(std::clamp(allele.level + change, 0, levels - 1));
    }
}

}  // namespace vida::ecosystem
