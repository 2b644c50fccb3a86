#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/outcome.hpp"
#include "core/pattern.hpp"
#include "core/stop.hpp"

namespace vida::analysis {

/// One kind of still life, oscillator or spaceship, in whatever phase and orientation.
struct CensusEntry {
    std::string apgcode;
    /// Empty if it has none under this rule.
    std::string name;
    /// "still life", "period 2" or "c/4 diagonal".
    std::string behaviour;
    core::Field picture;
    /// The box of each one, in reading order.
    std::vector<core::Rect> places;
};

struct Census {
    /// The commonest first.
    std::vector<CensusEntry> entries;
    /// Cells that belong to no object, such as those of a part that is still changing.
    core::Count otherCells;

    [[nodiscard]] std::size_t objects() const;
};

/// Objects that lie close but do not affect each other, like the two blocks of a bi-block, are
/// counted apart. `period` is that of the world's outcome, or 0 if that is not known. Fails if
/// `stop` is cancelled.
Result<Census> takeCensus(const core::Pattern& world, std::uint64_t period,
                          const core::Stop& stop = {});

/// The code of the whole world as one object. Nothing unless it would have the same outcome alone
/// on the plane, or if it is more than about a thousand cells across.
std::optional<std::string> apgcodeOf(const core::Pattern& world, const Outcome& outcome);

}  // namespace vida::analysis
