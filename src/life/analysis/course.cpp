#include "life/analysis/course.hpp"

#include <cmath>

namespace vida::life {

Course courseOf(const Orbit& orbit) {
    Rect box;
    for (const Shape& phase : orbit.phases) box = box.hull(boxOf(phase));
    return {box.hull(box.moved(Point{} - orbit.shift)), orbit.shift, orbit.period()};
}

Point relativeVelocity(const Course& a, const Course& b) {
    return {a.shift.x * b.period - b.shift.x * a.period,
            a.shift.y * b.period - b.shift.y * a.period};
}

double generationsToMeeting(const Course& a, const Course& b, Coord reach) {
    const Rect near = b.box.grown(reach);
    const Point velocity = relativeVelocity(a, b);
    double from = 0;
    double to = HUGE_VAL;
    // On each axis, they overlap while `a` has moved by something from `least` to `most`.
    const auto overlapWhile = [&](Coord least, Coord most, Coord speed) {
        if (speed == 0) return least <= 0 && most >= 0;
        const double one = static_cast<double>(least) / static_cast<double>(speed);
        const double other = static_cast<double>(most) / static_cast<double>(speed);
        from = std::max(from, std::min(one, other));
        to = std::min(to, std::max(one, other));
        return from <= to;
    };
    const bool meet = overlapWhile(near.x - a.box.right(), near.right() - a.box.x, velocity.x) &&
                      overlapWhile(near.y - a.box.bottom(), near.bottom() - a.box.y, velocity.y);
    return meet ? from * static_cast<double>(a.period * b.period) : HUGE_VAL;
}

}  // namespace vida::life
