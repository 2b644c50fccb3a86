#include "life/engines/growing.hpp"

#include "life/engines/growing_packing.hpp"
#include "life/engines/reference/reference.hpp"
#include "support/catch.hpp"
#include "support/plane.hpp"
#include "support/worlds.hpp"

namespace vida::test::growing {
namespace {

constexpr std::size_t kRoomy = std::size_t{64} << 20;

std::unique_ptr<life::Engine> growingReference(const life::Topology& topology = {},
                                               const life::Rule& rule = {},
                                               std::size_t bytes = kRoomy) {
    return must(
        life::makeGrowingEngine(topology, rule, life::reference::makeReferenceEngine, bytes));
}

TEST_CASE("a growing world matches a roomy field under random rules, edits and rule changes") {
    const auto kind = GENERATE(from_range(everyRuleKind()));
    const auto [unbounded, roomy] = GENERATE(table<std::string_view, std::string_view>(
        {{"T0,0", "P220,220"}, {"T0,13", "T260,13"}, {"P21,0", "P21,260"}}));
    CAPTURE(kind, unbounded);
    Random random{static_cast<std::uint64_t>(kind), roomy.size()};
    const life::Rule first = randomRule(kind, random);
    const auto engine = growingReference(grid(unbounded), first);
    const auto expected = must(life::reference::makeReferenceEngine(grid(roomy), first));
    CHECK(engine->name() == "reference");
    for (const int reach : {9, 45, 18}) {
        const life::Field cells = randomCells({20, 20}, engine->rule().states(), random);
        const Point corner{random.between(-20, 0), random.between(-20, 0)};
        const life::Rule next = reach == 18 ? randomRule(kind, random) : first;
        for (life::Engine* each : {engine.get(), expected.get()}) {
            must(each->write(cells, corner));
            must(each->setRule(next));
            must(each->advance(reach / next.range()));
        }
        requireSameWorld(*engine, *expected);
    }
}

TEST_CASE("patches that see each other's life give the cells of one field") {
    // Both rules spread at the speed of light, so a margin one cell short would show.
    const life::Rule spreading = rule(GENERATE("B1357/S02468", "R2,C0,M0,S1..9,B1..3,NM"));
    constexpr Coord kMargin = 6;
    Random random{3};
    life::Cells cells;
    for (Coord i = -150; i < 150; i += 5) cells.write(randomCells({5, 5}, 2, random), {i, i});
    const auto packing = must(life::Packing::plan(life::Packing::boxesOf(cells), {}, kMargin, {}));
    REQUIRE(packing.patches.size() > 2);

    const auto packed =
        must(life::reference::makeReferenceEngine({life::Edges::Wall, packing.size}, spreading));
    const auto whole = must(life::reference::makeReferenceEngine(grid("P320,320"), spreading));
    must(packed->write(packing.pack(cells, 1), packed->topology().area().corner()));
    must(whole->load(cells));
    for (life::Engine* each : {packed.get(), whole.get()})
        must(each->advance(kMargin / spreading.range()));
    CHECK(packing.unpack(packed->read(packed->topology().area())) ==
          std::get<life::Cells>(whole->snapshot()));
}

TEST_CASE("clusters far apart do not cost the area between them") {
    const auto engine = growingReference({}, {}, 64 << 10);
    life::Cells expected;
    for (const Coord at : {-(Coord{1} << 60), Coord{0}, Coord{1} << 40}) {
        must(engine->write(picture(kGlider), {at, -at}));
        expected.write(picture(kGlider), {at + 25, 25 - at});
    }
    while (engine->generation() < 100)
        must(engine->advance(Count{100} - engine->generation(), Stop::after(0)));
    CHECK(std::get<life::Cells>(engine->snapshot()) == expected);
    CHECK(must(engine->bounds()) == expected.bounds());
}

TEST_CASE("a growing world shades its cells at every level") {
    Random random{5};
    const auto engine = growingReference({}, life::Rule{}.withStates(4));
    must(engine->write(randomCells({300, 200}, 4, random), {-170, -130}));
    must(engine->advance(2));
    for (int level = 0; level <= 9; ++level) {
        const Coord blocks = std::max(3, 200 >> level);
        const Coord start = -(blocks / 3) * (Coord{1} << level);
        requireShadesMatchCells(*engine, {{start, start}, {blocks + 1, blocks}, level});
    }
}

TEST_CASE("a world that cannot grow stops with its pattern intact") {
    const life::Rule seeds = rule("B2/S");
    const auto small = [](const life::Topology& topology,
                          const life::Rule& rule) -> Result<std::unique_ptr<life::Engine>> {
        if (topology.size.width > 128) return fail("no such texture");
        return life::reference::makeReferenceEngine(topology, rule);
    };
    const bool byMemory = GENERATE(true, false);
    const auto engine = byMemory ? growingReference({}, seeds, 10'000)
                                 : must(life::makeGrowingEngine({}, seeds, small, kRoomy));
    const auto expected = must(life::reference::makeReferenceEngine(grid("P200,200"), seeds));
    for (life::Engine* each : {engine.get(), expected.get()}) must(each->fill({}, {0, 0, 9, 9}));
    CHECK_THAT(errorOf(engine->advance(1000)),
               contains("cannot grow") && contains(byMemory ? "--memory" : "no such texture"));
    CHECK(engine->generation() > 8);
    must(expected->advance(engine->generation()));
    requireSameWorld(*engine, *expected);

    must(engine->load(life::Cells{picture("oo"), {}}));
    must(engine->advance(1));
    CHECK(engine->population() == 4);
    must(engine->load(life::Cells{picture("oo"), {kCoordLimit - 2, 0}}));
    CHECK_THAT(errorOf(engine->advance(1)), contains("2^61"));
}

}  // namespace
}  // namespace vida::test::growing
