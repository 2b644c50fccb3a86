#include "life/analysis/census.hpp"

#include "base/text.hpp"
#include "life/analysis/clusters.hpp"
#include "life/analysis/live_world.hpp"
#include "life/analysis/loose_sparks.hpp"
#include "life/analysis/object_names.hpp"
#include "life/analysis/separation.hpp"
#include "life/formats/apgcode.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

/// A longer period is that of something flying round a torus, not of any one object.
constexpr std::uint64_t kLongestObjectPeriod = 1024;

Coord censusGenerations(std::uint64_t period, const Count& population) {
    constexpr std::uint64_t kSmallPopulation = 20'000;
    if (period == 0 || period > kLongestObjectPeriod)
        period = population <= kSmallPopulation ? 64 : 1;
    return generationsToWatch(period);
}

std::string behaviourOf(const Orbit& orbit, const Rule& rule) {
    if (orbit.shift != Point{})
        return speedOf(orbit.shift, orbit.phases.size(), tilingOf(rule) == Tiling::Hexagons);
    return orbit.period() == 1 ? tr("still life") : tr("period {}", orbit.period());
}

Result<Census> countObjectsAmong(const Walls& walls, const Pattern& world, std::uint64_t period,
                                 const Stop& stop, const std::function<void(double)>& progress) {
    const Rule rule = world.rule.value_or(Rule{});
    Census census{.otherCells = populationOf(world.content)};
    if (rule.fillsEmptySpace()) return census;  // Nothing can stand alone on such a plane.
    const Coord watched = censusGenerations(period, census.otherCells);
    constexpr double kShareOfClusters = 0.8;
    const auto tell = [&](double share) {
        if (progress) progress(share);
    };
    VIDA_TRY(Clusters clusters, findClusters(world, watched, stop, [&](double share) {
                 tell(kShareOfClusters * share);
             }));
    double done = kShareOfClusters;

    ShapeRunner runner{rule};
    joinLooseSparks(clusters, runner, world.generation.isOdd(), watched);
    std::map<std::string, CensusEntry> kinds;
    for (const auto& [shape, places] : clusters) {
        if (stop.cancelled()) return fail("interrupted");
        tell(done += (1 - kShareOfClusters) / static_cast<double>(clusters.size()));
        for (const Orbit& orbit : separate(runner, shape, world.generation.isOdd(), watched)) {
            std::vector<Point> clear = places;
            std::erase_if(clear, [&](Point place) { return walls.disturb(orbit, place); });
            if (clear.empty()) continue;
            CanonicalForm form = canonicalForm(orbit, rule);
            CensusEntry& entry = kinds[form.apgcode];
            if (entry.places.empty())
                entry = {form.apgcode, "", behaviourOf(orbit, rule), std::move(form.picture)};
            const Rect box = boxOf(orbit.phases[0]);
            for (const Point place : clear) entry.places.push_back(box.moved(place));
            census.otherCells -= orbit.phases[0].size() * clear.size();
        }
    }

    for (auto& [code, entry] : kinds) {
        std::ranges::sort(entry.places, {}, &Rect::corner);
        census.entries.push_back(std::move(entry));
    }
    std::ranges::stable_sort(census.entries, std::greater{},
                             [](const CensusEntry& entry) { return entry.places.size(); });
    return census;
}

