#pragma once

// Under History and Super the cells keep a record of the run, so a glider never comes back as it
// was, and a pattern that dies leaves a blot. Verdicts are therefore on the live cells.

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

/// What an Outcome's populations count: under History and Super the live cells, and otherwise all.
Count judgedPopulation(const Engine& engine);

}  // namespace vida::life
