// The search mostly coasts at the engine's full speed, counting the population now and then. Where
// those counts look regular, or the pattern is so small that it costs nothing, it takes a close
// look: a stretch in which it sees every generation. A long period shows in neither, so before
// giving up it goes back for a long look.
#include "life/analysis/outcome_search.hpp"

#include "base/text.hpp"
#include "base/thread_pool.hpp"
#include "life/analysis/anchor.hpp"
#include "life/analysis/escape.hpp"
#include "life/analysis/live_world.hpp"
#include "life/analysis/onset.hpp"
#include "life/analysis/rhythm.hpp"
#include "life/engines/engines.hpp"
#include "life/rules/marked.hpp"

namespace vida::life {
namespace {

class Search {
public:
    Search(Engine& engine, const SearchOptions& options)
        : engine_{engine},
          options_{options},
          trail_{engine, options.stop.cancel},
          limit_{static_cast<Age>(options.limit.atMost(kCoordLimit))} {
        if (engine.topology().bounded()) return;
        const Rect box = engine.bounds().value_or(Rect{});
        firstSide_ = std::min(std::max(box.width, box.height), kLongestLook);
    }

    Result<Outcome> run() {
        while (true) {
            if (extinct(trail_.samples().back())) return dateCycle(trail_, age(), 1, {});
            if (const Age length = lookLength(); length > 0) {
                VIDA_TRY(Outcome seen, lookClosely(std::min(age() + length, limit_)));
                if (seen.known()) return seen;
                nextCheapLook_ = 2 * age();
                nextPromptedLook_ = age() + std::max(age() / 4, 2 * length);
            }
            VIDA_CHECK(trail_.checkCancelled());
            if (age() >= std::min(limit_, nextLookBack_) && !options_.stop.due()) {
                nextLookBack_ = 16 * std::min(age(), kCoordLimit / 16);
                VIDA_TRY(Outcome missed, lookBack());
                if (missed.known()) return missed;
            }
            if (age() >= limit_ || options_.stop.due()) return Outcome{};
            VIDA_TRY(Outcome met, coast());
            if (met.known()) return met;
            if (options_.progress) options_.progress(age());
        }
    }

private:
    using Age = Trail::Age;
    static constexpr Age kLongestLook = 1 << 16;
    static constexpr Age kShortLook = 32;
    static constexpr Age kUsualLook = 256;
    /// The longest period that a long look finds.
    static constexpr Age kLongPeriod = 2048;

    [[nodiscard]] Age age() const { return trail_.age(); }
    [[nodiscard]] bool bounded() const { return engine_.topology().bounded(); }
    [[nodiscard]] bool extinct(std::int64_t population) const {
        return population == 0 && staysEmpty(engine_);
    }

    /// How many generations can be looked at closely in a few milliseconds.
    [[nodiscard]] Age affordable() const { return (1 << 21) / (trail_.samples().back() + 512); }
    [[nodiscard]] Age lastLookAge() const { return limit_ - std::max(kShortLook, affordable()); }

    [[nodiscard]] std::optional<Rhythm> sampledRhythm() const {
        const auto rhythm = findRhythm(trail_.samples(), 2, 2);
        if (!rhythm || rhythm->growth < 0 || (bounded() && rhythm->growth > 0)) return std::nullopt;
        return rhythm;
    }

    /// 0 if it is not time for a close look.
    [[nodiscard]] Age lookLength() const {
        if (age() >= lastLookAge()) return limit_ - age();
        Age length = age() == 0 ? options_.firstLook : 0;
        if (age() >= nextCheapLook_ && affordable() >= kShortLook)
            length = std::max(length, std::min(affordable(), std::max(kUsualLook, age())));
        if (const auto rhythm = sampledRhythm(); rhythm && age() >= nextPromptedLook_) {
            const Age period =
                std::min(static_cast<Age>(rhythm->period) * trail_.stride(), kLongestLook);
            length = std::max(length, std::min(4 * period, kLongestLook));
        }
        return length;
    }

