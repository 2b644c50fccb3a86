#pragma once

#include <array>

#include "support/catch.hpp"
#include "weasel/model/experiment.hpp"

namespace vida::test {

inline weasel::SharedExperiment prepared(const weasel::Parameters& parameters = {}) {
    return must(weasel::prepare(parameters));
}

/// Generations to the default target from a random start, worked out apart from this code.
struct KnownTime {
    std::string_view alphabet;
    std::uint32_t progeny;
    double mutation;
    double mean;
    double deviation;

    [[nodiscard]] weasel::SharedExperiment experiment() const {
        return prepared(
            {.alphabet = std::string{alphabet}, .progeny = progeny, .mutation = mutation});
    }
};

inline constexpr std::array<KnownTime, 6> kKnownTimes{{
    {weasel::kDefaultAlphabet, 100, 0.01, 317.9, 103.0},
    {weasel::kDefaultAlphabet, 100, 0.05, 164.8, 59.2},
    {weasel::kDefaultAlphabet, 100, 0.10, 288.3, 132.0},
    {weasel::kDefaultAlphabet, 20, 0.05, 876.2, 417.3},
    {weasel::kDefaultAlphabet, 1000, 0.05, 35.3, 5.9},
    {weasel::kDawkinsAlphabet, 100, 0.05, 78.2, 24.6},
}};

}  // namespace vida::test
