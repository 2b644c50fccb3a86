#pragma once

#include "life/analysis/outcome.hpp"
#include "life/analysis/trail.hpp"

namespace vida::life {

// Each of these is given a behaviour that holds from `age` on. It finds the generation in which
// that began, leaves the engine there, and returns the outcome.

/// The cells come back every `period` generations, displaced by `shift`.
Result<Outcome> dateCycle(Trail& trail, Trail::Age age, Trail::Age period, Point shift);

/// One period of the population, which is `growth` higher each time round.
struct Beat {
    Trail::Age age = 0;
    std::vector<std::int64_t> populations;
    std::int64_t growth = 0;

    [[nodiscard]] Trail::Age period() const { return std::ssize(populations); }
    [[nodiscard]] std::int64_t populationAt(Trail::Age when) const;
};

Result<Outcome> dateBeat(Trail& trail, const Beat& beat);

}  // namespace vida::life
