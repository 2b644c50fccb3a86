#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "life/engine.hpp"

namespace vida::show {

/// Comparing cells this many generations apart hides still lifes and the common oscillators.
inline constexpr int kLookAheadGap = 12;

/// Something worth looking at, and the cells a generation by which it moves.
struct PointOfInterest {
    glm::dvec2 place;
    glm::dvec2 drift{0, 0};
};

// These run a copy of a part of the world ahead, and leave the engine alone.

/// Where most is changing: around `near` if anything there is, else in other parts of the field.
std::optional<PointOfInterest> findAction(const life::Engine& engine, Point near);
/// A small spaceship around `near` that will fly unharmed for so many generations. Unless given,
/// that is as long as a dive and a good look take.
std::optional<PointOfInterest> findGlider(const life::Engine& engine, Point near,
                                          int generations = 216);

}  // namespace vida::show
