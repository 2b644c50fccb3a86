#include "life/session/range_editing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

/// The same counts on another neighbourhood.
RangeCounts reshaped(const RangeCounts& from, Neighbourhood shape, int range) {
    RangeCounts to{from.birth, from.survival, shape, range, from.countsCentre, from.states};
    if (!listsWeights(shape)) return to;

    // Triangles reach twice as far across.
    if (from.shape == Neighbourhood::Triangular) to.range = std::min(2 * range, kMaxRange);
    to.tiling = tilingOf(from);
    for (Coord dy = -to.range; dy <= to.range; ++dy) {
        for (Coord dx = -to.range; dx <= to.range; ++dx) {
            const int weight = weightAt(from, {dx, dy});
            const bool centre = dx == 0 && dy == 0;
            const int kept = shape == Neighbourhood::Custom ? (weight != 0 && !centre ? 1 : 0)
                             : centre && from.countsCentre  ? weight + 1
                                                            : weight;
            to.weights.push_back(static_cast<std::int8_t>(std::min(kept, kMaxWeight)));
        }
    }
    if (shape == Neighbourhood::Weighted) {
        to.countsCentre = false;
        to.stateWeights = from.stateWeights;
    }
    return to;
}

CountSet scaledCounts(const CountSet& counts, double ratio) {
    const auto scaled = [ratio](int count) {
        return count == 0 ? 0 : std::max(1, static_cast<int>(std::lround(count * ratio)));
    };
    CountSet result;
    for (const auto [low, high] : counts.intervals()) result.add(scaled(low), scaled(high));
    return result;
}

}  // namespace

Rule fittedRule(RangeCounts counts) {
    if (const CountLimits limits = countLimits(counts);
        limits.highest - limits.lowest > kMaxCountSpan) {
        // Weights of one digit are within the limit at any range.
        counts.stateWeights.clear();
        for (std::int8_t& weight : counts.weights) weight = std::clamp<std::int8_t>(weight, -7, 7);
    }
    const int most = counts.highestCount();
    for (CountSet* given : {&counts.birth, &counts.survival}) {
        CountSet kept;
        for (const auto [low, high] : given->intervals()) kept.add(low, std::min(high, most));
        *given = std::move(kept);
    }
    const int empty = countLimits(counts).empty;
    if (counts.states > 2 && counts.birth.contains(empty)) counts.birth.toggle(empty);
    return Rule::largerThanLife(std::move(counts));
}

Rule asLargerThanLife(const Rule& rule, Neighbourhood shape, int range) {
    // Life's own counts, scaled up, only die or boil. Bosco's rule is the Life of larger ranges.
    const auto* counts = std::get_if<RangeCounts>(&rule.written());
    const RangeCounts from =
        counts != nullptr ? *counts : RangeCounts{CountSet::between(34, 45),
                                                  CountSet::between(34, 58),
                                                  Neighbourhood::Square,
                                                  5,
                                                  true,
                                                  rule.decays() ? rule.states() : 2};
    RangeCounts to = reshaped(from, shape, std::clamp(range, 1, infoOf(shape).maxRange));
    const double ratio = static_cast<double>(to.highestCount()) / std::max(from.highestCount(), 1);
    to.birth = scaledCounts(from.birth, ratio);
    to.survival = scaledCounts(from.survival, ratio);
    return fittedRule(std::move(to));
}

Rule withWeight(const RangeCounts& counts, Point offset, int weight) {
    const bool weighted = counts.shape == Neighbourhood::Weighted ||
                          counts.shape == Neighbourhood::Gaussian || offset == Point{} ||
                          (weight != 0 && weight != 1);
    RangeCounts edited = counts;
    if (!listsWeights(counts.shape) || (weighted && counts.shape == Neighbourhood::Custom))
        edited = reshaped(counts, weighted ? Neighbourhood::Weighted : Neighbourhood::Custom,
                          counts.range);
    const Coord range = edited.range;
    edited.weights[(offset.y + range) * (2 * range + 1) + offset.x + range] =
        static_cast<std::int8_t>(weight);
    return fittedRule(std::move(edited));
}

}  // namespace vida::life
