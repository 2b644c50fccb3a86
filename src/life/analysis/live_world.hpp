#pragma once

// Under History and Super the cells keep a record of the run, so a glider never comes back as it
// was, and a pattern that dies leaves a blot. Verdicts are therefore on the live cells.

#include "life/analysis/shape.hpp"
#include "life/engine.hpp"

namespace vida::life {

/// The live cells under the rule of two states. A world without marks is returned as it is.
Pattern liveCellsOf(const Pattern& world);

struct LiveWorld {
    Pattern pattern;
    /// How many of its cells are walls.
    Count walls;
};

/// For History or Super: a world whose live cells have the same future, and which keeps no record.
/// That is `liveCellsOf`, unless there are walls. They stay, under a rule made for them.
Result<LiveWorld> withoutRecord(const Pattern& world);

/// The walls of a History or Super world. Any other world has none.
class Walls {
public:
    static Result<Walls> of(const Pattern& world);

    /// Whether an object at this place would not go through the period that it has alone: a wall
    /// kills a live cell that sees it, and nothing is born on one.
    [[nodiscard]] bool disturb(const Orbit& orbit, Point place) const;

private:
    [[nodiscard]] bool isAt(Point cell) const;
    [[nodiscard]] bool seenFrom(Point cell) const;

    Cells cells_;
    Topology topology_;
    Block neighbours_ = 0;
};

/// What an Outcome's populations count: under History and Super the live cells, and otherwise all.
Count judgedPopulation(const Engine& engine);

}  // namespace vida::life
