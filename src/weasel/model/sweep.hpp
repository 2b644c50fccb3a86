#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/stop.hpp"
#include "base/thread_pool.hpp"
#include "weasel/model/chain.hpp"
#include "weasel/model/trials.hpp"

namespace vida::weasel {

/// The two ways to count the time to the target. A large progeny saves generations and costs
/// children, so they favour different values.
enum class Cost { Generations, Children };
/// "35.3 generations", or "13.9 million children".
std::string describeCost(double amount, Cost cost);

enum class Evidence { Measured, Exact };

struct SweepOptions {
    /// Empty: a range that suits the target's length.
    std::vector<double> mutations;
    /// Empty: from 2 to 1,000.
    std::vector<std::int64_t> progenies;
    std::int64_t trials = 50;
    /// Generations a trial. Nothing: each trial may evaluate Sweep::childLimit children.
    std::optional<std::uint64_t> limit;
};

/// One pair of values and what came of it.
struct SweepCell {
    double mutation = 0;
    std::uint32_t progeny = 0;
    std::uint64_t limit = 0;

    bool done = false;
    /// A trial met the limit. The rest are not run, since a mean of the lucky ones would mislead.
    bool gaveUp = false;
    /// Of the trials that reached the target.
    Tally generations;
    std::optional<Expectation> exact;

    [[nodiscard]] std::uint64_t trials() const { return generations.count() + (gaveUp ? 1 : 0); }
    /// The mean, if it is known.
    [[nodiscard]] std::optional<double> cost(Cost cost, Evidence evidence) const;
};

/// Trials over a grid of mutation rates and progeny sizes.
struct Sweep {
    SharedExperiment experiment;
    /// Both rise.
    std::vector<double> mutations;
    std::vector<std::uint32_t> progenies;
    std::uint64_t trials = 0;
    /// Nothing where the limit is in generations.
    std::optional<std::uint64_t> childLimit;
    /// A row for each rate.
    std::vector<SweepCell> cells;
    /// For each progeny, where there is a chain.
    std::vector<std::optional<RateAdvice>> advice;

    [[nodiscard]] const SweepCell& at(std::size_t rate, std::size_t progeny) const {
        return cells[rate * progenies.size() + progeny];
    }
    [[nodiscard]] std::size_t cellsDone() const;
    /// What a trial may take, as in "1,000,000 children".
    [[nodiscard]] std::string describeLimit() const;
    /// The cheapest cell, or null if no cost is known.
    [[nodiscard]] const SweepCell* best(Cost cost, Evidence evidence) const;
};

/// A sweep with nothing measured yet. It ignores the experiment's own rate and progeny.
Result<Sweep> planSweep(const SharedExperiment& experiment, const SweepOptions& options = {});

/// Fills in what `sweep` still lacks, until `stop`. A cell equals runTrials with its values, on any
/// number of threads. `progress` is called after each result, from any thread but one at a time.
void runSweep(Sweep& sweep, ThreadPool& pool, const Stop& stop = {},
              const std::function<void(const Sweep&)>& progress = {});

}  // namespace vida::weasel
