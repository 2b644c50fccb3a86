// The suite for HROT's neighbourhoods. The engines' cells are compared, so it also checks a GPU.
#include "base/random.hpp"
#include "cli/bench/bench.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::cli {
namespace {

/// Cells live where fewer than half are alive. That keeps the whole field busy, so that nothing is
/// skipped.
life::Rule busyRule(life::Neighbourhood shape, int range) {
    life::RangeCounts counts{.shape = shape, .range = range};
    if (life::listsWeights(shape)) {
        Random random{1};
        const int cells = (2 * range + 1) * (2 * range + 1);
        const int heaviest = shape == life::Neighbourhood::Weighted ? 7 : 1;
        for (int cell = 0; cell < cells; ++cell)
            counts.weights.push_back(
                static_cast<std::int8_t>(cell == cells / 2 ? 0 : random.between(0, heaviest)));
    }
    counts.birth = counts.survival = life::CountSet::between(1, counts.highestCount() / 2);
    return life::Rule::largerThanLife(counts);
}

}  // namespace

Status benchNeighbourhoods(Bench& bench) {
    constexpr int kRange = 5;
    std::vector<Task> tasks;
    for (const life::NeighbourhoodInfo& info : life::neighbourhoods()) {
        Task& task = tasks.emplace_back(
            soupTask(toString(busyRule(info.shape, kRange)), {2048, 2048}, 4, {"simd", "compute"}));
        task.name = fmt::format("{} of range {} on a 2048x2048 torus, 50% soup, 4 generations",
                                info.name, kRange);
    }
    return timeTasks(bench, tasks);
}

}  // namespace vida::cli
