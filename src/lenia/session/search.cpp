#include "lenia/session/search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>
#include <utility>

#include "base/thread_pool.hpp"
#include "lenia/model/drawing.hpp"
#include "lenia/model/measures.hpp"
#include "lenia/session/trial.hpp"

namespace vida::lenia {
namespace {

// In units of time, of T steps each.
constexpr double kSettlingTime = 20;
constexpr double kWatchingTime = 20;

struct SeedOutcome {
    Fate fate = Fate::Lives;
    /// Nothing for one that lives but has not settled.
    std::optional<FoundCreature> found;
};

SeedOutcome growSeed(const Rule& rule, std::uint64_t seed) {
    // The rule has been checked, and the largest lump fits.
    const Coord across = std::llround(3.5 * rule.radius) + 2;
    Trial trial =
        Trial::start(rule, randomLump(rule, seed), Trial::sideFor(rule, {across, across})).value();
    trial.advance(std::llround(kSettlingTime * rule.timeSteps));

    const auto steps = 2 * std::llround(kWatchingTime * rule.timeSteps / 2);
    std::array<double, 2> halves{};
    double travelled = 0;
    auto centre = centreOf(trial.world());
    for (auto step = steps; step > 0 && trial.fate() == Fate::Lives; --step) {
        trial.advance(1);
        const auto before = std::exchange(centre, centreOf(trial.world()));
        if (!centre || !before) return {Fate::Dies, {}};
        travelled += glm::length(wayBetween(trial.world(), *before, *centre));
        halves[step > steps / 2 ? 0 : 1] += massOf(trial.world().field);
    }
    constexpr double kMostDrift = 0.02;
    if (trial.fate() != Fate::Lives || std::abs(halves[1] - halves[0]) > kMostDrift * halves[0])
        return {trial.fate(), {}};
    const World& world = trial.world();
    const Field cells = creatureAt(world, *centre);
    if (massOf(cells) < (1 - kMostDrift) * massOf(world.field)) return {};  // There are several.
    return {Fate::Lives, FoundCreature{.creature = {std::to_string(seed),
                                                    fmt::format("Seed {}", seed), rule, cells},
                                       .seed = seed,
                                       .mass = (halves[0] + halves[1]) / static_cast<double>(steps),
                                       .speed = travelled / static_cast<double>(steps)}};
}

void addOutcome(SearchResult& result, SeedOutcome& outcome) {
    ++result.seeds;
    if (!outcome.found) {
        ++(outcome.fate == Fate::Dies       ? result.died
           : outcome.fate == Fate::Explodes ? result.exploded
                                            : result.unsettled);
        return;
    }
    const FoundCreature& found = *outcome.found;
    const Rule& rule = found.creature.rule;
    const auto alike = std::ranges::find_if(result.kinds, [&](const FoundCreature& kind) {
        return std::abs(kind.mass - found.mass) < 0.02 * kind.mass &&
               std::abs(kind.speed - found.speed) < 0.02 * rule.radius / rule.timeSteps;
    });
    if (alike != result.kinds.end())
        ++alike->count;
    else
        result.kinds.push_back(std::move(*outcome.found));
}

}  // namespace

Result<SearchResult> searchForCreatures(const Rule& rule, const SearchOptions& options) {
    VIDA_CHECK(checkRule(rule));
    if (!staysEmpty(rule))
        return fail("under this rule even empty space grows, so it has no creatures");
    ThreadPool pool{options.threads};
    SearchResult result;
    while (result.seeds < options.seeds && !options.stop.due()) {
        std::vector<SeedOutcome> outcomes(
            std::min(options.seeds - result.seeds, std::uint64_t{32} * pool.threads()));
        pool.forEach(outcomes.size(), [&](std::size_t index, unsigned) {
            outcomes[index] = growSeed(rule, options.firstSeed + result.seeds + index);
        });
        for (SeedOutcome& outcome : outcomes) addOutcome(result, outcome);
        if (options.progress) options.progress(result.seeds);
    }
    return result;
}

}  // namespace vida::lenia
