#include "weasel/model/lineage.hpp"

#include <algorithm>
#include <utility>

namespace vida::weasel {
namespace {

enum class Stream : std::uint64_t { Founder, Selected, Unselected, Count };

Random streamOf(const Experiment& experiment, std::uint64_t trial, Stream stream) {
    return Random{experiment.parameters.seed, trial * static_cast<std::uint64_t>(Stream::Count) +
                                                  static_cast<std::uint64_t>(stream)};
}

Genome founderOf(const Experiment& experiment, std::uint64_t trial) {
    if (experiment.initial) return *experiment.initial;
    Random random = streamOf(experiment, trial, Stream::Founder);
    Genome genome(experiment.target.genes().size());
    for (Allele& gene : genome)
        gene = static_cast<Allele>(random.below(experiment.alphabet.size()));
    return genome;
}

}  // namespace

Lineage::Lineage(SharedExperiment experiment, Selection selection, std::uint64_t trial)
    : selection_{selection},
      random_{streamOf(*experiment, trial,
                       selection == Selection::Fittest ? Stream::Selected : Stream::Unselected)} {
    next_.parent.genome = founderOf(*experiment, trial);
    next_.key = random_.next();
    retune(std::move(experiment));
}

void Lineage::retune(SharedExperiment experiment) {
    next_.experiment = std::move(experiment);
    next_.parent.score(next_.experiment->target);
    scored_ = 0;
}

bool Lineage::findFittest(const Stop& stop) {
    const std::uint32_t progeny = next_.experiment->progeny;
    while (true) {
        const std::uint32_t end = std::min(progeny, scored_ + next_.batchSize());
        const Ranked leader = next_.fittest(scored_, end);
        if (scored_ == 0 || leader.distance < best_.distance) best_ = leader;
        scored_ = end;
        if (scored_ == progeny) return true;
        if (stop.due()) return false;
    }
}

bool Lineage::advance(const Stop& stop) {
    const std::uint32_t progeny = next_.experiment->progeny;
    if (selection_ == Selection::Fittest && !findFittest(stop)) return false;
    winner_ = selection_ == Selection::Fittest ? best_.index : random_.below(progeny);
    scored_ = 0;

    std::swap(last_, next_);
    next_.experiment = last_.experiment;
    next_.key = random_.next();
    last_.makeChild(winner_, next_.parent);
    ++generation_;
    children_ += progeny;
    if (current().distance > last_.parent.distance) ++setbacks_;
    return true;
}

bool Race::advance(const Stop& stop) {
    if (!selected.advance(stop)) return false;
    if (!unselected.reached()) unselected.advance();
    return true;
}

bool Race::run(std::uint64_t limit, const Stop& stop) {
    while (!selected.reached() && selected.generation() < limit) {
        if (stop.due() || !advance(stop)) return false;
    }
    return true;
}

}  // namespace vida::weasel
