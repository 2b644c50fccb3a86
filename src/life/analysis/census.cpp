#include "analysis/census.hpp"

#include "analysis/clusters.hpp"
#include "analysis/object_names.hpp"
#include "analysis/separation.hpp"

namespace vida::analysis {
namespace {

using core::Point;

/// A longer period is that of something flying round a torus, not of any one object.
constexpr std::uint64_t kLongestObjectPeriod = 1024;

core::Coord censusGenerations(std::uint64_t period, const core::Count& population) {
    constexpr std::uint64_t kSmallPopulation = 20'000;
    if (period == 0 || period > kLongestObjectPeriod)
        period = population <= kSmallPopulation ? 64 : 1;
    return generationsToWatch(period);
}

std::string behaviourOf(const Orbit& orbit) {
    if (orbit.shift != Point{}) return speedOf(orbit.shift, orbit.phases.size());
    return orbit.period() == 1 ? "still life" : fmt::format("period {}", orbit.period());
}

}  // namespace

std::size_t Census::objects() const {
    std::size_t total = 0;
    for (const CensusEntry& entry : entries) total += entry.places.size();
    return total;
}

Result<Census> takeCensus(const core::Pattern& world, std::uint64_t period,
                          const core::Stop& stop) {
    const core::Rule rule = world.rule.value_or(core::Rule{});
    Census census{.otherCells = core::populationOf(world.content)};
    const core::Coord watched = censusGenerations(period, census.otherCells);
    VIDA_TRY(const Clusters clusters, findClusters(world, watched, stop));

    ShapeRunner runner{rule};
    std::map<std::string, CensusEntry> kinds;
    for (const auto& [shape, places] : clusters) {
        if (stop.cancelled()) return fail("interrupted");
        for (const Orbit& orbit : separate(runner, shape, world.generation.isOdd(), watched)) {
            CanonicalForm form = canonicalForm(orbit, rule);
            CensusEntry& entry = kinds[form.apgcode];
            if (entry.places.empty())
                entry = {form.apgcode, "", behaviourOf(orbit), std::move(form.picture)};
            const core::Rect box = boxOf(orbit.phases[0]);
            for (const Point place : places) entry.places.push_back(box.moved(place));
            census.otherCells -= orbit.phases[0].size() * places.size();
        }
    }

    const auto names = objectNames(rule);
    for (auto& [code, entry] : kinds) {
        if (const auto name = names.find(code); name != names.end()) entry.name = name->second;
        std::ranges::sort(entry.places, {}, &core::Rect::corner);
        census.entries.push_back(std::move(entry));
    }
    std::ranges::stable_sort(census.entries, std::greater{},
                             [](const CensusEntry& entry) { return entry.places.size(); });
    return census;
}

std::optional<std::string> apgcodeOf(const core::Pattern& world, const Outcome& outcome) {
    using Kind = Outcome::Kind;
    constexpr std::uint64_t kMostCellGenerations = 1 << 22;
    if ((outcome.kind != Kind::Still && outcome.kind != Kind::Oscillating &&
         outcome.kind != Kind::Moving) ||
        core::populationOf(world.content) * outcome.period > kMostCellGenerations)
        return std::nullopt;
    const core::Rule rule = world.rule.value_or(core::Rule{});
    const auto period = static_cast<core::Coord>(outcome.period);
    const auto cells = core::toCells(world.content);
    if (!cells) return std::nullopt;
    Shape shape = shapeOf(*cells);
    // One object that lies across an edge has to be joined up first.
    if (world.topology.edges != core::Edges::Infinite)
        if (const auto clusters = findClusters(world, 1, {}); clusters && !clusters->empty())
            if (clusters->begin()->first.size() == shape.size()) shape = clusters->begin()->first;
    const auto orbit = ShapeRunner{rule}.trace(shape, world.generation.isOdd(), period);
    if (!orbit || orbit->period() != period) return std::nullopt;
    return canonicalForm(*orbit, rule).apgcode;
}

}  // namespace vida::analysis
