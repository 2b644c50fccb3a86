#pragma once

#include <optional>
#include <span>

#include "base/random.hpp"
#include "show/interest.hpp"
#include "show/repertoire.hpp"

namespace vida::show {

/// Where the camera goes next, and what it sees on the way.
struct CameraChoice {
    Viewpoint viewpoint;
    /// Of the dullest glimpse on the way: see Interest.
    double weakest = 0;
    double score = 0;
};

/// What one shot should do, if the cells allow.
struct CameraWish {
    /// From 0, the act's closest view, to 1, its widest.
    double width = 0;
    /// For each glimpse, a place that has to be well inside the picture. Empty if there is none.
    std::span<const glm::dvec2> marked;
};

/// Tries many views of an act's field, and picks the one with most to see. With `from`, the
/// glimpses are evenly spaced over a move from there, and the last is at its end.
CameraChoice chooseCamera(const Act& act, const std::optional<Viewpoint>& from,
                          std::span<const Glimpse> glimpses, const CameraWish& wish,
                          Random& random);

}  // namespace vida::show
