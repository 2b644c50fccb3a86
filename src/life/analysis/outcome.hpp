#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/count.hpp"
#include "base/geometry.hpp"

namespace vida::life {

/// What becomes of a world. docs/outcomes.md defines the kinds.
struct Outcome {
    enum class Kind { Unknown, Extinct, Still, Oscillating, Moving, Settled, Growing };

    Kind kind = Kind::Unknown;
    /// Of the cells, or for Settled and Growing of the population. 1 for Extinct and Still.
    std::uint64_t period = 0;
    /// The first generation of the final behaviour, as far back as the search began.
    Count since;
    /// How far a Moving pattern goes in a period.
    Point shift;
    /// The cells that a Growing pattern gains in a period.
    std::uint64_t growth = 0;
    /// For Settled and Growing, one period of the population from `since` on.
    std::vector<std::int64_t> populations;
    /// For Settled, the generations from `since` until every object was seen to be final.
    std::uint64_t censusDelay = 0;
    /// Whether `shift` is among hexagons, where other directions are orthogonal and diagonal.
    bool hexagonal = false;

    [[nodiscard]] bool known() const { return kind != Kind::Unknown; }
    /// Growth is inferred from the population. Every other verdict is proved on the cells.
    [[nodiscard]] bool proved() const { return known() && kind != Kind::Growing; }
    /// Whether this population shows an inferred verdict to be wrong.
    [[nodiscard]] bool contradictedBy(const Count& generation, const Count& population) const;
};

/// As JSON has it: "oscillating".
std::string_view nameOf(Outcome::Kind kind);
/// "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6".
std::string speedOf(Point shift, std::uint64_t period, bool hexagonal);
/// A few words: "Oscillates with period 15".
std::string headline(const Outcome& outcome);
/// A sentence without its full stop, which also says since when.
std::string describe(const Outcome& outcome);

}  // namespace vida::life
