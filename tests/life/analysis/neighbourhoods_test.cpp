#include "support/neighbourhoods.hpp"

#include "life/analysis/census.hpp"
#include "life/analysis/explanation.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/analysis/shape.hpp"
#include "life/analysis/verify.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/simd.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

using test::must;

std::unique_ptr<Engine> planeWith(const Rule& rule, const Field& cells, Point corner) {
    auto engine = must(simd::makeSimdEngine({}, rule, 1));
    must(engine->write(cells, corner));
    return engine;
}

}  // namespace

TEST_CASE("Why? and the census step every neighbourhood as the reference does",
          "[neighbourhoods]") {
    Random random{71};
    for (const NeighbourhoodInfo& info : neighbourhoods()) {
        for (const int range : {1, 2, 3}) {
            const Rule rule =
                Rule::largerThanLife(test::randomFates(info.shape, range, range + 1, random));
            const auto engine = must(reference::makeReferenceEngine(test::grid("P24,20"), rule));
            must(engine->write(test::randomCells({7, 6}, rule.states(), random), {-3, -2}));
            // This field's top-left cell is the same way up as the plane's (0, 0).
            const Rect area = engine->topology().area();
            const Shape shape = shapeOf(must(toCells(engine->snapshot())));
            Field explained{area.size()};
            for (Coord y = 0; y < area.height; ++y)
                for (Coord x = 0; x < area.width; ++x)
                    explained.set({x, y}, explainCell(*engine, area.corner() + Point{x, y}).next);

            must(engine->advance(1));
            CAPTURE(info.name, range);
            CHECK_FALSE(firstDifference(explained, engine->read(area)));
            CHECK(ShapeRunner{rule}.next(shape, false) ==
                  shapeOf(must(toCells(engine->snapshot()))));
        }
    }
}

TEST_CASE("weights, hexagonal letters and Wolfram's bits are put in words", "[neighbourhoods]") {
    const auto why = [](std::string_view rows, std::string_view text) {
        return explainCell(*planeWith(test::rule(text), test::picture(rows), {-1, -1}), {}).reason;
    };
    CHECK(why("o.o/o../...", "R1,C2,S2,B7-9,NW123401323") ==
          "The weights of the cells that it sees add up to 8. Birth takes 7 to 9, so it is born.");
    CHECK(why("ooo/.../o..", "R1,C2,S2,B2,NX") ==
          "It has 3 live neighbours. Birth takes 2, so it stays dead.");
    CHECK(why("o../.../..o", "B2o/S2m34H") ==
          "It has 2 live neighbours in the arrangement 2p. Birth does not allow it, so it stays "
          "dead.");
    CHECK(why("oo./o../ooo", "W110") ==
          "The cells above it are 110. Bit 6 of 110 is 1, so it is born.");
}

TEST_CASE("a triangle that moves by one cell has not come back", "[neighbourhoods]") {
    // Each cell copies the one above it or, if it is upside down, the one below. So a lone cell
    // goes down a row and up again, which on squares would be a spaceship.
    const Rule rule = test::rule("R1,C2,S1,B1,N@40L");
    const auto engine = planeWith(rule, test::picture("o"), {1, 0});
    const Outcome outcome = must(findOutcome(*engine));
    CHECK(outcome.kind == Outcome::Kind::Oscillating);
    CHECK(outcome.period == 2);

    must(engine->write(test::picture("o"), {20, 0}));
    const Census census = must(takeCensus({.content = engine->snapshot(), .rule = rule}, 2));
    REQUIRE(census.entries.size() == 1);
    CHECK(census.entries[0].behaviour == "period 2");
    CHECK(census.objects() == 2);
}

TEST_CASE("directions among hexagons are named as they are drawn", "[neighbourhoods]") {
    for (const Point shift : {Point{2, 0}, Point{0, -2}, Point{2, 2}, Point{-2, -2}})
        CHECK(speedOf(shift, 4, true) == "c/2 orthogonal");
    for (const Point shift : {Point{1, -1}, Point{2, 1}, Point{-1, -2}})
        CHECK(speedOf(shift, 4, true) == "c/4 diagonal");
    for (const Point shift : {Point{2, -1}, Point{3, 1}, Point{-2, -3}})
        CHECK(speedOf(shift, 7, true) == "(2,1)c/7");

    const auto engine =
        planeWith(test::rule("B2o/S2m34H"), test::picture("o../o.o/..o/.oo/.o."), {});
    const Outcome outcome = must(findOutcome(*engine));
    CHECK(std::abs(outcome.shift.x + outcome.shift.y) == 4);
    CHECK(headline(outcome) == "Spaceship, c/2 orthogonal");
}

TEST_CASE("a patch of triangles is checked the right way up", "[neighbourhoods]") {
    Random random{72};
    const auto engine =
        planeWith(test::rule("R1,C2,S3-5,B4,NL"), test::randomCells({30, 30}, 2, random), {});
    for (const Point focus : {Point{0, 0}, Point{1, 0}})
        CHECK_FALSE(must(must(StepRecord::take(*engine, focus)).check()));
}

}  // namespace vida::life
