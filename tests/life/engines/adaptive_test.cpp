#include "life/engines/adaptive.hpp"

#include <cmath>
#include <vector>

#include "life/engines/adaptive_race.hpp"
#include "life/engines/engines.hpp"
#include "life/engines/growing.hpp"
#include "life/engines/hashlife/hashlife.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/simd.hpp"
#include "support/catch.hpp"
#include "support/plane.hpp"
#include "support/worlds.hpp"

namespace vida::test::adaptive {
namespace {

constexpr std::size_t kRoomy = std::size_t{64} << 20;

std::unique_ptr<life::Engine> adaptiveEngine(const life::Rule& first = {},
                                             std::size_t packedBytes = kRoomy,
                                             std::size_t hashBytes = kRoomy) {
    return must(life::makeAdaptiveEngine(
        first,
        [=](const life::Rule& rule) {
            return life::makeGrowingEngine({}, rule, life::reference::makeReferenceEngine,
                                           packedBytes);
        },
        [=](const life::Rule& rule) {
            return life::hashlife::makeHashLifeEngine({}, rule, hashBytes);
        }));
}

/// The seconds that a job takes on two imaginary engines. The rate of the second may depend on how
/// long it has had the world.
template <class Rate>
double secondsToRace(double generations, double population, double firstRate, Rate secondRate) {
    life::EngineRace race;
    bool second = false;
    double seconds = 0;
    double stint = 0;
    while (generations >= 0.5) {
        if (race.reviewDue() &&
            race.review({population, generations, INFINITY, second ? 0 : 0.5})) {
            const double move = 50e-6 + 40e-9 * population;
            race.moved(true, move, population);
            seconds += move;
            second = !second;
            stint = 0;
        }
        const double rate = second ? secondRate(stint) : firstRate;
        const double slice =
            std::min(std::clamp(race.secondsLeft(), 1e-4, 0.01), rate > 0 ? generations / rate : 1);
        const double done = slice * rate;
        race.ran(done, slice);
        generations -= done;
        seconds += slice;
        stint += slice;
    }
    return seconds;
}

TEST_CASE("colour history lasts when the cells move to the other engine") {
    const life::HistoryKind kind = GENERATE(life::HistoryKind::Age, life::HistoryKind::Period);
    const auto makeHashLife = [](const life::Rule& rule) {
        return life::hashlife::makeHashLifeEngine({}, rule, kRoomy);
    };
    // The gliders soon take more tiles than this holds.
    const auto makePacked = [](const life::Rule& rule) {
        return life::simd::makeSimdEngine({}, rule, 1, 120 << 10);
    };
    const std::array engines{must(life::makeAdaptiveEngine({}, makePacked, makeHashLife)),
                             must(makeHashLife({}))};
    const life::Viewport region{{150, 60}, {100, 70}};
    for (const auto& engine : engines) {
        must(engine->write(picture(".oo/oo./.o."), {200, 96}));
        must(engine->keepHistory({kind, region}));
    }
    CHECK(engines[0]->name() == "simd");
    for (int frame = 0; frame < 30; ++frame) {
        std::array<std::vector<std::uint32_t>, 2> pasts;
        for (std::size_t i = 0; i < engines.size(); ++i) {
            must(engines[i]->advance(45));
            pasts[i].resize(region.blocks.width * region.blocks.height);
            must(engines[i]->history())->describe(region, pasts[i]);
        }
        CAPTURE(frame);
        REQUIRE((pasts[0] == pasts[1]));
    }
    CHECK(engines[0]->name() == "hashlife");
}

TEST_CASE("trials of a useless engine cost a small share of the time") {
    const double population = GENERATE(10, 1e4, 1e6, 1e8);
    const double seconds = GENERATE(0.1, 3.0, 200.0);
    CAPTURE(population, seconds);
    CHECK(secondsToRace(1000 * seconds, population, 1000, [](double) { return 0; }) <
          1.11 * seconds);
}

TEST_CASE("trials find a faster engine, even one that starts slowly") {
    CHECK(secondsToRace(1e12, 100, 1e6, [](double) { return 1e15; }) < 0.01);
    CHECK(secondsToRace(1e5, 1e5, 1000, [](double) { return 2000; }) < 55);
    CHECK(secondsToRace(1e9, 1e5, 1000, [](double stint) { return stint < 0.2 ? 10 : 1e12; }) <
          0.5);
    CHECK(secondsToRace(1e9, 1e5, 1000, [](double stint) { return stint < 0.8 ? 10 : 1e12; }) < 60);
}

TEST_CASE("a dear move waits longer if it would show, and not at all if it is promising") {
    const auto secondsToTrial = [](bool promising, bool watched) {
        life::EngineRace race;
        double seconds = 0;
        do {
            const double lap = race.secondsLeft();
            race.ran(1000 * lap, lap);
            seconds += lap;
        } while (!race.review({1e7, 10, INFINITY, 0.1, promising, watched}));
        return seconds;
    };
    CHECK(secondsToTrial(true, true) < 0.01);
    CHECK(secondsToTrial(false, false) > 10);
    CHECK(secondsToTrial(false, true) > 100);
}

TEST_CASE("auto takes the gun to 2^40 on HashLife") {
    const auto engine = adaptiveEngine();
    must(engine->write(picture(kGosperGun), {}));
    CHECK(engine->name() == "reference");
    must(engine->advance(Count{1} << 40));
    CHECK(engine->population() == 183'251'938'004);
    CHECK(engine->name() == "hashlife");

    CHECK_THAT(errorOf(engine->setRule(rule("R2,C0,M0,S2..3,B3..3,NM"))), contains("too large"));
    must(engine->advance(30));
    CHECK(engine->population() == 183'251'938'009);

    const life::Content huge = engine->snapshot();
    engine->clear();
    CHECK(engine->population() == 0);
    must(engine->setRule(rule("R2,C0,M0,S2..3,B3..3,NM")));
    CHECK_THAT(errorOf(engine->load(huge)), contains("too large"));
}

TEST_CASE("auto matches the reference whichever engine runs") {
    const auto kind = GENERATE(from_range(everyRuleKind()));
    const bool asTree = GENERATE(false, true);
    Random random{static_cast<std::uint64_t>(kind), asTree ? 1U : 0U};
    const life::Rule first = randomRule(kind, random);
    const auto engine = adaptiveEngine(first);
    const auto expected = must(life::reference::makeReferenceEngine(grid("P200,200"), first));
    const life::Cells cells{randomCells({30, 30}, first.states(), random), {-15, -15}};
    must(engine->load(asTree ? life::Content{life::QuadTree::fromCells(cells)} : cells));
    must(expected->load(cells));
    CHECK(engine->name() == (asTree && first.range() == 1 ? "hashlife" : "reference"));
    for (const auto next : {kind, RuleKind::LargerThanLife, RuleKind::Generations}) {
        const life::Rule live = randomRule(next, random);
        for (life::Engine* each : {engine.get(), expected.get()}) {
            must(each->setRule(live));
            must(each->advance(27 / live.range()));
        }
        requireSameWorld(*engine, *expected);
        if (live.range() > 1) CHECK(engine->name() == "reference");
    }
}

TEST_CASE("auto moves to the engine that has room, and stops intact when neither has") {
    const life::Rule seeds = rule("B2/S");
    const auto [packedBytes, hashBytes] = GENERATE(
        table<std::size_t, std::size_t>({{10'000, 64 << 20}, {64 << 20, 8'000}, {10'000, 8'000}}));
    const auto engine = adaptiveEngine(seeds, packedBytes, hashBytes);
    const auto expected = must(life::hashlife::makeHashLifeEngine({}, seeds, kRoomy));
    const life::Content soup = life::QuadTree::fromCells({life::Soup{}.field({0, 0, 9, 9}), {}});
    for (life::Engine* each : {engine.get(), expected.get()}) must(each->load(soup));
    Status status;
    while (status && engine->generation() < 150)
        status = engine->advance(Count{150} - engine->generation(), Stop::after(0));
    CHECK(status.has_value() == (packedBytes + hashBytes > kRoomy));
    must(expected->advance(engine->generation()));
    CHECK(must(life::toCells(engine->snapshot())) == must(life::toCells(expected->snapshot())));
}

TEST_CASE("auto carries a glider over the coordinate limit") {
    const auto engine = must(life::makeEngine(life::kAutoEngine, {}, {}, {})).engine;
    must(engine->write(picture(kGlider), {kCoordLimit - 3, kCoordLimit - 3}));
    for (const int generations : {1, 1, 30, 1'000'000}) {
        must(engine->advance(generations));
        CHECK(engine->population() == 5);
        CHECK(engine->name() == "hashlife");
    }
}

TEST_CASE("a packed engine refuses a tree with a cell just past the coordinate limit") {
    const auto hashLife = must(life::hashlife::makeHashLifeEngine({}, {}, kRoomy));
    must(hashLife->write(picture("ooo"), {0, kCoordLimit - 1}));
    must(hashLife->advance(1));
    for (const char* name : {"simd", "reference"}) {
        const auto packed = must(life::makeEngine(name, {}, {}, {})).engine;
        CHECK_THAT(errorOf(packed->load(hashLife->snapshot())), contains("2^61"));
    }
}

}  // namespace
}  // namespace vida::test::adaptive
