#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

#include "lenia/model/world.hpp"

// Ways to put cells into a world. Places are in cells from the field's corner. What crosses an edge
// comes round a torus, and is cut off by a wall.
namespace vida::lenia {

inline constexpr int kAllChannels = -1;

/// A round brush with a soft rim, moved along a line.
struct Stroke {
    glm::dvec2 from{0};
    glm::dvec2 to{0};
    double radius = 8;
    /// What the cells under it become; 0 erases.
    double value = 1;
    /// Paints noise from 0 to `value`, from which more comes to life than from a flat patch.
    bool noisy = false;
    int channel = kAllChannels;
};

/// Refuses a place that is not a number, or is far outside any world.
Status checkPlace(glm::dvec2 place);
Status paint(World& world, const Stroke& stroke);

/// Cells turned clockwise about their middle and enlarged, with linear interpolation.
Field transformed(const Field& cells, double degrees, double scale = 1);
/// Adds cells with their middle at a place. Where they overlap others, the higher value stays.
void stamp(World& world, const Field& cells, glm::dvec2 place);
/// The same middle in another size, and with channels dropped or left empty.
Field refitted(const Field& field, Size size, int channels);

/// A smooth random lump of about a creature's size, of which a few grow into one.
Field randomLump(const Rule& rule, std::uint64_t seed);
/// Replaces the cells with scattered lumps, or for SmoothLife with filled squares.
void fillRandomly(World& world, std::uint64_t seed);
/// Replaces every cell with noise from 0 to `highest`.
void fillWithNoise(World& world, std::uint64_t seed, double highest);

/// The creature in the middle, or several of it spread out and heading different ways, or a random
/// filling if it has no cells. Fails if they do not fit.
Result<World> worldOf(const Creature& creature, Size size, int count = 1, std::uint64_t seed = 1);
/// With its radius and its cells enlarged alike.
Result<Creature> enlarged(Creature creature, double scale);

}  // namespace vida::lenia
