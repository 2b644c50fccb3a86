#include "model/ecosystem_peaks.hpp"

#include <algorithm>
#include <numeric>

namespace vida::model {

EcosystemPeaks::EcosystemPeaks(const ecosystem::State& state) {
    for (const ecosystem::Census& census : state.history)
        note(census.turn, census.population, census.totals);
    note(state);
}

void EcosystemPeaks::note(const ecosystem::State& state) {
    note(state.turn, state.cells.size(), state.totals);
}

void EcosystemPeaks::note(std::uint64_t turn, std::uint64_t cells,
                          const ecosystem::Totals& totals) {
    const std::uint64_t deaths =
        std::accumulate(totals.deaths.begin(), totals.deaths.end(), std::uint64_t{0});
    cells_ = std::max(cells_, cells);
    if (turn > turn_ && deaths > deaths_)
        deathsInATurn_ = std::max(deathsInATurn_, (deaths - deaths_) / (turn - turn_));
    turn_ = turn;
    deaths_ = deaths;
}

}  // namespace vida::model
