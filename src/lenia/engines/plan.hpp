#pragma once

#include <vector>

#include "lenia/model/rule.hpp"

namespace vida::lenia {

/// A rule in single precision, as the quick engines take it.
struct Plan {
    /// One stencil, and for Lenia the growth that follows from its average.
    struct Term {
        int source = 0;
        int target = 0;
        int reach = 0;
        /// The stencil's quarter: `reach` + 1 weights a row, and then one row of zeros.
        std::vector<float> weights;
        /// For each of those rows, how many there are up to the last that is not 0.
        std::vector<int> lengths;
        float mu = 0;
        float sigma = 1;
        /// See stepShare.
        float share = 0;
    };

    Plan() = default;
    explicit Plan(const Rule& from);

    Rule rule;
    std::vector<Term> terms;
    /// The longest of the terms'.
    int reach = 0;
    bool skipsEmptySpace = true;
};

}  // namespace vida::lenia
