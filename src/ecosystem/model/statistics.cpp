#include "ecosystem/model/statistics.hpp"

#include <fmt/format.h>
#include <iterator>
#include <numeric>

namespace vida::ecosystem {
namespace {

/// Calls `column(value, name parts...)` for each column, so that header and rows cannot disagree.
template <class Column>
void forEachColumn(const Statistics& statistics, Column column) {
    column(statistics.turn, "turn", "");
    column(statistics.population, "population", "");
    column(statistics.food, "food", "");
    column(statistics.totals.births, "births", "");
    for (std::size_t cause = 0; cause < kDeathNames.size(); ++cause)
        column(statistics.totals.deaths[cause], "deaths_", kDeathNames[cause]);
    column(statistics.totals.initial, "energy_", "initial");
    column(statistics.totals.added, "energy_", "added");
    column(statistics.totals.spent, "energy_", "spent");
    column(statistics.food + statistics.reserves, "energy_", "held");
    column(statistics.lineages.size(), "lineages", "");
    for (const Gene gene : kGenes)
        if (gene != kStrategy) column(statistics.meanLevel(gene), kGeneNames[gene], "_mean");
    for (std::size_t strategy = 0; strategy < kStrategyNames.size(); ++strategy)
        column(statistics.expressed[kStrategy][strategy], kStrategyNames[strategy], "");
    for (const Gene gene : kGenes)
        for (int level = 0; level < levelCount(gene); ++level)
            column(statistics.alleleFrequency(gene, level), kGeneNames[gene],
                   "_allele_" + levelName(gene, level));
}

}  // namespace

double Statistics::expressedShare(Gene gene, int level) const {
    return population == 0 ? 0 : static_cast<double>(expressed[gene][level]) / population;
}

double Statistics::meanLevel(Gene gene) const {
    double sum = 0;
    for (int level = 0; level < kLevelCount; ++level) sum += 1.0 * level * expressed[gene][level];
    return population == 0 ? 0 : sum / population;
}

double Statistics::alleleFrequency(Gene gene, int level) const {
    const auto& copies = alleles[gene][level];
    return population == 0 ? 0 : (copies[0] + copies[1]) / (2.0 * population);
}

Statistics statisticsOf(const State& state) {
    Statistics statistics{.turn = state.turn,
                          .population = static_cast<std::uint32_t>(state.cells.size()),
                          .food = state.food.total(),
                          .totals = state.totals};
    std::vector<std::uint32_t> sizes(state.lineages.size());
    for (const Cell& cell : state.cells) {
        statistics.reserves += cell.energy;
        ++sizes[cell.lineage];
        for (const Gene gene : kGenes) {
            ++statistics.expressed[gene][cell.traits[gene]];
            for (const Allele allele : cell.genome[gene])
                ++statistics.alleles[gene][allele.level][allele.dominant ? 1 : 0];
        }
    }
    for (std::uint32_t lineage = 0; lineage < sizes.size(); ++lineage)
        if (sizes[lineage] > 0) statistics.lineages.push_back({lineage, sizes[lineage]});
    return statistics;
}

void recordHistory(State& state) {
    if (state.turn % state.historyStep != 0) return;
    state.history.push_back(statisticsOf(state));
    if (state.history.size() <= kMaxHistory) return;
    state.historyStep *= 2;
    std::erase_if(state.history, [&](const Statistics& statistics) {
        return statistics.turn % state.historyStep != 0;
    });
}

std::int64_t heldEnergy(const State& state) {
    const auto food = state.food.amounts();
    std::int64_t held = std::accumulate(food.begin(), food.end(), std::int64_t{0});
    for (const Cell& cell : state.cells) held += cell.energy;
    return held;
}

std::string csvHeader() {
    std::string line;
    forEachColumn(Statistics{}, [&](auto, std::string_view first, std::string_view second) {
        line.append(first).append(second).push_back(',');
    });
    line.back() = '\n';
    return line;
}

std::string csvRow(const Statistics& statistics) {
    std::string line;
    forEachColumn(statistics, [&](auto value, std::string_view, std::string_view) {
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