    Result<Outcome> lookClosely(Age end) {
        const Age start = age();
        // The second anchor is renewed, for a cycle that begins during the look.
        std::vector<std::pair<Age, Anchor>> anchors;
        anchors.emplace_back(start, engine_);
        std::vector<std::int64_t> populations{trail_.population()};
        triedPeriod_ = 0;
        for (Age review = kShortLook; age() < end;) {
            VIDA_CHECK(trail_.goTo(age() + 1));
            populations.push_back(trail_.population());
            if (extinct(populations.back())) return dateCycle(trail_, age(), 1, {});
            for (auto& [from, anchor] : anchors) {
                if (const auto shift = anchor.findIn(engine_, populations.back()))
                    return dateCycle(trail_, from, age() - from, *shift);
            }
            if (age() >= options_.firstLook && options_.stop.due()) end = age();
            if (age() - start < review && age() < end) continue;

            const Age reviewed = age();
            VIDA_TRY(Outcome outcome, judge(populations, age() == end));
            if (outcome.known() || age() != reviewed || age() == end) return outcome;
            if (anchors.size() > 1) anchors.pop_back();
            anchors.emplace_back(age(), engine_);
            review *= 2;
        }
        return Outcome{};
    }

    /// Takes long looks at the past, where the pattern is smaller, and comes back if they show
    /// nothing. The second is for a pattern that is slow to start.
    Result<Outcome> lookBack() {
        const Age reached = age();
        const std::vector<std::int64_t>& samples = trail_.samples();
        if (bounded() || reached < kLongPeriod || !looksLinear(samples)) return Outcome{};
        // Debris that waits for a spaceship has a level rhythm, which has prompted close looks
        // already.
        if (const auto rhythm = findRhythm(samples, 3, samples.size() / 4);
            rhythm && rhythm->growth == 0)
            return Outcome{};
        trail_.keep(reached, std::make_shared<const Content>(engine_.snapshot()));
        for (const Age from : {reached / 16, reached / 2}) {
            VIDA_CHECK(trail_.goTo(from));
            VIDA_TRY(Outcome seen, lookLong(std::min(from + 3 * kLongPeriod, limit_)));
            if (seen.known()) return seen;
        }
        VIDA_CHECK(trail_.goTo(reached));
        return Outcome{};
    }

    /// Unlike a close look it judges only at the end, since a part of a long period may have a
    /// rhythm of its own.
    Result<Outcome> lookLong(Age end) {
        const Age start = age();
        Anchor anchor{engine_};
        std::vector<std::int64_t> populations{trail_.population()};
        while (age() < end) {
            if (options_.stop.due()) return Outcome{};
            VIDA_CHECK(trail_.goTo(age() + 1));
            populations.push_back(trail_.population());
            if (const auto shift = anchor.findIn(engine_, populations.back()))
                return dateCycle(trail_, start, age() - start, *shift);
            if (age() - start == kLongPeriod + kShortLook && !endRecurs(populations, kShortLook))
                return Outcome{};
        }
        const auto rhythm = findRhythm(populations, 3, populations.size() - 1);
        if (!rhythm || rhythm->growth <= 0) return Outcome{};
        populations.resize(rhythm->period);
        return confirmGrowth({start, std::move(populations), rhythm->growth});
    }

    /// Looks for a verdict in the populations up to now. Testing for growth steps on.
    Result<Outcome> judge(const std::vector<std::int64_t>& populations, bool last) {
        if (bounded()) return Outcome{};
        const auto rhythm = findRhythm(populations, 3, 12);
        if (!rhythm) return Outcome{};
        const auto period = static_cast<Age>(rhythm->period);
        // A short stretch of growth is common, as when a long line unfolds.
        const auto length = static_cast<Age>(rhythm->length);
        if (rhythm->growth > 0 && length >= (last ? kShortLook : kUsualLook)) {
            const auto first = populations.end() - 1 - length;
            return confirmGrowth({age() - length, {first, first + period}, rhythm->growth});
        }
        if (rhythm->growth != 0 || engine_.topology().edges != Edges::Infinite) return Outcome{};
        if (std::exchange(triedPeriod_, period) == period && age() < limit_) return Outcome{};

        const Pattern world{engine_.snapshot(), engine_.rule(), {}, engine_.generation()};
        VIDA_TRY(auto escape, proveEscape(world, rhythm->period, options_.stop));
        if (!escape) return Outcome{};
        if (escape->commonShift)
            return dateCycle(trail_, age(), static_cast<Age>(escape->period), *escape->commonShift);
        return dateBeat(trail_, {age(), std::move(escape->populations)});
    }

