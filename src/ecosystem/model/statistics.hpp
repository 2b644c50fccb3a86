#pragma once

#include <string>

#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

inline constexpr std::size_t kMaxHistory = 512;

Statistics statisticsOf(const State& state);

/// Adds the statistics to the history if a sample is due at this turn.
void recordHistory(State& state);

/// Summed afresh over every cell and square, so that it is a true check on the ledger.
std::int64_t heldEnergy(const State& state);

/// Lines of CSV, each with its newline.
std::string csvHeader();
std::string csvRow(const Statistics& statistics);

}  // namespace vida::ecosystem
