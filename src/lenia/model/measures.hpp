#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "lenia/model/world.hpp"

// Places are in cells from the field's corner, so the middle of the first cell is (0.5, 0.5).
namespace vida::lenia {

/// The sum of the cells of every channel.
double massOf(const Field& field);
/// The smallest rectangle round all matter. On a torus it may cross the right and bottom edges.
Rect extentOf(const World& world);
/// The centre of mass, taken within the extent; nothing for an empty world.
std::optional<glm::dvec2> centreOf(const World& world);

/// The same place within the field.
glm::dvec2 wrapped(const World& world, glm::dvec2 place);
/// The shortest way from one place to another, which on a torus may cross an edge.
glm::dvec2 wayBetween(const World& world, glm::dvec2 from, glm::dvec2 to);

/// The cell with matter that is nearest to a place.
std::optional<glm::dvec2> nearestMatter(const World& world, glm::dvec2 place);
/// The centre of the creature at a place, or nothing if no matter is near. It is not wrapped, so
/// that following a creature from call to call gives a path with no jumps.
std::optional<glm::dvec2> creatureCentre(const World& world, glm::dvec2 place);
/// The cells of a region as a field of their own.
Field cutOut(const World& world, const Rect& region);
/// The matter that is joined to that nearest to a place, up to some radii away. It has no size if
/// the world is empty.
Field creatureAt(const World& world, glm::dvec2 place);

}  // namespace vida::lenia
