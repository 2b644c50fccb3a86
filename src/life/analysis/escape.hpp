#pragma once

#include <optional>
#include <vector>

#include "base/stop.hpp"
#include "life/pattern.hpp"

namespace vida::life {

/// The whole future of a world of periodic objects that never meet.
struct Escape {
    /// After this many generations every object is back in its phase.
    std::uint64_t period = 1;
    /// How far they have then all moved, if they all move alike.
    std::optional<Point> commonShift;
    /// The shortest period of the population, starting now.
    std::vector<std::int64_t> populations;
};

/// Proves that a world on the infinite plane is only periodic objects, none of which will ever
/// touch another. Nothing if that cannot be shown yet. `populationPeriod` is a guess, which sets
/// how long the objects are watched.
Result<std::optional<Escape>> proveEscape(const Pattern& world, std::uint64_t populationPeriod,
                                          const Stop& stop);

}  // namespace vida::life
