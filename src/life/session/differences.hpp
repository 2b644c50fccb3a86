#pragma once

#include <cstdint>

#include "life/session/clip.hpp"

namespace vida::life {

/// How the cells of one world, "here", differ from those of another, "there".
struct Differences {
    /// Cells that only one of them has, and cells that both have in unlike states.
    std::uint64_t onlyHere = 0;
    std::uint64_t onlyThere = 0;
    std::uint64_t unlike = 0;
    /// How far the other's cells were moved first.
    Point shift;
    /// Round all the differences.
    Rect box;
    /// Whether the sketches hold every difference, and not only those in view.
    bool whole = true;
    PlacedSketch onlyHereSketch;
    PlacedSketch onlyThereSketch;
    PlacedSketch unlikeSketch;
};

/// With `linesUp`, the other pattern is first moved to where it differs least, of the places at
/// which some of its objects lie on their like.
Result<Differences> differencesBetween(const Engine& here, const Engine& there, const Rect& inView,
                                       bool linesUp);

}  // namespace vida::life
