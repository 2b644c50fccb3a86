#include "weasel/model/trials.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "weasel/model/lineage.hpp"
#include "weasel/model/wording.hpp"

namespace vida::weasel {

Status checkTrials(std::int64_t trials) {
    if (trials >= 1 && trials <= kMaxTrials) return {};
    return fail("the number of trials is {}: give from 1 to {}", trials, grouped(kMaxTrials));
}

void Tally::add(double value) {
    const double surprise = value - mean_;
    mean_ += surprise / static_cast<double>(++count_);
    squares_ += surprise * (value - mean_);
}

std::optional<double> Tally::mean() const {
    if (count_ == 0) return std::nullopt;
    return mean_;
}

std::optional<double> Tally::deviation() const {
    if (count_ < 2) return std::nullopt;
    return std::sqrt(squares_ / static_cast<double>(count_ - 1));
}

std::optional<std::vector<Trial>> runTrials(const SharedExperiment& experiment, std::size_t count,
                                            std::uint64_t limit, ThreadPool& pool, const Stop& stop,
                                            const std::function<void(std::size_t)>& progress) {
    std::vector<Trial> trials(count);
    std::vector<std::uint8_t> ended(count);
    std::atomic<std::size_t> done = 0;
    pool.forEach(count, [&](std::size_t index, unsigned thread) {
        if (stop.due()) return;
        Race race{experiment, index};
        if (!race.run(limit, stop)) return;
        trials[index] = {race.selected.generation(), race.selected.reached(),
                         race.selected.current().fitness, race.unselected.current().fitness};
        ended[index] = 1;
        const std::size_t finished = ++done;
        if (progress && thread == 0) progress(finished);
    });
    trials.resize(std::ranges::find(ended, 0) - ended.begin());
    if (trials.empty()) return std::nullopt;
    return trials;
}

TrialSummary summarise(const std::vector<Trial>& trials) {
    TrialSummary summary;
    for (const Trial& trial : trials) {
        if (trial.reached) summary.generations.add(static_cast<double>(trial.generations));
        summary.unselectedFitness.add(trial.unselectedFitness);
    }
    return summary;
}

}  // namespace vida::weasel
