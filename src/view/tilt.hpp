#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace vida::view {

/// The perspective of the depth view. Places are counted from the point that the camera looks at,
/// in pixels as large as they are there: x and y as on the flat picture, and z down from the plane
/// of the cells. Pixels are counted from the middle of the picture.
struct Tilt {
    /// In degrees.
    static constexpr double kUsualAngle = 55;
    static constexpr double kUsualOrbit = 30;
    static constexpr double kSteepestAngle = 72;
    /// Fog hides whatever is this many times as far from the eye as the point looked at.
    static constexpr double kSight = 2.3;

    /// From straight above.
    double angle = 0;
    /// How far the field is turned clockwise.
    double orbit = 0;
    /// How far away the eye is, or 0 for a flat picture.
    double distance = 0;
    /// From the point looked at to the middle of a picture that is only a part of the whole.
    glm::dvec2 crop{0, 0};

    [[nodiscard]] glm::dvec3 eye() const;
    /// From the eye through a pixel. Its length is right for the point looked at.
    [[nodiscard]] glm::dvec3 ray(glm::dvec2 pixel) const;
    /// Where that ray is `depth` below the cells, or where it ends in the fog.
    [[nodiscard]] glm::dvec2 placeAt(glm::dvec2 pixel, double depth = 0) const;
    [[nodiscard]] glm::dvec2 pixelOf(glm::dvec3 place) const;

    /// These two convert short distances in the plane, near the point looked at.
    [[nodiscard]] glm::dvec2 foreshortened(glm::dvec2 way) const;
    [[nodiscard]] glm::dvec2 unforeshortened(glm::dvec2 pixels) const;

    friend bool operator==(const Tilt&, const Tilt&) = default;
};

}  // namespace vida::view
