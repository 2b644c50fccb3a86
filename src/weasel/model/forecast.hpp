#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/stop.hpp"
#include "weasel/model/chain.hpp"
#include "weasel/model/experiment.hpp"

namespace vida::weasel {

inline constexpr std::uint64_t kUsualLimit = 100'000;

/// What theory says of an experiment before it is run.
struct Forecast {
    Expectation generations;
    RateAdvice advice;
};

/// The error says why there is none.
Result<Forecast> forecast(const Experiment& experiment, const Stop& stop = {});

/// The base-10 logarithm of the number of texts as long as the target, of which one is right.
double log10Odds(const Experiment& experiment);

/// The generations allowed to each of `trials` runs when the user sets no limit: kUsualLimit, or
/// fewer where that would be a long wait for a target that is out of reach.
std::uint64_t defaultLimit(const Experiment& experiment, std::uint64_t trials = 1);

/// The rate past which the target is practically never reached: "0" if every rate is hopeless, and
/// "none" if no rate is.
std::string describeThreshold(const RateAdvice& advice);

/// How a number of generations too large for words is given: as "2.4e48", or by its digits.
enum class Wording { Technical, Plain };

/// Why the selected lineage may not have reached the target, as a clause. `theory` is what
/// forecast() gave.
std::string explainMiss(const Experiment& experiment, const Result<Forecast>& theory,
                        Wording wording = Wording::Technical);

}  // namespace vida::weasel
