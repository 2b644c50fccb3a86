#pragma once

// What would become of a stamp, found by running the world with it and without it.

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "life/analysis/outcome.hpp"
#include "life/session/clip.hpp"

namespace vida::life {

struct ForecastQuery {
    Rule rule;
    Topology topology;
    Count generation;
    /// The world's cells without the stamp and with it, and the stamp's alone.
    Cells without;
    Cells with;
    Cells alone;
    /// If not 0, the cells are only a part of the world: enough to know for this many generations
    /// what the stamp changes, but not the world's outcome.
    Coord reach = 0;
    /// For finding the outcome. The rest takes about as long again at most.
    double seconds = 1;
};

struct Forecast {
    enum class Effect {
        /// There are no other cells.
        Alone,
        /// It ends as it would alone, and so does the rest.
        Apart,
        /// It survives, and all that is missing is the spaceships that a gun keeps sending.
        EatsStream,
        /// It survives, and leaves nothing new.
        Eats,
        /// The same, but only because it is pasted over what is gone.
        Replaces,
        /// It survives, and spaceships come out in place of those that went in.
        Deflects,
        Survives,
        /// The world ends as it would have without it.
        Vanishes,
        /// It leaves nothing, and takes something with it.
        Annihilates,
        StopsGrowth,
        Reacts
    };
    struct Objects {
        std::string name;
        std::size_t count = 0;
    };

    Effect effect = Effect::Alone;
    /// The generation of the query. The next three count from it.
    Count from;
    /// When the stamp first makes a difference to other cells, or they to it, if that was seen.
    std::optional<Coord> contact;
    /// When the outcome begins, if one is known.
    Coord settles = 0;
    /// The generation that the ghosts show.
    Coord horizon = 0;
    /// Of the whole world with the stamp.
    Outcome outcome;
    /// What is there at the horizon only with the stamp, and only without it. The lists are empty
    /// unless they account for every cell, and would be the same at any later time.
    std::vector<Objects> leaves;
    std::vector<Objects> removes;
    PlacedSketch gained;
    PlacedSketch lost;
    /// Every cell near the stamp that it brings to life on the way.
    PlacedSketch trail;
};

/// For any thread. Fails if it is cancelled.
Result<Forecast> foresee(const ForecastQuery& query, const std::atomic<bool>* cancel = nullptr);

/// "eats the stream; period 30".
std::string verdictOf(const Forecast& forecast);
/// Whole sentences that say more.
std::vector<std::string> detailsOf(const Forecast& forecast);

}  // namespace vida::life
