#pragma once

#include <cstdint>
#include <optional>

#include "base/result.hpp"
#include "base/stop.hpp"
#include "weasel/model/experiment.hpp"

namespace vida::weasel {

/// A target that takes longer than this on average counts as practically never reached.
inline constexpr double kPracticalGenerations = 1e6;
/// Solving the chain takes time in the cube of the target's length.
inline constexpr int kMaxExactGenes = 300;

/// Generations until the selected lineage reaches the target. Infinite if it never does, or takes
/// longer than a double can count.
struct Expectation {
    double mean = 0;
    double deviation = 0;
};

/// What the mutation rate does for one size of progeny.
struct RateAdvice {
    double bestRate = 0;
    double fewestGenerations = 0;
    /// Past this rate the mean is above kPracticalGenerations. Nothing if that is so at every rate,
    /// or if even a rate of 1 stays below it.
    std::optional<double> hopelessAbove;
};

/// The selected lineage as a Markov chain on its number of matches. That number is all that matters
/// while genomes keep their length, so the answers are exact.
class Chain {
public:
    /// The error says why the experiment has no such chain.
    static Result<Chain> of(const Experiment& experiment);

    [[nodiscard]] Expectation expect(std::uint32_t progeny, double mutation) const;
    /// Nothing if `stop` came first.
    [[nodiscard]] std::optional<RateAdvice> advise(std::uint32_t progeny,
                                                   const Stop& stop = {}) const;

private:
    Chain() = default;

    std::size_t genes_ = 0;
    double alleles_ = 0;
    std::optional<std::size_t> initialMatches_;  // Nothing for a random start.
};

}  // namespace vida::weasel
