#pragma once

#include "life/analysis/shape.hpp"

namespace vida::life {

/// A box that holds an object in every generation, if it glides evenly at the object's velocity.
struct Course {
    Rect box;
    Point shift;
    Coord period = 1;
};

Course courseOf(const Orbit& orbit);

/// Of `a` as `b` sees it, in cells for each product of their periods.
Point relativeVelocity(const Course& a, const Course& b);

/// How long it is until the boxes are within `reach` of each other. Infinite if they never are.
double generationsToMeeting(const Course& a, const Course& b, Coord reach);

}  // namespace vida::life
