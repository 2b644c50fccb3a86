#include "life/analysis/anchor.hpp"

#include "patterns.hpp"

namespace vida::life {

TEST_CASE("a field has settled once all but the tolerated cells are back") {
    const auto engine =
        test::engineWith({{"pulsar", {-60, -60}}, {"glider", {10, 10}}}, {Edges::Wrap, {200, 200}});
    Anchor anchor{*engine};
    test::must(engine->advance(24));
    // The glider has left five cells and entered five others.
    CHECK_FALSE(anchor.matches(*engine));
    CHECK_FALSE(anchor.matchesWithin(*engine, 9));
    CHECK(anchor.matchesWithin(*engine, 10));
}

TEST_CASE("a dying cell has changed its state, but not its occupancy") {
    const auto engine =
        test::engineWith({{"block", {0, 0}}}, {Edges::Wrap, {64, 64}}, test::rule("B8/S/C5"));
    Anchor anchor{*engine};
    test::must(engine->advance(2));
    CHECK_FALSE(anchor.matchesWithin(*engine, 3));
    CHECK(anchor.matchesWithin(*engine, 4));
    CHECK(anchor.matchesWithin(*engine, 0, Anchor::Change::OfOccupancy));
}

}  // namespace vida::life
