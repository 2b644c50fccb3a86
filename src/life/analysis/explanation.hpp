#pragma once

#include <string>
#include <vector>

#include "life/engine.hpp"

namespace vida::life {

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
        Point offset;
        bool alive = false;
    };

    State state = 0;
    State next = 0;
    Clause clause = Clause::NoBirth;
    std::vector<Neighbour> neighbours;
    int liveNeighbours = 0;
    /// "Overcrowding"
    std::string title;
    /// "It has 4 live neighbours. Survival takes 2 or 3, so it dies."
    std::string reason;
};

/// The cell must lie within the field.
Explanation explainCell(const Engine& engine, Point cell);

}  // namespace vida::life