    /// The beat has to hold for as long again as the search has run, and for long enough that a
    /// glider could cross the first pattern twice and hit something.
    Result<Outcome> confirmGrowth(const Beat& beat) {
        constexpr Age kChecks = 61;  // A prime, so that the checks fall on many phases.
        const Count lastsTo = std::max(options_.growthLastsTo, engine_.generation());
        const auto asked = static_cast<Age>((lastsTo - engine_.generation()).atMost(kCoordLimit));
        const Age start = age();
        // After going back, what comes next has been sampled already.
        for (Age i = start / trail_.stride() + 1; i < std::ssize(trail_.samples()); ++i)
            if (trail_.samples()[i] != beat.populationAt(i * trail_.stride())) return Outcome{};
        const Age length =
            std::min(limit_ - start, std::max({Age{1000}, start, 8 * firstSide_, asked}));
        for (Age check = kChecks - 1; check >= 0; --check) {
            VIDA_CHECK(trail_.goTo(start + length - length / kChecks * check));
            if (trail_.population() != beat.populationAt(age())) return Outcome{};
        }
        return dateBeat(trail_, beat);
    }

    /// Goes on to the next sample. On a bounded field it also watches for a cycle too long for a
    /// close look, such as that of a glider round a torus, by Brent's method.
    Result<Outcome> coast() {
        constexpr Age kHop = 16;
        const Age end = std::min(trail_.nextSample(), std::max(lastLookAge(), age() + 1));
        if (!bounded() || (affordable() < kUsualLook && !sampledRhythm())) {
            VIDA_CHECK(trail_.goTo(end));
            return Outcome{};
        }
        if (!farAnchor_ || age() > 2 * farAnchorAge_) {
            farAnchor_.emplace(engine_);
            farAnchorAge_ = age();
        }
        while (age() < end && !options_.stop.due()) {
            VIDA_CHECK(trail_.goTo(std::min(end, age() + kHop - (age() - farAnchorAge_) % kHop)));
            if (farAnchor_->matches(engine_)) return shortestCycle(age() - farAnchorAge_);
        }
        return Outcome{};
    }

    /// The far anchor came back after `multiple` generations, so its period divides that.
    Result<Outcome> shortestCycle(Age multiple) {
        trail_.keep(farAnchorAge_, farAnchor_->content());
        Age period = multiple;
        for (Age factor = 2; multiple > 1; ++factor) {
            if (factor * factor > multiple) factor = multiple;
            for (; multiple % factor == 0; multiple /= factor) {
                VIDA_CHECK(trail_.goTo(farAnchorAge_ + period / factor));
                if (farAnchor_->matches(engine_)) period /= factor;
            }
        }
        return dateCycle(trail_, farAnchorAge_, period, {});
    }

    Engine& engine_;
    const SearchOptions& options_;
    Trail trail_;
    Age limit_;
    Age firstSide_ = 0;
    Age nextCheapLook_ = 0;
    Age nextPromptedLook_ = 0;
    Age nextLookBack_ = kDefaultSearchLimit;
    /// The population's period when an escape was last tried for, in this look.
    Age triedPeriod_ = 0;
    std::optional<Anchor> farAnchor_;
    Age farAnchorAge_ = 0;
};

Result<Outcome> searchLiveCells(Engine& engine, const SearchOptions& options) {
    const Topology& topology = engine.topology();
    VIDA_TRY(const LiveWorld live,
             withoutRecord({engine.snapshot(), engine.rule(), topology, engine.generation()}));
    const ThreadPool* pool = engine.threadPool();
    VIDA_TRY(const EngineChoice copy,
             makeEngine(topology.edges == Edges::Infinite ? kAutoEngine : "simd", topology,
                        *live.pattern.rule, {.threads = pool != nullptr ? pool->threads() : 1}));
    copy.engine->setGeneration(engine.generation());
    VIDA_CHECK(copy.engine->load(live.pattern.content));
    VIDA_TRY(Outcome outcome, Search{*copy.engine, options}.run());

    if (outcome.kind == Outcome::Kind::Still && copy.engine->population() == live.walls)
        outcome.kind = Outcome::Kind::Extinct;
    for (std::int64_t& population : outcome.populations)
        population -= static_cast<std::int64_t>(live.walls.atMost(kCoordLimit));
    if (!options.movesEngine) return outcome;
    const Stop stop{.cancel = options.stop.cancel};
    VIDA_CHECK(engine.advance(copy.engine->generation() - engine.generation(), stop));
    if (stop.cancelled())
        return fail("interrupted at generation {}", trNumber(engine.generation()));
    return outcome;
}

}  // namespace

Result<Outcome> findOutcome(Engine& engine, const SearchOptions& options) {
    try {
        return marksOf(engine.rule()) ? searchLiveCells(engine, options)
                                      : Search{engine, options}.run();
    } catch (const std::bad_alloc&) {
        return fail("out of memory in the search for an outcome; use a lower limit");
    }
}

}  // namespace vida::life
