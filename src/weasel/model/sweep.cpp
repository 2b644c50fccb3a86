#include "weasel/model/sweep.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include "base/translation.hpp"
#include "weasel/model/lineage.hpp"
#include "weasel/model/wording.hpp"

namespace vida::weasel {
namespace {

constexpr std::size_t kDefaultRates = 13;
constexpr std::size_t kMaxSweepCells = 10'000;
constexpr std::array<std::int64_t, 9> kDefaultProgenies{2, 5, 10, 20, 50, 100, 200, 500, 1000};
/// Selection copes with a few mutations a child, whatever the length. The grid ends past that.
constexpr double kMostMutationsPerChild = 9;
/// The child limit, for each gene and allele: some 60 times what good values need.
constexpr std::uint64_t kChildrenPerChoice = 600;

std::vector<double> ratesFor(int genes) {
    std::vector<double> rates;
    for (double divisor = 100; rates.size() < kDefaultRates; divisor *= 10) {
        for (const double digits : {100, 70, 50, 30, 20, 15}) {
            const double rate = digits / divisor;
            if (rate * genes <= kMostMutationsPerChild && rates.size() < kDefaultRates)
                rates.push_back(rate);
        }
    }
    return rates;
}

template <class T>
std::vector<T> sortedSet(std::vector<T> values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

Result<SharedExperiment> varied(const Experiment& base, double mutation, std::int64_t progeny) {
    Parameters parameters = base.parameters;
    parameters.mutation = mutation;
    parameters.progeny = progeny;
    return prepare(parameters);
}

/// Nothing if `stop` came first.
std::optional<SweepCell> measured(const Sweep& sweep, SweepCell cell, const Stop& stop) {
    const SharedExperiment experiment =
        varied(*sweep.experiment, cell.mutation, cell.progeny).value();
    for (std::uint64_t trial = 0; trial < sweep.trials && !cell.gaveUp; ++trial) {
        Lineage lineage{experiment, Selection::Fittest, trial};
        while (!lineage.reached() && lineage.generation() < cell.limit) {
            if (stop.due() || !lineage.advance(stop)) return std::nullopt;
        }
        cell.gaveUp = !lineage.reached();
        if (lineage.reached()) cell.generations.add(static_cast<double>(lineage.generation()));
    }
    cell.done = true;
    return cell;
}

}  // namespace

std::optional<double> SweepCell::cost(Cost cost, Evidence evidence) const {
    const double scale = cost == Cost::Children ? progeny : 1;
    if (evidence == Evidence::Exact && exact) return exact->mean * scale;
    if (evidence == Evidence::Measured && done && !gaveUp) return *generations.mean() * scale;
    return std::nullopt;
}

std::size_t Sweep::cellsDone() const {
    return static_cast<std::size_t>(std::ranges::count(cells, true, &SweepCell::done));
}

std::string describeCost(double amount, Cost cost) {
    const std::string figure = roughQuantity(amount);
    return cost == Cost::Generations ? trn("{} generation", "{} generations", figure)
                                     : trn("{} child", "{} children", figure);
}

std::string Sweep::describeLimit() const {
    return childLimit ? trn("{} child", "{} children", *childLimit)
                      : trn("{} generation", "{} generations", cells[0].limit);
}

const SweepCell* Sweep::best(Cost cost, Evidence evidence) const {
    const SweepCell* cheapest = nullptr;
    for (const SweepCell& cell : cells) {
        const auto value = cell.cost(cost, evidence);
        if (!value || !std::isfinite(*value)) continue;
        if (cheapest == nullptr || value < cheapest->cost(cost, evidence)) cheapest = &cell;
    }
    return cheapest;
}

Result<Sweep> planSweep(const SharedExperiment& experiment, const SweepOptions& options) {
    VIDA_CHECK(checkTrials(options.trials));
    std::vector<double> mutations = options.mutations;
    if (mutations.empty()) mutations = ratesFor(experiment->target.length());
    std::vector<std::int64_t> progenies = options.progenies;
    if (progenies.empty()) progenies.assign(kDefaultProgenies.begin(), kDefaultProgenies.end());
    if (mutations.size() * progenies.size() > kMaxSweepCells)
        return fail("the sweep has more than {} pairs of values", grouped(kMaxSweepCells));
    for (const double mutation : mutations) VIDA_CHECK(varied(*experiment, mutation, 1));
    for (const std::int64_t progeny : progenies) VIDA_CHECK(varied(*experiment, 0, progeny));

    Sweep sweep{.experiment = experiment,
                .mutations = sortedSet(std::move(mutations)),
                .trials = static_cast<std::uint64_t>(options.trials)};
    for (const std::int64_t progeny : sortedSet(std::move(progenies)))
        sweep.progenies.push_back(static_cast<std::uint32_t>(progeny));
    sweep.advice.resize(sweep.progenies.size());
    if (!options.limit) {
        const std::size_t genes = std::max(experiment->target.genes().size(),
                                           experiment->initial ? experiment->initial->size() : 0);
        const std::uint64_t ample = kChildrenPerChoice * genes * experiment->alphabet.size();
        sweep.childLimit = roundedDown(
            std::max<std::uint64_t>(ample, std::uint64_t{500} * sweep.progenies.back()));
    }
    for (const double mutation : sweep.mutations) {
        for (const std::uint32_t progeny : sweep.progenies) {
            const std::uint64_t limit =
                options.limit ? *options.limit : *sweep.childLimit / progeny;
            sweep.cells.push_back({.mutation = mutation, .progeny = progeny, .limit = limit});
        }
    }
    return sweep;
}

void runSweep(Sweep& sweep, ThreadPool& pool, const Stop& stop,
              const std::function<void(const Sweep&)>& progress) {
    std::mutex mutex;
    const auto publish = [&](auto& place, const auto& value) {
        const std::lock_guard lock{mutex};
        place = value;
        if (progress) progress(sweep);
    };
    // Theory goes first: it is quick, and gives the whole picture while the trials run.
    if (const auto chain = Chain::of(*sweep.experiment)) {
        pool.forEach(sweep.cells.size(), [&](std::size_t index, unsigned) {
            SweepCell& cell = sweep.cells[index];
            if (!cell.exact && !stop.due())
                publish(cell.exact, chain->expect(cell.progeny, cell.mutation));
        });
        pool.forEach(sweep.progenies.size(), [&](std::size_t index, unsigned) {
            if (!sweep.advice[index])
                publish(sweep.advice[index], chain->advise(sweep.progenies[index], stop));
        });
    }
    pool.forEach(sweep.cells.size(), [&](std::size_t index, unsigned) {
        SweepCell& cell = sweep.cells[index];
        if (cell.done || stop.due()) return;
        if (const auto result = measured(sweep, cell, stop)) publish(cell, *result);
    });
}

}  // namespace vida::weasel
