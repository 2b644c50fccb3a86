#include "life/analysis/escape.hpp"

#include <cmath>
#include <numeric>

#include "life/analysis/anchor.hpp"
#include "life/analysis/clusters.hpp"
#include "life/analysis/course.hpp"
#include "life/analysis/loose_sparks.hpp"
#include "life/analysis/rhythm.hpp"

namespace vida::life {
namespace {

constexpr Coord kLongestJointPeriod = 1 << 20;

/// The clusters were seen to keep apart for `watched` generations. That settles it for debris, and
/// for ships that fly together and went through all their phases in that time.
bool shipsEscape(const std::vector<Course>& ships, const std::vector<Course>& debris, Coord reach,
                 Coord watched) {
    Course allDebris;
    for (const Course& each : debris) allDebris.box = allDebris.box.hull(each.box);
    for (auto ship = ships.begin(); ship != ships.end(); ++ship) {
        const auto inTheWay = [&](const Course& other) {
            const bool together = relativeVelocity(*ship, other) == Point{} &&
                                  std::lcm(ship->period, other.period) <= watched;
            return !together && std::isfinite(generationsToMeeting(*ship, other, reach));
        };
        if (std::any_of(ships.begin(), ship, inTheWay) ||
            (inTheWay(allDebris) && std::ranges::any_of(debris, inTheWay)))
            return false;
    }
    return true;
}

/// `byPeriod` holds, for each period, the populations of all the objects that have it.
std::vector<std::int64_t> jointPopulations(
    const std::map<Coord, std::vector<std::int64_t>>& byPeriod, Coord jointPeriod) {
    std::vector<std::int64_t> series(2 * jointPeriod + 1);
    for (const auto& [period, populations] : byPeriod)
        for (Coord i = 0; i < std::ssize(series); ++i) series[i] += populations[i % period];
    series.resize(findRhythm(series, 2, series.size() - 1)->period);
    return series;
}

}  // namespace

Result<std::optional<Escape>> proveEscape(const Pattern& world, std::uint64_t populationPeriod,
                                          const Stop& stop) {
    const Coord watched = generationsToWatch(populationPeriod);
    VIDA_TRY(Clusters clusters, findClusters(world, watched, stop));
    ShapeRunner runner{world.rule.value_or(Rule{})};
    joinLooseSparks(clusters, runner, world.generation.isOdd(), watched);
    std::vector<Course> ships;
    std::vector<Course> debris;
    std::map<Coord, std::vector<std::int64_t>> populations;
    // Even where the two rules in turn are the same, the background differs.
    Coord period = alternates(world.rule.value_or(Rule{})) ? 2 : 1;
    Count accounted;
    for (const auto& [shape, places] : clusters) {
        const auto orbit = runner.trace(shape, world.generation.isOdd(), watched);
        if (!orbit) return std::nullopt;
        period = std::lcm(period, orbit->period());
        if (period > kLongestJointPeriod) return std::nullopt;
        accounted += shape.size() * places.size();
        std::vector<std::int64_t>& sums = populations[orbit->period()];
        sums.resize(orbit->period());
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += std::ssize(orbit->phases[i]) * std::ssize(places);
        const Course course = courseOf(*orbit);
        for (const Point place : places)
            (course.shift == Point{} ? debris : ships)
                .push_back({course.box.moved(place), course.shift, course.period});
    }
    if (accounted != populationOf(world.content) ||
        !shipsEscape(ships, debris, Coord{2} * runner.range(), watched))
        return std::nullopt;

    Escape escape{.period = static_cast<std::uint64_t>(period),
                  .populations = jointPopulations(populations, period)};
    const Course lead = debris.empty() && !ships.empty() ? ships[0] : Course{};
    if (std::ranges::all_of(
            ships, [&](const Course& ship) { return relativeVelocity(ship, lead) == Point{}; }))
        escape.commonShift = {lead.shift.x * (period / lead.period),
                              lead.shift.y * (period / lead.period)};
    return escape;
}

}  // namespace vida::life
