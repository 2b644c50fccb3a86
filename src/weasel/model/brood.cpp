#include "weasel/model/brood.hpp"

#include <algorithm>
#include <limits>

namespace vida::weasel {
namespace {

/// Calls `visit(position, allele)` for each gene that is drawn afresh. Every gene is at risk, the
/// correct ones too.
template <class Visit>
void forEachMutation(const Experiment& experiment, std::size_t genes, Random& random, Visit visit) {
    const std::uint32_t alleles = experiment.alphabet.size();
    experiment.mutations.forEach(genes, random, [&](std::size_t position) {
        visit(position, static_cast<Allele>(random.below(alleles)));
    });
}

void insertAndDelete(const Experiment& experiment, Random& random, Individual& child) {
    Genome& genome = child.genome;
    std::vector<std::uint16_t>& fresh = child.fresh;
    const std::size_t inherited = genome.size();
    experiment.indels.forEach(2 * inherited + 1, random, [&](std::size_t place) {
        // Earlier edits have moved this place by as much as they have changed the length.
        const auto position = static_cast<std::uint16_t>(place / 2 + genome.size() - inherited);
        auto later = std::ranges::lower_bound(fresh, position);
        if (place % 2 == 1) {
            genome.erase(genome.begin() + position);
            if (later != fresh.end() && *later == position) later = fresh.erase(later);
            std::for_each(later, fresh.end(), [](std::uint16_t& moved) { --moved; });
        } else if (genome.size() < kMaxGenes) {
            const auto allele = static_cast<Allele>(random.below(experiment.alphabet.size()));
            genome.insert(genome.begin() + position, allele);
            std::for_each(later, fresh.end(), [](std::uint16_t& moved) { ++moved; });
            fresh.insert(later, position);
        }
    });
}

}  // namespace

void Individual::score(const Target& target) {
    distance = target.distance(genome);
    fitness = target.fitness(genome.size(), distance);
}

void Brood::makeChild(std::uint32_t index, Individual& child) const {
    Random random{key, index};
    child.genome = parent.genome;
    child.fresh.clear();
    forEachMutation(*experiment, parent.genome.size(), random, [&](std::size_t at, Allele allele) {
        if (allele != child.genome[at]) child.fresh.push_back(static_cast<std::uint16_t>(at));
        child.genome[at] = allele;
    });
    if (experiment->indelRate > 0) insertAndDelete(*experiment, random, child);
    if (child.fresh.empty() && child.genome.size() == parent.genome.size()) {
        child.distance = parent.distance;
        child.fitness = parent.fitness;
    } else {
        child.score(experiment->target);
    }
}

Individual Brood::child(std::uint32_t index) const {
    Individual made;
    makeChild(index, made);
    return made;
}

Ranked Brood::fittest(std::uint32_t begin, std::uint32_t end) const {
    const auto bestBy = [&](auto distanceOf) {
        Ranked best{begin, std::numeric_limits<int>::max()};
        for (std::uint32_t index = begin; index < end; ++index) {
            if (const int distance = distanceOf(index); distance < best.distance)
                best = {index, distance};
        }
        return best;
    };
    const Genome& genome = parent.genome;
    const Genome& goal = experiment->target.genes();
    if (experiment->indelRate > 0 || genome.size() != goal.size()) {
        Individual scratch;
        return bestBy([&](std::uint32_t index) {
            makeChild(index, scratch);
            return scratch.distance;
        });
    }
    // The usual case needs no copy: only the mutated genes can change the score.
    return bestBy([&](std::uint32_t index) {
        Random random{key, index};
        int distance = parent.distance;
        forEachMutation(*experiment, genome.size(), random, [&](std::size_t at, Allele allele) {
            distance += static_cast<int>(genome[at] == goal[at]) - (allele == goal[at]);
        });
        return distance;
    });
}

std::uint32_t Brood::batchSize() const {
    const std::size_t cost = (parent.genome.size() + 1) * experiment->target.stepsPerGene();
    return static_cast<std::uint32_t>(std::max<std::size_t>(1, 250'000 / cost));
}

}  // namespace vida::weasel
