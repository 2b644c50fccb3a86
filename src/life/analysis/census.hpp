#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/stop.hpp"
#include "life/analysis/outcome.hpp"
#include "life/pattern.hpp"

namespace vida::life {

/// One kind of still life, oscillator or spaceship, in whatever phase and orientation.
struct CensusEntry {
    std::string apgcode;
    /// In English. Empty if it has none under this rule.
    std::string name;
    /// "still life", "period 2" or "c/4 diagonal", in the user's language.
    std::string behaviour;
    Field picture;
    /// The box of each one, in reading order.
    std::vector<Rect> places;
};

struct Census {
    /// The commonest first.
    std::vector<CensusEntry> entries;
    /// Cells that belong to no object, such as those of a part that is still changing.
    Count otherCells;

    [[nodiscard]] std::size_t objects() const;
};

/// Objects that lie close but do not affect each other, like the two blocks of a bi-block, are
/// counted apart. `period` is that of the world's outcome, or 0 if that is not known. Fails if
/// `stop` is cancelled. Under History and Super, both of these go by the live cells, and what a
/// wall disturbs is no object. `progress` is told the share of the work that is done.
Result<Census> takeCensus(const Pattern& world, std::uint64_t period, const Stop& stop = {},
                          const std::function<void(double)>& progress = {});
/// The same without the names, which take some milliseconds to work out.
Result<Census> takeUnnamedCensus(const Pattern& world, std::uint64_t period, const Stop& stop = {},
                                 const std::function<void(double)>& progress = {});

enum class ObjectKind { StillLife, Oscillator, Spaceship };
// These two read the code's prefix.
ObjectKind objectKindOf(std::string_view apgcode);
Coord periodOf(std::string_view apgcode);

/// The behaviour and the picture of an object that is known only by its code.
CensusEntry entryOf(const std::string& apgcode, const Rule& rule);

/// The code of the whole world as one object. Nothing unless it would have the same outcome alone
/// on the plane, or if it is more than about a thousand cells across.
std::optional<std::string> apgcodeOf(const Pattern& world, const Outcome& outcome);

}  // namespace vida::life
