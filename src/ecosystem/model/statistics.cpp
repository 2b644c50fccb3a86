#include "ecosystem/model/statistics.hpp"

#include <fmt/format.h>
#include <iterator>
#include <numeric>

namespace vida::ecosystem {
namespace {

/// Calls `column(value, name parts...)` for each column, so that header and rows cannot disagree.
template <class Column>
void forEachColumn(const Census& census, Column column) {
    column(census.turn, "turn", "");
    column(census.population, "population", "");
    column(census.food, "food", "");
    column(census.totals.births, "births", "");
    for (std::size_t cause = 0; cause < kDeathNames.size(); ++cause)
        column(census.totals.deaths[cause], "deaths_", kDeathNames[cause]);
    column(census.totals.initial, "energy_", "initial");
    column(census.totals.added, "energy_", "added");
    column(census.totals.spent, "energy_", "spent");
    column(census.food + census.reserves, "energy_", "held");
    column(census.lineages.size(), "lineages", "");
    for (const Gene gene : kGenes)
        if (gene != kStrategy) column(census.meanLevel(gene), kGeneNames[gene], "_mean");
    for (std::size_t strategy = 0; strategy < kStrategyNames.size(); ++strategy)
        column(census.expressed[kStrategy][strategy], kStrategyNames[strategy], "");
    for (const Gene gene : kGenes)
        for (int level = 0; level < levelCount(gene); ++level)
            column(census.alleleFrequency(gene, level), kGeneNames[gene],
                   "_allele_" + levelName(gene, level));
}

}  // namespace

double Census::expressedShare(Gene gene, int level) const {
    return population == 0 ? 0 : static_cast<double>(expressed[gene][level]) / population;
}

double Census::meanLevel(Gene gene) const {
    double sum = 0;
    for (int level = 0; level < kLevelCount; ++level) sum += 1.0 * level * expressed[gene][level];
    return population == 0 ? 0 : sum / population;
}

double Census::alleleFrequency(Gene gene, int level) const {
    const auto& copies = alleles[gene][level];
    return population == 0 ? 0 : (copies[0] + copies[1]) / (2.0 * population);
}

Census takeCensus(const State& state) {
    Census census{.turn = state.turn,
                  .population = static_cast<std::uint32_t>(state.cells.size()),
                  .food = state.food.total(),
                  .totals = state.totals};
    std::vector<std::uint32_t> sizes(state.lineages.size());
    for (const Cell& cell : state.cells) {
        census.reserves += cell.energy;
        ++sizes[cell.lineage];
        for (const Gene gene : kGenes) {
            ++census.expressed[gene][cell.traits[gene]];
            for (const Allele allele : cell.genome[gene])
                ++census.alleles[gene][allele.level][allele.dominant ? 1 : 0];
        }
    }
    for (std::uint32_t lineage = 0; lineage < sizes.size(); ++lineage)
        if (sizes[lineage] > 0) census.lineages.push_back({lineage, sizes[lineage]});
    return census;
}

void recordHistory(State& state) {
    if (state.turn % state.historyStep != 0) return;
    state.history.push_back(takeCensus(state));
    if (state.history.size() <= kMaxHistory) return;
    state.historyStep *= 2;
    std::erase_if(state.history,
                  [&](const Census& census) { return census.turn % state.historyStep != 0; });
}

std::int64_t heldEnergy(const State& state) {
    const auto food = state.food.amounts();
    std::int64_t held = std::accumulate(food.begin(), food.end(), std::int64_t{0});
    for (const Cell& cell : state.cells) held += cell.energy;
    return held;
}

std::string csvHeader() {
    std::string line;
    forEachColumn(Census{}, [&](auto, std::string_view first, std::string_view second) {
        line.append(first).append(second).push_back(',');
    });
    line.back() = '\n';
    return line;
}

std::string csvRow(const Census& census) {
    std::string line;
    forEachColumn(census, [&](auto value, std::string_view, std::string_view) {
        if constexpr (std::is_floating_point_v<decltype(value)>) {
            fmt::format_to(std::back_inserter(line), "{:.5g},", value);
        } else {
            fmt::format_to(std::back_inserter(line), "{},", value);
        }
    });
    line.back() = '\n';
    return line;
}

}  // namespace vida::ecosystem
