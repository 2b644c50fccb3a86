#include "life/session/forecast.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "life/analysis/census.hpp"
#include "life/analysis/live_world.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/engines/engines.hpp"
#include "life/rules/marked.hpp"
#include "life/session/cell_sets.hpp"

namespace vida::life {
namespace {

/// The three worlds of a query in one generation.
struct Futures {
    Cells without;
    Cells with;
    Cells alone;

    [[nodiscard]] Cells gained() const { return differing(with, without); }
    /// A glider that would have flown through the stamp is lost whole, also where they overlap.
    [[nodiscard]] Cells lost() const {
        return differing(without, survives() ? excluding(with, alone) : with);
    }
    /// What is new besides the stamp itself.
    [[nodiscard]] Cells made() const { return survives() ? excluding(gained(), alone) : gained(); }
    [[nodiscard]] bool apart() const { return with == overlaid(without, alone); }
    [[nodiscard]] bool survives() const { return !alone.empty() && differing(alone, with).empty(); }
};

/// Whether some of the lost cells lie against cells that stay, as those of a half-eaten glider do.
bool isTorn(const Futures& futures) {
    constexpr std::uint64_t kMostLookedAt = 2000;
    const Cells lost = futures.lost();
    if (lost.population() > kMostLookedAt) return false;
    const Cells kept = excluding(futures.without, lost);
    bool torn = false;
    lost.forEach([&](Point cell, State /*state*/) {
        torn = torn || !kept.read(Rect::at(cell, {1, 1}).grown(2)).empty();
    });
    return torn;
}

bool isWhole(const Census& census) {
    return !census.entries.empty() && census.otherCells.isZero();
}

bool isAllSpaceships(const Census& census) {
    return isWhole(census) && std::ranges::all_of(census.entries, [](const CensusEntry& entry) {
               return entry.apgcode.starts_with("xq");
           });
}

std::vector<Forecast::Objects> objectsIn(const Census& census) {
    std::vector<Forecast::Objects> objects;
    if (!isWhole(census)) return objects;
    for (const CensusEntry& entry : census.entries)
        objects.push_back({entry.name.empty() ? entry.apgcode : entry.name, entry.places.size()});
    return objects;
}

double growthRate(const Outcome& outcome) {
    return outcome.kind == Outcome::Kind::Growing
               ? static_cast<double>(outcome.growth) / static_cast<double>(outcome.period)
               : 0;
}

class Foresight {
public:
    Foresight(const ForecastQuery& query, const std::atomic<bool>* cancel)
        : query_{query}, stop_{.cancel = cancel} {}

    Result<Forecast> run() {
        forecast_.from = query_.generation;
        if (query_.reach == 0) {
            VIDA_TRY(forecast_.outcome, outcomeOf(query_.with, kLongestSearch, query_.seconds));
        }
        VIDA_TRY(without_, engineWith(query_.without));
        VIDA_TRY(with_, engineWith(query_.with));
        VIDA_TRY(alone_, engineWith(query_.alone));
        VIDA_CHECK(followTo(horizon()));
        VIDA_TRY(const Futures end, tidiestPhase());
        VIDA_CHECK(judge(end));
        forecast_.gained = placedSketchOf(end.gained());
        forecast_.lost = placedSketchOf(excluding(end.lost(), end.gained()));
        return std::move(forecast_);
    }

private:
    static constexpr std::uint64_t kLongestSearch = 20'000;
    /// An eater is busy for several generations, so several phases are looked at.
    static constexpr Coord kFewestPhases = 16;

    Result<EnginePointer> engineWith(const Cells& cells) const {
        Pattern world{cells, query_.rule, query_.topology, query_.generation};
        if (marksOf(query_.rule)) {
            VIDA_TRY(LiveWorld live, withoutRecord(world));
            world = std::move(live.pattern);
        }
        VIDA_TRY(EngineChoice choice,
                 makeEngine("simd", query_.topology, *world.rule,
                            {.threads = 1, .memoryBytes = std::size_t{256} << 20}));
        choice.engine->setGeneration(query_.generation);
        VIDA_CHECK(choice.engine->load(world.content));
        return std::move(choice.engine);
    }

    Result<Outcome> outcomeOf(const Cells& cells, std::uint64_t limit, double seconds) const {
        VIDA_TRY(const EnginePointer engine, engineWith(cells));
        return findOutcome(
            *engine,
            {.limit = limit, .stop = Stop::after(seconds, stop_.cancel), .movesEngine = false});
    }

    /// Late enough for everything to be final, and for a gun to have fired a few times since.
    Coord horizon() {
        constexpr Coord kWithNoOutcome = 500;
        constexpr Coord kLeastMargin = 60;
        constexpr Coord kLongestGunPeriod = 1024;
        const Outcome& outcome = forecast_.outcome;
        if (query_.reach > 0) return std::max<Coord>(query_.reach - kFewestPhases, 1);
        if (!outcome.known()) return kWithNoOutcome;
        forecast_.settles =
            static_cast<Coord>((outcome.since - query_.generation).atMost(kLongestSearch));
        const auto period = static_cast<Coord>(outcome.period);
        return forecast_.settles + static_cast<Coord>(outcome.censusDelay) +
               std::max({kLeastMargin, period, 5 * std::min(period, kLongestGunPeriod)});
    }

