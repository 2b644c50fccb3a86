#include "weasel/model/chain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

namespace vida::weasel {
namespace {

using Row = std::vector<double>;

constexpr double kNever = std::numeric_limits<double>::infinity();

/// Element n holds the chances of 0 to n successes in n tries.
std::vector<Row> binomials(std::size_t mostTries, double chance) {
    std::vector<Row> rows{Row{1}};
    for (std::size_t tries = 1; tries <= mostTries; ++tries) {
        Row row(tries + 1);
        for (std::size_t k = 0; k < tries; ++k) {
            row[k] += rows.back()[k] * (1 - chance);
            row[k + 1] += rows.back()[k] * chance;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

/// The distribution of the largest of `count` draws from `one`. The plain F(k)^n - F(k-1)^n would
/// round the rare leaps to 0, and at high rates they are the only way to the target.
Row largestOf(const Row& one, double count) {
    Row atMost(one.size());
    std::partial_sum(one.begin(), one.end(), atMost.begin());
    Row largest(one.size());
    double above = 0;
    for (std::size_t k = one.size(); k-- > 0; above += one[k]) {
        if (one[k] == 0) continue;
        const double logAtMost = above < 0.5 ? std::log1p(-above) : std::log(atMost[k]);
        largest[k] =
            std::exp(count * logAtMost) * -std::expm1(count * std::log1p(-one[k] / atMost[k]));
    }
    return largest;
}

/// Row m holds the chances of each number of matches in the winning child of a parent with m.
std::vector<Row> transitions(std::size_t genes, double alleles, double progeny, double mutation) {
    const std::vector<Row> losses = binomials(genes, mutation * (alleles - 1) / alleles);
    const std::vector<Row> gains = binomials(genes, mutation / alleles);
    std::vector<Row> rows;
    for (std::size_t matches = 0; matches < genes; ++matches) {
        Row child(genes + 1);
        for (std::size_t lost = 0; lost <= matches; ++lost) {
            for (std::size_t gained = 0; gained <= genes - matches; ++gained)
                child[matches - lost + gained] +=
                    losses[matches][lost] * gains[genes - matches][gained];
        }
        rows.push_back(largestOf(child, progeny));
    }
    return rows;
}

/// Solves x = cost + P x, with x = 0 in the last, absorbing state. It removes one state at a time,
/// after Grassmann, Taksar and Heyman: nothing is subtracted, so a mean of 10^50 keeps its digits.
class AbsorbingChain {
public:
    explicit AbsorbingChain(std::vector<Row> rows) : rows_{std::move(rows)} {
        for (std::size_t state = 0; state < rows_.size(); ++state) {
            const Row& row = rows_[state];
            leaving_.push_back(std::accumulate(&row[state + 1], row.data() + row.size(), 0.0));
            for (std::size_t later = state + 1; later < rows_.size(); ++later) {
                const double visits = rows_[later][state] /= leaving_[state];
                if (visits == 0) continue;
                for (std::size_t to = state + 1; to < row.size(); ++to)
                    rows_[later][to] += visits * row[to];
            }
        }
    }

    /// Not finite if some state cannot be left.
    [[nodiscard]] Row totalCost(Row cost) const {
        const std::size_t states = rows_.size();
        for (std::size_t state = 0; state < states; ++state) {
            for (std::size_t earlier = 0; earlier < state; ++earlier)
                cost[state] += rows_[state][earlier] * cost[earlier];
        }
        for (std::size_t state = states; state-- > 0;) {
            for (std::size_t later = state + 1; later < states; ++later)
                cost[state] += rows_[state][later] * cost[later];
            cost[state] /= leaving_[state];
        }
        return cost;
    }

private:
    std::vector<Row> rows_;
    Row leaving_;  // The chance of moving to a later state, once the earlier ones are removed.
};

}  // namespace

Result<Chain> Chain::of(const Experiment& experiment) {
    if (experiment.indelRate > 0 || experiment.lengthsDiffer())
        return fail("there is no exact expectation where lengths differ or change");
    if (experiment.target.length() > kMaxExactGenes)
        return fail("the exact expectation is computed for at most {} genes", kMaxExactGenes);
    Chain chain;
    chain.genes_ = experiment.target.genes().size();
    chain.alleles_ = experiment.alphabet.size();
    if (experiment.initial) {
        chain.initialMatches_ = chain.genes_ - static_cast<std::size_t>(
                                                   experiment.target.distance(*experiment.initial));
    }
    return chain;
}

Expectation Chain::expect(std::uint32_t progeny, double mutation) const {
    if (initialMatches_ == genes_ || alleles_ == 1) return {};
    if (mutation == 0) return {kNever, kNever};
    Row start(genes_ + 1);
    if (initialMatches_)
        start[*initialMatches_] = 1;
    else
        start = binomials(genes_, 1 / alleles_).back();
    const auto fromStart = [&](const Row& byState) {
        return std::inner_product(byState.begin(), byState.end(), start.begin(), 0.0);
    };

    const AbsorbingChain chain{transitions(genes_, alleles_, progeny, mutation)};
    Row means = chain.totalCost(Row(genes_, 1));
    const double mean = fromStart(means);
    if (!std::isfinite(mean)) return {kNever, kNever};
    // The second moment is the total of 2 T - 1. It is taken over mean^2, lest it overflow.
    for (double& cost : means) cost = (2 * (cost / mean) - 1 / mean) / mean;
    const double relativeVariance = fromStart(chain.totalCost(means)) - 1;
    return {mean, mean * std::sqrt(std::max(0.0, relativeVariance))};
}

std::optional<RateAdvice> Chain::advise(std::uint32_t progeny, const Stop& stop) const {
    // The searches are over the logarithm of the rate. Once stopped, they run out at no cost.
    const auto meanAt = [&](double logRate) {
        return stop.due() ? kNever : expect(progeny, std::exp(logRate)).mean;
    };
    // The mean can overflow on both sides of its valley, so find the valley before descending it.
    double best = 0;
    const double meanAtOne = meanAt(0);
    double fewest = meanAtOne;
    const auto consider = [&](double logRate) {
        const double mean = meanAt(logRate);
        if (mean >= fewest) return;
        fewest = mean;
        best = logRate;
    };
    for (int logRate = -1; logRate >= -14; --logRate) consider(logRate);
    for (double step = 0.5; step > 1e-4; step /= 2) {
        const double centre = best;
        consider(centre - step);
        if (best == centre && centre + step <= 0) consider(centre + step);
    }

    RateAdvice advice{std::exp(best), fewest};
    if (fewest <= kPracticalGenerations && meanAtOne > kPracticalGenerations) {
        double low = best;
        double high = 0;
        while (high - low > 1e-4) {
            const double middle = (low + high) / 2;
            (meanAt(middle) > kPracticalGenerations ? high : low) = middle;
        }
        advice.hopelessAbove = std::exp(high);
    }
    if (stop.due()) return std::nullopt;
    return advice;
}

}  // namespace vida::weasel