std::optional<std::string> apgcodeAmong(const Walls& walls, const Pattern& world,
                                        const Outcome& outcome) {
    using Kind = Outcome::Kind;
    const Rule rule = world.rule.value_or(Rule{});
    if (rule.fillsEmptySpace()) return std::nullopt;
    constexpr std::uint64_t kMostCellGenerations = 1 << 22;
    if ((outcome.kind != Kind::Still && outcome.kind != Kind::Oscillating &&
         outcome.kind != Kind::Moving) ||
        populationOf(world.content) * outcome.period > kMostCellGenerations)
        return std::nullopt;
    const auto period = static_cast<Coord>(outcome.period);
    const auto cells = toCells(world.content);
    if (!cells) return std::nullopt;
    Shape shape = shapeOf(*cells);
    Point place;
    if (tilingOf(rule) == Tiling::Triangles && isUpsideDown({}, world.topology))
        shape = shifted(std::move(shape), {1, 0});
    // One object that lies across an edge has to be joined up first.
    if (world.topology.edges != Edges::Infinite)
        if (const auto clusters = findClusters(world, 1, {}); clusters && !clusters->empty())
            if (const auto& [joined, places] = *clusters->begin(); joined.size() == shape.size()) {
                shape = joined;
                place = places.front();
            }
    const auto orbit = ShapeRunner{rule}.trace(shape, world.generation.isOdd(), period);
    if (!orbit || orbit->period() != period || walls.disturb(*orbit, place)) return std::nullopt;
    return canonicalForm(*orbit, rule).apgcode;
}

}  // namespace

std::size_t Census::objects() const {
    std::size_t total = 0;
    for (const CensusEntry& entry : entries) total += entry.places.size();
    return total;
}

Result<Census> takeUnnamedCensus(const Pattern& world, std::uint64_t period, const Stop& stop,
                                 const std::function<void(double)>& progress) {
    VIDA_TRY(const Walls walls, Walls::of(world));
    if (marksOf(world.rule.value_or(Rule{})))
        return countObjectsAmong(walls, liveCellsOf(world), period, stop, progress);
    return countObjectsAmong(walls, world, period, stop, progress);
}

Result<Census> takeCensus(const Pattern& world, std::uint64_t period, const Stop& stop,
                          const std::function<void(double)>& progress) {
    VIDA_TRY(Census census, takeUnnamedCensus(world, period, stop, progress));
    if (census.entries.empty()) return census;
    const auto names = objectNames(withoutMarks(world.rule.value_or(Rule{})));
    for (CensusEntry& entry : census.entries)
        if (const auto name = names.find(entry.apgcode); name != names.end())
            entry.name = name->second;
    return census;
}

CensusEntry entryOf(const std::string& apgcode, const Rule& rule) {
    CensusEntry entry{apgcode};
    const Result<Cells> cells = decodeApgcode(apgcode);
    if (!cells) return entry;
    entry.picture = cells->read(cells->bounds());
    const Coord period = periodOf(apgcode);
    if (objectKindOf(apgcode) != ObjectKind::Spaceship) {
        entry.behaviour = period == 1 ? tr("still life") : tr("period {}", period);
        return entry;
    }
    entry.behaviour = tr("spaceship");
    entry.picture.limitStates(rule.states());
    const Shape shape = shapeOf({entry.picture, {}});
    ShapeRunner runner{rule};
    // The code does not say in which generation, or on which of two triangles, its phase is found.
    for (const bool odd : {false, true}) {
        for (const Coord x : {0, 1}) {
            const auto orbit = runner.trace(shifted(shape, {x, 0}), odd,
                                            std::min(period, generationsToWatch(1024)));
            if (!orbit || orbit->shift == Point{}) continue;
            entry.behaviour = behaviourOf(*orbit, rule);
            return entry;
        }
    }
    return entry;
}

ObjectKind objectKindOf(std::string_view apgcode) {
    if (apgcode.starts_with("xq")) return ObjectKind::Spaceship;
    return apgcode.starts_with("xp") ? ObjectKind::Oscillator : ObjectKind::StillLife;
}

Coord periodOf(std::string_view apgcode) {
    if (objectKindOf(apgcode) == ObjectKind::StillLife) return 1;
    return parseInteger(apgcode.substr(2, apgcode.find('_') - 2)).value_or(1);
}

std::optional<std::string> apgcodeOf(const Pattern& world, const Outcome& outcome) {
    const Result<Walls> walls = Walls::of(world);
    if (!walls) return std::nullopt;
    if (marksOf(world.rule.value_or(Rule{})))
        return apgcodeAmong(*walls, liveCellsOf(world), outcome);
    return apgcodeAmong(*walls, world, outcome);
}

}  // namespace vida::life
