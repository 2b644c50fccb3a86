#include "life/analysis/outcome_search.hpp"

#include "life/analysis/census.hpp"
#include "life/engines/hashlife/hashlife.hpp"
#include "life/engines/reference/reference.hpp"
#include "patterns.hpp"

namespace vida::test {
namespace {

using life::findOutcome;
using life::Outcome;

std::string verdict(life::Engine& engine, const life::SearchOptions& options = {}) {
    const Outcome outcome = must(findOutcome(engine, options));
    CHECK(engine.generation() == (outcome.known() ? outcome.since : options.limit));
    return fmt::format("{} p{} from {}", nameOf(outcome.kind), outcome.period,
                       outcome.since.toString());
}

/// The outcome in the words of a library file.
std::string asBehaviour(const Outcome& outcome, const life::Engine& engine) {
    const std::string since = outcome.since.toString();
    const std::string from = since == "0" ? "" : " from generation " + since;
    switch (outcome.kind) {
        case Outcome::Kind::Extinct: return "dies at generation " + since;
        case Outcome::Kind::Growing:
            return fmt::format("gains {} cells every {} generations{}", outcome.growth,
                               outcome.period, from);
        case Outcome::Kind::Moving:
            return fmt::format("moves ({}, {}) in {} generation{}{}", outcome.shift.x,
                               outcome.shift.y, outcome.period, outcome.period == 1 ? "" : "s",
                               from);
        default: break;
    }
    if (since != "0")
        return fmt::format("settles at generation {} with {} cells", since,
                           engine.population().toString());
    return outcome.kind == Outcome::Kind::Still ? "still"
                                                : fmt::format("period {}", outcome.period);
}

/// Remembers every generation of the true cells, and so finds the first that comes back.
std::pair<std::uint64_t, std::uint64_t> firstRepeat(life::Engine& engine, std::uint64_t limit) {
    std::map<std::vector<Word>, std::uint64_t> seen;
    for (std::uint64_t generation = 0; generation < limit; ++generation) {
        const life::Field cells = engine.read(engine.topology().area());
        std::vector<Word> key(cells.row(0), cells.row(0) + cells.bytes() / sizeof(Word));
        key.push_back(life::aliveIn(engine.rule().background(), generation % 2 != 0) ? 1 : 0);
        if (const auto [first, fresh] = seen.emplace(key, generation); !fresh)
            return {first->second, generation - first->second};
        must(engine.advance(1));
    }
    return {0, 0};
}

}  // namespace

TEST_CASE("every library pattern gets the outcome that its file states") {
    int checked = 0;
    for (const life::LibraryEntry& entry : life::builtInLibrary()) {
        if (entry.behaviour.starts_with("has") || entry.behaviour.starts_with("doubles")) continue;
        CAPTURE(entry.name);
        const life::Pattern pattern = must(entry.load());
        const auto engine = engineWith({}, {}, *pattern.rule);
        must(engine->load(pattern.content));
        CHECK(asBehaviour(must(findOutcome(*engine)), *engine) == entry.behaviour);
        ++checked;
    }
    CHECK(checked > 60);
}

TEST_CASE("cycles on bounded fields are those that remembering every generation finds") {
    Random random{6};
    int cycles = 0;
    for (const char* text : {"B3/S23", "B36/S125", "345/2/4", "B02/S1", "B0123478/S01234678",
                             "B2/S34H", "R2,C0,M1,S6..10,B7..8,NM"}) {
        for (const life::Edges edges : {life::Edges::Wrap, life::Edges::Wall, life::Edges::Klein,
                                        life::Edges::Cross, life::Edges::Sphere}) {
            const life::Topology topology = randomTopology(edges, {14, 12}, random);
            CAPTURE(text, topology.suffix());
            const auto engine = engineWith({}, topology, rule(text));
            const auto plain = must(life::reference::makeReferenceEngine(topology, rule(text)));
            must(engine->fill({0.4, random.next()}, topology.area()));
            must(plain->load(engine->snapshot()));
            const auto [since, period] = firstRepeat(*plain, 1500);
            if (period == 0) continue;
            const Outcome outcome = must(findOutcome(*engine));
            CHECK(outcome.since == since);
            if (outcome.kind == Outcome::Kind::Moving ||
                rule(text).background() != life::Background::Dead)
                CHECK(period % outcome.period == 0);
            else
                CHECK(outcome.period == period);
            ++cycles;
        }
    }
    CHECK(cycles >= 20);
}

TEST_CASE("a soup large enough to be sampled is dated to the generation") {
    const auto life = engineWith({}, grid("P1200,1200"));
    must(life->fill({0.5, 3}, life->topology().area()));
    const life::Content start = life->snapshot();
    const Outcome outcome = must(findOutcome(*life));
    REQUIRE(outcome.kind == Outcome::Kind::Oscillating);

    life->setGeneration(0);
    must(life->load(start));
    must(life->advance(outcome.since - 1));
    const auto comesBack = [&](std::uint64_t period) {
        const auto copy = engineWith({}, life->topology());
        must(copy->load(life->snapshot()));
        must(copy->advance(period));
        return copy->read(copy->topology().area()) == life->read(life->topology().area());
    };
    CHECK_FALSE(comesBack(outcome.period));
    must(life->advance(1));
    for (std::uint64_t period = 1; period <= outcome.period; ++period)
        CHECK(comesBack(period) == (period == outcome.period));
}

TEST_CASE("a spaceship moves on a torus, even across its edge, but not between walls") {
    const auto torus = engineWith({{"glider", {5, 5}}}, grid("T16,16"));
    must(torus->advance(6));
    const Outcome outcome = must(findOutcome(*torus));
    CHECK(describe(outcome) ==
          "Spaceship, c/4 diagonal: moves (1, 1) in 4 generations, since generation 6");
    CHECK(must(findOutcome(*engineWith({{"glider", {}}}, grid("P40,40")))).kind ==
          Outcome::Kind::Still);
}

TEST_CASE("a glider that circles a torus past a block has the period of its round trip") {
    CHECK(verdict(*engineWith({{"glider", {}}, {"block", {100, 0}}}, grid("T1001,1001"))) ==
          "oscillating p4004 from 0");
}

TEST_CASE("a world is not settled while a spaceship is on its way to a collision") {
    CHECK(verdict(*engineWith({{"glider", {}}, {"block", {-50, -50}}})) == "settled p1 from 0");
    CHECK(verdict(*engineWith({{"glider", {}}, {"lwss", {-50, 0}}})) == "settled p2 from 0");
    CHECK(verdict(*engineWith({{"glider", {}}, {"glider", {500, 0}}})) == "moving p4 from 0");
    const Scene far{{"glider", {}}, {"block", {5000, 5000}}};
    CHECK(verdict(*engineWith(far), {.limit = 15'000}) == "unknown p0 from 0");
    CHECK(must(findOutcome(*engineWith(far))).since > 19'900);
}

TEST_CASE("the limit is kept, and is enough if it just reaches the outcome") {
    CHECK(verdict(*engineWith({{"diehard", {}}}), {.limit = 129}) == "unknown p0 from 0");
    CHECK(verdict(*engineWith({{"diehard", {}}}), {.limit = 130}) == "extinct p1 from 130");
    CHECK(verdict(*engineWith({{"r-pentomino", {}}}), {.limit = 1130}) == "settled p1 from 1103");
    CHECK(verdict(*engineWith({{"blinker", {}}}), {.limit = 1}) == "unknown p0 from 0");
    CHECK(verdict(*engineWith({{"blinker", {}}}), {.limit = 2}) == "oscillating p2 from 0");
    CHECK(verdict(*engineWith({{"gosper-gun", {}}}), {.limit = 100}) == "growing p30 from 0");
    CHECK(verdict(*engineWith({}), {.limit = 0}) == "extinct p1 from 0");
}

TEST_CASE("growth is inferred, and a later population can contradict it") {
    const Outcome gun = must(findOutcome(*engineWith({{"gosper-gun", {}}})));
    CHECK_FALSE(gun.proved());
    CHECK_FALSE(gun.contradictedBy(1'000'000'000, 166'666'713));
    CHECK_FALSE(gun.contradictedBy(Count{1} << 40, 183'251'938'004));
    CHECK(gun.contradictedBy(1'000'000'000, 166'666'712));
    CHECK_FALSE(must(findOutcome(*engineWith({{"max", {}}}), {.limit = 1500})).known());
}

TEST_CASE("growth with a period in the hundreds or thousands is found within the default limit") {
    const auto outcomeOf = [](const Scene& scene, const life::Field& more = {},
                              const life::SearchOptions& options = {}) {
        const auto engine = must(life::hashlife::makeHashLifeEngine({}, {}, 256 << 20));
        must(engine->load(engineWith(scene)->snapshot()));
        must(engine->write(more, {120, -90}));
        return describe(must(findOutcome(*engine, options)));
    };
    // The pre-pulsar shuttle, of period 29.
    const life::Cells shuttle = must(life::toCells(
        must(life::readPattern(
                 "x = 27, y = 18\n10b2o3b2o$9bo2bobo2bo$5b2o3b2o3b2o3b2o$5bo15bo$2b2obo15bob2o$"
                 "o2bob2o13b2obo2bo$2obo19bob2o$3bo19bo$3b2o17b2o$9b3o3b3o$9bobo3bobo$9b3o3b3o4$"
                 "9bo7bo$8bobo5bobo$9bo7bo!",
                 "shuttle"))
            .content));
    CHECK(outcomeOf({{"gosper-gun", {}}}, shuttle.read(shuttle.bounds())) ==
          "Grows steadily: gains 145 cells every 870 generations, since generation 0");
    // Periods 94, 8 and 5.
    CHECK(outcomeOf({{"ak-94", {}}, {"koks-galaxy", {200, 0}}, {"fumarole", {300, 0}}}) ==
          "Grows steadily: gains 100 cells every 1,880 generations, since generation 0");
    // Periods 46, 7 and 5, beside a pattern that is still in turmoil during the first long look.
    CHECK(outcomeOf({{"new-gun", {}},
                     {"burloaferimeter", {200, 0}},
                     {"fumarole", {300, 0}},
                     {"rabbits", {-90'000, 0}}},
                    {}, {.limit = 36'000}) ==
          "Grows steadily: gains 175 cells every 1,610 generations, since generation 17,331");
}

TEST_CASE("no verdict takes the coordinate limit for a wall") {
    constexpr Coord kLimit = kCoordLimit;
    const Scene leaving{{"glider", {kLimit - 3, kLimit - 3}}};
    CHECK_THAT(errorOf(findOutcome(*engineWith(leaving))), contains("2^61"));
    CHECK_THAT(errorOf(life::takeCensus(patternIn(*engineWith(leaving)), 0, {})), contains("2^61"));
    const auto hashLife = must(life::hashlife::makeHashLifeEngine({}, {}, 64 << 20));
    must(hashLife->load(engineWith(leaving)->snapshot()));
    CHECK_THAT(errorOf(findOutcome(*hashLife)), contains("2^61"));

    CHECK(verdict(*engineWith({{"block", {kLimit - 2, -kLimit}}})) == "still p1 from 0");
}

TEST_CASE("a field that stays the same under a strobing rule is not called an oscillator") {
    // Stripes two cells wide: every cell has 5 neighbours of its own kind.
    const auto engine = engineWith({}, grid("T8,8"), rule("B0/S5"));
    must(engine->write(picture("oo..oo../oo..oo../oo..oo../oo..oo../oo..oo../oo..oo../oo..oo../"
                               "oo..oo.."),
                       {-4, -4}));
    CHECK(verdict(*engine) == "still p1 from 0");
    engine->clear();
    CHECK(verdict(*engine) == "oscillating p2 from 0");
}

TEST_CASE("a cancelled search fails") {
    const std::atomic<bool> cancel = true;
    CHECK_THAT(errorOf(findOutcome(*engineWith({{"acorn", {}}}), {.stop = {.cancel = &cancel}})),
               contains("interrupted"));
}

}  // namespace vida::test
