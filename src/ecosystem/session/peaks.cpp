#include "ecosystem/session/peaks.hpp"

#include <algorithm>
#include <numeric>

namespace vida::ecosystem {

EcosystemPeaks::EcosystemPeaks(const State& state) {
    for (const Statistics& statistics : state.history)
        note(statistics.turn, statistics.population, statistics.totals);
    note(state);
}

void EcosystemPeaks::note(const State& state) {
    note(state.turn, state.cells.size(), state.totals);
}

void EcosystemPeaks::note(std::uint64_t turn, std::uint64_t cells, const Totals& totals) {
    const std::uint64_t deaths =
        std::accumulate(totals.deaths.begin(), totals.deaths.end(), std::uint64_t{0});
    cells_ = std::max(cells_, cells);
    if (turn > turn_ && deaths > deaths_)
        deathsInATurn_ = std::max(deathsInATurn_, (deaths - deaths_) / (turn - turn_));
    turn_ = turn;
    deaths_ = deaths;
}

}  // namespace vida::ecosystem
