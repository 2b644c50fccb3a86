#include "view/tilt.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace vida::view {
namespace {

/// The picture's own directions, as places.
struct Bearings {
    glm::dvec3 right;
    glm::dvec3 down;
    glm::dvec3 ahead;
};

Bearings bearingsOf(const Tilt& tilt) {
    const double orbit = glm::radians(tilt.orbit);
    const double angle = glm::radians(tilt.angle);
    const glm::dvec2 nearer{std::sin(orbit), std::cos(orbit)};
    return {{nearer.y, -nearer.x, 0},
            {nearer * std::cos(angle), std::sin(angle)},
            {-nearer * std::sin(angle), std::cos(angle)}};
}

}  // namespace

glm::dvec3 Tilt::eye() const {
    return -distance * bearingsOf(*this).ahead;
}

glm::dvec3 Tilt::ray(glm::dvec2 pixel) const {
    const auto [right, down, ahead] = bearingsOf(*this);
    return distance * ahead + (pixel.x + crop.x) * right + (pixel.y + crop.y) * down;
}

glm::dvec2 Tilt::placeAt(glm::dvec2 pixel, double depth) const {
    const glm::dvec3 start = eye();
    const glm::dvec3 way = ray(pixel);
    const double drop = depth - start.z;
    return start + way * (drop / std::max(way.z, drop / kSight));
}

glm::dvec2 Tilt::pixelOf(glm::dvec3 place) const {
    const auto [right, down, ahead] = bearingsOf(*this);
    // What lies behind the eye lands far outside the picture, on its own side.
    const double away = std::max(1 + glm::dot(place, ahead) / distance, 0.02);
    return glm::dvec2{glm::dot(place, right), glm::dot(place, down)} / away - crop;
}

glm::dvec2 Tilt::foreshortened(glm::dvec2 way) const {
    const Bearings bearings = bearingsOf(*this);
    return {glm::dot(way, glm::dvec2{bearings.right}), glm::dot(way, glm::dvec2{bearings.down})};
}

glm::dvec2 Tilt::unforeshortened(glm::dvec2 pixels) const {
    const Bearings bearings = bearingsOf(*this);
    const glm::dvec2 down{bearings.down};
    return pixels.x * glm::dvec2{bearings.right} + pixels.y * down / glm::dot(down, down);
}

}  // namespace vida::view
