#pragma once

#include <optional>
#include <vector>

#include "ecosystem/model/crowds.hpp"
#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// How a cell left the world: it died, or it divided and `firstChild` is one of its children.
struct Departure {
    /// As it was at its end.
    Cell cell;
    std::optional<Death> death;
    CellId firstChild = 0;
};

/// The end of a turn: deaths and divisions. Appends to `departures`; `crowds` is scratch.
void dieAndDivide(State& state, Crowds& crowds, std::vector<Departure>& departures);

}  // namespace vida::ecosystem
