#include "life/search/flights.hpp"

#include <cmath>

namespace vida::life::search {
namespace {

/// Cells further apart than this have no neighbour in common.
constexpr Coord kTouch = 2;

}  // namespace

Course Flights::Flight::courseAt(Coord now) const {
    Course course = ship->course;
    const Point glided{floorDiv(course.shift.x * (now - start), course.period),
                       floorDiv(course.shift.y * (now - start), course.period)};
    course.box = course.box.moved(corner + glided);
    // For the fraction of a cell that was rounded away.
    ++course.box.width;
    ++course.box.height;
    return course;
}

Rect Flights::Flight::tilesOnWay(Coord now, Coord until) const {
    return SmallPlane::tilesUnder(courseAt(now).box.hull(courseAt(until).box).grown(kClearance));
}

bool Flights::takeOff(const ObjectMemo::Cluster& ship, Point corner, const Rect& tiles, Coord now,
                      Coord until) {
    Flight flight{&ship, corner, now, HUGE_VAL};
    if (!plane_.empty(flight.tilesOnWay(now, until), tiles)) return false;
    const Course course = flight.courseAt(now);
    meetings_.clear();
    for (const Flight& other : flights_) {
        meetings_.push_back(static_cast<double>(now) +
                            generationsToMeeting(course, other.courseAt(now), kTouch));
        flight.meeting = std::min(flight.meeting, meetings_.back());
    }
    if (flight.meeting <= static_cast<double>(until + 1)) return false;
    for (std::size_t i = 0; i < flights_.size(); ++i)
        flights_[i].meeting = std::min(flights_[i].meeting, meetings_[i]);
    flights_.push_back(flight);
    plane_.erase(tiles);
    return true;
}

bool Flights::findWay(Flight& flight, Coord now, Coord until) const {
    // Most fly through empty space, where a way once worked out serves for long.
    constexpr Coord kFarAhead = 240;
    if (flight.wayUntil >= until && plane_.empty(flight.way)) return true;
    for (const Coord end : {until + kFarAhead, until}) {
        flight.wayUntil = end;
        flight.way = flight.tilesOnWay(now, end);
        if (plane_.empty(flight.way)) return true;
    }
    return false;
}

bool Flights::clearWays(Coord now, Coord until) {
    plane_.dropGuards();
    for (auto flight = flights_.begin(); flight != flights_.end(); ++flight) {
        if (flight->meeting > static_cast<double>(until + 1) && findWay(*flight, now, until)) {
            plane_.guard(flight->way);
            continue;
        }
        const Shape cells = shifted(flight->ship->flight->at(now - flight->start), flight->corner);
        if (!SmallPlane::kArea.contains(boxOf(cells))) return false;
        plane_.add(cells);
        flights_.erase(flight);
        return clearWays(now, until);  // It may now be in the way of another.
    }
    return true;
}

bool Flights::escaped(Coord now) const {
    if (flights_.empty()) return true;
    const Course debris{.box = plane_.usedArea()};
    return std::ranges::all_of(flights_, [&](const Flight& flight) {
        return std::isinf(flight.meeting) &&
               std::isinf(generationsToMeeting(flight.courseAt(now), debris, kTouch));
    });
}

std::int64_t Flights::population(Coord now) const {
    std::int64_t total = 0;
    for (const Flight& flight : flights_)
        total +=
            std::ssize(flight.ship->flight->phases[(now - flight.start) % flight.ship->period]);
    return total;
}

}  // namespace vida::life::search
