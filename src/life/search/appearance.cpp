#include "life/search/appearance.hpp"

#include <optional>

#include "base/text.hpp"
#include "life/analysis/clusters.hpp"
#include "life/analysis/loose_sparks.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/analysis/separation.hpp"
#include "life/engines/simd/simd.hpp"

namespace vida::life::search {
namespace {

/// One such object in the ash, in its own place.
Result<Orbit> findInAsh(const Pattern& ash, Coord watched, const std::string& apgcode,
                        const Stop& stop) {
    VIDA_TRY(Clusters clusters, findClusters(ash, watched, stop));
    ShapeRunner runner{*ash.rule};
    joinLooseSparks(clusters, runner, ash.generation.isOdd(), watched);
    for (const auto& [shape, places] : clusters) {
        for (Orbit& orbit : separate(runner, shape, ash.generation.isOdd(), watched)) {
            if (canonicalForm(orbit, *ash.rule).apgcode != apgcode) continue;
            for (Shape& phase : orbit.phases) phase = shifted(std::move(phase), places[0]);
            return std::move(orbit);
        }
    }
    return fail("That soup does not leave {}.", printable(apgcode));
}

enum class Presence { Absent, Touched, Free };

Presence presenceOf(const Shape& object, const Engine& engine) {
    const Rect box = boxOf(object).grown(1);
    Field rest = engine.read(box);
    for (const ShapeCell& cell : object) {
        if (rest.get(cell.at - box.corner()) != cell.state) return Presence::Absent;
        rest.set(cell.at - box.corner(), 0);
    }
    for (const ShapeCell& cell : object)
        for (Coord i = 0; i < 9; ++i)
            if (rest.get(cell.at - box.corner() + Point{i % 3 - 1, i / 3 - 1}) != 0)
                return Presence::Touched;
    return Presence::Free;
}

}  // namespace

Result<Appearance> findAppearance(const Pattern& soup, const std::string& apgcode,
                                  const Stop& stop) {
    VIDA_TRY(const auto engine, simd::makeSimdEngine({}, *soup.rule, 1));
    VIDA_CHECK(engine->load(soup.content));
    VIDA_TRY(const Outcome outcome, findOutcome(*engine, {.stop = stop}));
    VIDA_CHECK(engine->advance(outcome.censusDelay));
    const auto end = static_cast<Coord>(engine->generation().atMost(kCoordLimit));
    VIDA_TRY(const Orbit object,
             findInAsh({engine->snapshot(), soup.rule, {}, engine->generation()},
                       generationsToWatch(outcome.period), apgcode, stop));

    // Run backwards, the object is where it would have been had it always been there.
    engine->setGeneration(0);
    VIDA_CHECK(engine->load(soup.content));
    std::optional<Coord> since;
    for (Coord generation = 0; generation < end; ++generation) {
        if (stop.cancelled()) return fail("interrupted");
        const Presence presence = presenceOf(object.at(generation - end), *engine);
        if (presence == Presence::Absent) since.reset();
        if (presence == Presence::Free && !since) since = generation;
        VIDA_CHECK(engine->advance(1));
    }
    const Coord generation = since.value_or(end);
    return Appearance{static_cast<std::uint64_t>(generation), boxOf(object.at(generation - end))};
}

}  // namespace vida::life::search
