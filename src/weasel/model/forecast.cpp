#include "weasel/model/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "base/translation.hpp"
#include "weasel/model/wording.hpp"

namespace vida::weasel {
namespace {

/// Genes that a hopeless job may copy in all: a few seconds' work.
constexpr double kGeneBudget = 2e9;
constexpr double kShortestLimit = 100;

/// The reason, if no number of generations would do.
std::optional<std::string> obstacle(const Experiment& experiment) {
    if (experiment.indelRate > 0) return std::nullopt;
    if (experiment.lengthsDiffer())
        return tr(
            "the genome and the target differ in length, and insertions and deletions are off");
    if (experiment.parameters.mutation == 0)
        return tr(
            "with a mutation rate of 0 every child is a copy of its parent, so selection has "
            "nothing to choose from");
    return std::nullopt;
}

/// A rule of thumb for where there is no chain: selection cannot hold on to a nearly perfect genome
/// unless a couple of its children come through unharmed.
bool overloaded(const Experiment& experiment) {
    const double harm = experiment.parameters.mutation * (1 - 1.0 / experiment.alphabet.size());
    const double spared = (1 - harm) * std::pow(1 - experiment.indelRate / 2, 2);
    return experiment.progeny * std::pow(spared, experiment.target.length()) < 2;
}

bool outOfReach(const Experiment& experiment) {
    if (obstacle(experiment)) return true;
    const auto chain = Chain::of(experiment);
    if (!chain) return overloaded(experiment);
    return chain->expect(experiment.progeny, experiment.parameters.mutation).mean >
           kPracticalGenerations;
}

std::string averageWait(double generations, Wording wording) {
    if (wording == Wording::Technical || generations < kBeyondWords)
        return trn("it takes {} generation on average", "it takes {} generations on average",
                   roughQuantity(generations));
    if (std::isinf(generations)) return tr("the wait is too long to write down");
    return tr("the number of generations that it takes has {} digits",
              static_cast<int>(std::log10(generations)) + 1);
}

}  // namespace

Result<Forecast> forecast(const Experiment& experiment, const Stop& stop) {
    VIDA_TRY(const Chain chain, Chain::of(experiment));
    const auto advice = chain.advise(experiment.progeny, stop);
    if (!advice) return fail("the exact expectation was cancelled");
    return Forecast{chain.expect(experiment.progeny, experiment.parameters.mutation), *advice};
}

double log10Odds(const Experiment& experiment) {
    return experiment.target.length() * std::log10(experiment.alphabet.size());
}

std::uint64_t defaultLimit(const Experiment& experiment, std::uint64_t trials) {
    if (!outOfReach(experiment)) return kUsualLimit;
    const double genesEach = static_cast<double>(trials) * experiment.progeny *
                             experiment.target.length() *
                             static_cast<double>(experiment.target.stepsPerGene());
    const double affordable =
        std::clamp<double>(kGeneBudget / genesEach, kShortestLimit, kUsualLimit);
    return roundedDown(static_cast<std::uint64_t>(affordable));
}

std::string describeThreshold(const RateAdvice& advice) {
    if (advice.hopelessAbove) return trFigures(fmt::format("{:.2g}", *advice.hopelessAbove));
    return advice.fewestGenerations > kPracticalGenerations ? "0" : trc("mutation rate", "none");
}

std::string explainMiss(const Experiment& experiment, const Result<Forecast>& theory,
                        Wording wording) {
    if (auto reason = obstacle(experiment)) return *reason;
    if (experiment.progeny == 1)
        return tr("with a progeny of 1, selection has nothing to choose from");
    if (!theory) {
        if (overloaded(experiment))
            return tr(
                "mutation breaks correct letters faster than selection can keep them; lower the "
                "rates or raise the progeny");
        return tr("it needs more generations than that");
    }
    const double mean = theory->generations.mean;
    const RateAdvice& advice = theory->advice;
    std::string takes = averageWait(mean, wording);
    if (advice.fewestGenerations > kPracticalGenerations)
        return tr("the progeny is too small for this target at any rate: {}", takes);
    if (mean < 3 * advice.fewestGenerations) return takes;
    const std::string fewest = roughNumber(advice.fewestGenerations);
    if (experiment.parameters.mutation > advice.bestRate)
        return tr(
            "mutation breaks correct letters faster than selection can keep them, so {}; a rate of "
            "{:.2g} takes {}",
            takes, advice.bestRate, fewest);
    return tr("mutations are rare, so {}; a rate of {:.2g} takes {}", takes, advice.bestRate,
              fewest);
}

}  // namespace vida::weasel
