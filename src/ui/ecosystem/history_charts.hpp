#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "ecosystem/session/lineage_chart.hpp"
#include "ui/ecosystem/context.hpp"

namespace vida::ui {

// The charts of an ecosystem's whole run. Each fills the rest of the current window, with its
// legend.

void drawPopulationChart(const EcosystemContext& context);
void drawDeathsChart(const EcosystemContext& context);
/// A legend, and side by side the levels that the cells show and those that their alleles carry.
void drawGeneCharts(const EcosystemContext& context, ecosystem::Gene gene);

/// A Muller plot. It keeps its bands until the history grows.
class LineagesChart {
public:
    void draw(const EcosystemContext& context);

private:
    std::vector<ecosystem::LineageBand> bands_;
    /// The world and the last turn that the bands show.
    std::pair<std::uint64_t, std::uint64_t> charted_;
};

}  // namespace vida::ui
