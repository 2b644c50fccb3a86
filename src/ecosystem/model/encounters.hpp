#pragma once

#include "ecosystem/model/chance.hpp"
#include "ecosystem/model/crowds.hpp"
#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// The end of a phase on one square: the armed attack, then those who were spared eat.
void fightAndEat(State& state, const Crowds::Crowd& crowd, const Chance& chance);

/// Each cell that ate this turn shares with a neighbour, or refuses to. `crowds` is scratch.
void shareMeals(State& state, Crowds& crowds);

}  // namespace vida::ecosystem
