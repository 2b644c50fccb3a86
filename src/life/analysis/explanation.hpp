#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/engine.hpp"
#include "life/rules/tables/state_table.hpp"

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
        Decay,
        /// Under History and Super: it is a wall, or is killed or erased by one.
        Wall,
        /// A table or a tree decides.
        Lookup
    };
    struct Neighbour {
        Point offset;
        bool alive = false;
    };

    Rule rule;
    State state = 0;
    State next = 0;
    Clause clause = Clause::NoBirth;
    std::vector<Neighbour> neighbours;
    int liveNeighbours = 0;
    /// Under a table, the row that fires.
    std::optional<RowMatch> match;
    /// "Overcrowding"
    std::string title;
    /// "It has 4 live neighbours. Survival takes 2 or 3, so it dies."
    std::string reason;
};

/// The cell must lie within the field.
Explanation explainCell(const Engine& engine, Point cell);

/// "2 or 3", "3, 4 or 6 to 8".
std::string inWords(const CountSet& counts);

}  // namespace vida::life
