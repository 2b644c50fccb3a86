#pragma once

#include <optional>

#include "lenia/model/world.hpp"

namespace vida::lenia {

/// How far a cell may be from the reference's after one step from the same world.
inline constexpr double kCellTolerance = 1e-5;
/// Where growth is steep or jumps, a cell may be off by as much more as this error in each of its
/// averages would make it.
inline constexpr double kAverageTolerance = 2e-6;

struct WrongCell {
    Point cell;
    int channel = 0;
    double value = 0;
    double expected = 0;
};

struct StepCheck {
    /// Over all cells.
    double largestError = 0;
    /// The first that is past the tolerance.
    std::optional<WrongCell> wrong;
};

/// Compares the cells that an engine made of a world in one step with the reference's. Lenia is
/// chaotic, so after many steps no two ways of rounding agree.
StepCheck checkStep(const World& before, const Field& after);

}  // namespace vida::lenia
