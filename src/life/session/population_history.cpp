#include "life/session/population_history.hpp"

#include <algorithm>

#include "life/true_cells.hpp"

namespace vida::life {

void PopulationHistory::noteRun(const Count& from, const Count& to) {
    if (from > reached_) samples_.clear();
    reached_ = to;
}

void PopulationHistory::update(const Engine& engine, std::uint64_t revision, bool exact) {
    constexpr double kRestPerSecondOfCounting = 30;
    const Count& generation = engine.generation();
    noteRun(generation, generation);
    if (revision == revision_ || !(exact || rest_.due())) return;
    const auto start = Clock::now();
    // In a run a GPU's count may come a frame late, so that nothing waits for it. Under B0 a count
    // means nothing without the background of its own generation.
    const bool waits = exact || samples_.empty() || engine.rule().background() != Background::Dead;
    const PopulationReading reading =
        waits ? PopulationReading{generation, truePopulation(engine)} : engine.latestPopulation();
    if (reading.generation > generation) return;
    population_ = reading.population;
    if (waits) revision_ = revision;
    // One slow count, such as the first, must not freeze the figure for long.
    rest_ = Stop::after(std::min(secondsSince(start) * kRestPerSecondOfCounting, 1.0));

    while (!samples_.empty() && samples_.back().generation >= reading.generation)
        samples_.pop_back();
    samples_.push_back({reading.generation, population_});
    if (samples_.size() > kMostSamples) samples_.pop_front();
}

}  // namespace vida::life