    /// Takes all three worlds to this many generations from the query's.
    Result<Futures> goTo(Coord age) {
        const auto steps = static_cast<std::uint64_t>(age - std::exchange(age_, age));
        Futures futures;
        for (const auto& [engine, cells] :
             {std::pair{without_.get(), &futures.without}, std::pair{with_.get(), &futures.with},
              std::pair{alone_.get(), &futures.alone}}) {
            VIDA_CHECK(engine->advance(steps, stop_));
            if (stop_.cancelled()) return fail("interrupted");
            VIDA_TRY(*cells, toCells(engine->snapshot()));
        }
        return futures;
    }

    /// Watches the first generations one by one, for the trail and the moment of contact.
    Status followTo(Coord horizon) {
        constexpr Coord kMostWatched = 2000;
        constexpr Coord kTrailMargin = 256;
        const Stop patience = Stop::after(query_.seconds / 4);
        const Rect around = query_.alone.bounds().grown(kTrailMargin);
        Cells trail;
        for (Coord age = 0; age <= std::min(horizon, kMostWatched); ++age) {
            VIDA_TRY(const Futures now, goTo(age));
            if (!forecast_.contact && (!now.apart() || !covered(now.alone, now.without).empty()))
                forecast_.contact = age;
            trail = overlaid(std::move(trail), now.gained());
            if (patience.due()) break;
        }
        forecast_.trail = placedSketchOf(inside(trail, around));
        forecast_.horizon = horizon;
        return {};
    }

    /// The generation at the horizon or soon after in which the fewest cells are left over besides
    /// the stamp's own, so that no eater is in the middle of a meal.
    Result<Futures> tidiestPhase() {
        constexpr Coord kMostPhases = 64;
        const Coord first = forecast_.horizon;
        const Coord phases =
            std::clamp(static_cast<Coord>(forecast_.outcome.period), kFewestPhases, kMostPhases);
        const Coord last = query_.reach > 0 ? query_.reach : first + phases - 1;
        std::optional<Futures> best;
        using Mess = std::tuple<bool, std::uint64_t, bool>;
        Mess least;
        for (Coord age = first; age <= last && (!best || least != Mess{}); ++age) {
            VIDA_TRY(Futures now, goTo(age));
            const Mess mess{!now.survives(), now.made().population(), isTorn(now)};
            if (best && mess >= least) continue;
            least = mess;
            best = std::move(now);
            forecast_.horizon = age;
        }
        return std::move(*best);
    }

    Result<Census> censusOf(const Cells& cells) const {
        constexpr std::uint64_t kMostCounted = 5000;
        if (cells.empty() || cells.population() > kMostCounted || !forecast_.outcome.known())
            return Census{};
        return takeCensus({cells, with_->rule(), query_.topology,
                           query_.generation + static_cast<std::uint64_t>(forecast_.horizon)},
                          0, stop_);
    }

    /// Whether the world would go on growing faster without the stamp. No bounded field grows for
    /// ever, so there it is enough that the missing cells are a row of new spaceships.
    Result<bool> curbsGrowth(const Futures& end, const Census& missing) const {
        constexpr std::uint64_t kShortSearch = 5000;
        constexpr std::size_t kFewestInStream = 3;
        if (!forecast_.outcome.known()) return false;
        if (query_.topology.bounded())
            return isAllSpaceships(missing) && missing.objects() >= kFewestInStream &&
                   end.without.population() >
                       query_.without.population() + end.lost().population() / 2;
        VIDA_TRY(const Outcome otherwise,
                 outcomeOf(query_.without, kShortSearch, query_.seconds / 2));
        return growthRate(otherwise) > growthRate(forecast_.outcome);
    }

    Status judge(const Futures& end) {
        using Effect = Forecast::Effect;
        const bool survives = end.survives();
        const Cells lost = end.lost();
        const Cells made = end.made();
        if (end.apart()) {
            forecast_.effect = query_.without.empty() ? Effect::Alone : Effect::Apart;
            if (forecast_.outcome.proved()) {
                VIDA_TRY(const Census own, censusOf(end.alone));
                if (forecast_.settles > 0) forecast_.leaves = objectsIn(own);
            }
            return {};
        }
        VIDA_TRY(const Census missing, censusOf(lost));
        VIDA_TRY(const Census added, censusOf(made));
        VIDA_TRY(const bool curbs, curbsGrowth(end, missing));
        if (forecast_.outcome.proved()) {
            forecast_.leaves = objectsIn(added);
            if (!curbs) forecast_.removes = objectsIn(missing);
        }

        if (survives && made.empty())
            forecast_.effect = curbs && isAllSpaceships(missing) ? Effect::EatsStream
                               : curbs                           ? Effect::StopsGrowth
                               : forecast_.contact == 0          ? Effect::Replaces
                                                                 : Effect::Eats;
        else if (survives && isAllSpaceships(missing) && isAllSpaceships(added))
            forecast_.effect = Effect::Deflects;
        else if (curbs && forecast_.outcome.proved())
            forecast_.effect = Effect::StopsGrowth;
        else if (made.empty())
            forecast_.effect = lost.empty() ? Effect::Vanishes : Effect::Annihilates;
        else
            forecast_.effect = survives ? Effect::Survives : Effect::Reacts;
        return {};
    }

    const ForecastQuery& query_;
    Stop stop_;
    Forecast forecast_;
    EnginePointer without_;
    EnginePointer with_;
    EnginePointer alone_;
    Coord age_ = 0;
};

}  // namespace

Result<Forecast> foresee(const ForecastQuery& query, const std::atomic<bool>* cancel) {
    return Foresight{query, cancel}.run();
}

}  // namespace vida::life
