#include "model/population_history.hpp"

namespace vida::model {

void PopulationHistory::noteRun(const core::Count& from, const core::Count& to) {
    if (from > reached_) samples_.clear();
    reached_ = to;
}

void PopulationHistory::update(const core::Engine& engine, std::uint64_t revision, bool exact) {
    constexpr double kRestPerSecondOfCounting = 30;
    const core::Count& generation = engine.generation();
    noteRun(generation, generation);
    if (revision == revision_ || !(exact || rest_.due())) return;
    const auto start = core::Clock::now();
    population_ = core::truePopulation(engine);
    revision_ = revision;
    // One slow count, such as the first, must not freeze the figure for long.
    rest_ = core::Stop::after(std::min(core::secondsSince(start) * kRestPerSecondOfCounting, 1.0));

    while (!samples_.empty() && samples_.back().generation >= generation) samples_.pop_back();
    samples_.push_back({generation, population_});
    if (samples_.size() > kMostSamples) samples_.pop_front();
}

}  // namespace vida::model
