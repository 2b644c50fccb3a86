#pragma once

#include <string>
#include <vector>

#include "core/engine.hpp"

namespace vida::analysis {

/// Why one cell will be what it will be in the next generation. States are the true ones, also
/// under a rule whose background is alive.
struct Explanation {
    enum class Clause {
        Birth,
        NoBirth,
        Survival,
        Loneliness,
        Overcrowding,
        /// Neither too few nor too many: a gap among the counts, or the wrong arrangement.
        NoSurvival,
        Decay
    };
    struct Neighbour {
        core::Point offset;
        bool alive = false;
    };

    core::State state = 0;
    core::State next = 0;
    Clause clause = Clause::NoBirth;
    std::vector<Neighbour> neighbours;
    int liveNeighbours = 0;
    /// "Overcrowding"
    std::string title;
    /// "It has 4 live neighbours. Survival takes 2 or 3, so it dies."
    std::string reason;
};

/// The cell must lie within the field.
Explanation explainCell(const core::Engine& engine, core::Point cell);

}  // namespace vida::analysis
