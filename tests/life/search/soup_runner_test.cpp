#include "life/search/soup_runner.hpp"

#include <map>

#include "base/system/system.hpp"
#include "base/text.hpp"
#include "life/analysis/census.hpp"
#include "life/engines/simd/simd.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

namespace search = life::search;
using SoupTally = std::map<std::string, std::size_t>;

struct Identified {
    life::Outcome outcome;
    SoupTally objects;
};

/// What `vida identify` does.
Identified identifySoup(const life::Pattern& soup) {
    const auto engine = must(life::simd::makeSimdEngine({}, *soup.rule, 1));
    must(engine->load(soup.content));
    Identified found{must(life::findOutcome(*engine))};
    if (!found.outcome.proved()) return found;
    must(engine->advance(found.outcome.censusDelay));
    const life::Census census = must(life::takeUnnamedCensus(
        {engine->snapshot(), soup.rule, {}, engine->generation()}, found.outcome.period));
    for (const life::CensusEntry& entry : census.entries)
        found.objects[entry.apgcode] = entry.places.size();
    return found;
}

SoupTally tallyOf(const search::SoupRunner& runner, const search::SoupFate& fate) {
    SoupTally objects;
    for (const search::Kind kind : fate.objects) ++objects[runner.apgcode(kind)];
    return objects;
}

void compareWithIdentify(const char* ruleText, const char* symmetryName, std::int64_t soups) {
    const life::Rule rule = must(life::parseRule(ruleText));
    const search::Symmetry& symmetry = *must(search::findSymmetry(symmetryName));
    search::SoupRunner runner{rule, symmetry, life::kDefaultSearchLimit};
    soups *= parseInteger(environmentVariable("VIDA_SEARCH_SAMPLE").value_or("")).value_or(1);
    for (std::int64_t number = 0; number < soups; ++number) {
        const std::string id = search::soupId("sample", number);
        CAPTURE(ruleText, symmetryName, id);
        const search::SoupFate fate = *must(runner.run(id));
        if (fate.end == search::SoupFate::End::Exploded) continue;
        const Identified expected = identifySoup(search::soupPattern(id, symmetry, rule));
        REQUIRE((fate.end == search::SoupFate::End::Settled) == expected.outcome.proved());
        if (!expected.outcome.proved()) continue;
        CHECK(tallyOf(runner, fate) == expected.objects);
        CHECK(Count{fate.settledBy} >= expected.outcome.since);
        CHECK(Count{must(runner.lifespan(id))} == expected.outcome.since);
    }
}

}  // namespace

TEST_CASE("each Life soup has the census and the lifespan that identify gives it") {
    compareWithIdentify("B3/S23", "C1", 40);
    for (const char* symmetry : {"C2_2", "C4_1", "D2_+1", "D4_x4", "D8_1", "1x256"})
        compareWithIdentify("B3/S23", symmetry, 3);
}

TEST_CASE("so do the soups of other rules") {
    for (const char* rule : {"B36/S125", "B3678/S34678", "B2-a/S12", "B3/S2-i34q", "B2/S34H",
                             "B01245/S0125", "B3/S23/3"})
        compareWithIdentify(rule, "C1", 4);
}

TEST_CASE("a ship with a loose spark behind it is one object") {
    const life::Rule dayAndNight = must(life::parseRule("B3678/S34678"));
    const search::Symmetry& symmetry = *must(search::findSymmetry("D4_+2"));
    const Identified expected = identifySoup(search::soupPattern("c5", symmetry, dayAndNight));
    CHECK(expected.outcome.kind == life::Outcome::Kind::Settled);
    CHECK(std::ranges::count_if(expected.objects, [](const auto& entry) {
              return entry.first.starts_with("xq40_") && entry.second == 2;
          }) == 1);
    search::SoupRunner runner{dayAndNight, symmetry, life::kDefaultSearchLimit};
    CHECK(tallyOf(runner, *must(runner.run("c5"))) == expected.objects);
}

TEST_CASE("a soup is dated rightly under a strobing rule that is its own negative") {
    const life::Rule rule = must(life::parseRule("B01245/S0125"));
    const search::Symmetry& symmetry = search::symmetries().front();
    CHECK(identifySoup(search::soupPattern("c7", symmetry, rule)).outcome.since == 89);
    CHECK(must(search::SoupRunner{rule, symmetry, 1000}.lifespan("c7")) == 89);
}

TEST_CASE("a replicator is listed as growing") {
    search::SoupRunner runner{must(life::parseRule("B36/S23")), search::symmetries().front(),
                              life::kDefaultSearchLimit};
    CHECK(must(runner.run("c324"))->end == search::SoupFate::End::Growing);
}

TEST_CASE("every instruction set gives the same fates") {
    const life::Rule rule = must(life::parseRule(GENERATE("B3/S23", "B38/S238", "B3/S2-i34q")));
    const search::Symmetry& symmetry = search::symmetries().front();
    search::SoupRunner best{rule, symmetry, life::kDefaultSearchLimit};
    for (const search::TileKernels& kernels : search::supportedTileKernels()) {
        search::SoupRunner other{rule, symmetry, life::kDefaultSearchLimit, kernels};
        for (int number = 0; number < 10; ++number) {
            const search::SoupFate expected = *must(best.run(search::soupId("", number)));
            const search::SoupFate fate = *must(other.run(search::soupId("", number)));
            CHECK(fate.settledBy == expected.settledBy);
            CHECK(tallyOf(other, fate) == tallyOf(best, expected));
        }
    }
}

TEST_CASE("a ship that was taken off the plane still hits what lies in its way") {
    const std::vector<Point> glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    const std::vector<Point> block{{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    const std::vector<Point> gliderWest{{1, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}};
    const bool targetMoves = GENERATE(false, true);
    search::ObjectMemo memo{{}};
    search::QuickRun quick{life::conwayTable(), memo, search::supportedTileKernels().front()};
    // The lanes run from a miss on one side, through every kind of hit, to a miss on the other.
    for (Coord lane = -9; lane <= 9; ++lane) {
        CAPTURE(targetMoves, lane);
        std::vector<Point> points = glider;
        for (const Point cell : targetMoves ? gliderWest : block)
            points.push_back(cell + (targetMoves ? Point{201, lane} : Point{150 + lane, 150}));
        life::Cells cells;
        for (const Point point : points) cells.set(point, 1);
        search::SoupFate fate;
        quick.run(points, life::kDefaultSearchLimit, fate);
        REQUIRE(fate.end == search::SoupFate::End::Settled);
        SoupTally objects;
        for (const search::Kind kind : fate.objects) ++objects[memo.apgcode(kind)];
        CHECK(objects == identifySoup({cells, life::Rule{}}).objects);
    }
}

}  // namespace vida::test
