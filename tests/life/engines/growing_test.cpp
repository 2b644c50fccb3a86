#include "engines/growing.hpp"

#include "cpu/reference.hpp"
#include "engines/growing_atlas.hpp"
#include "support/catch.hpp"
#include "support/plane.hpp"
#include "support/worlds.hpp"

namespace vida::test::growing {
namespace {

using core::Coord;
using core::Point;

constexpr std::size_t kRoomy = std::size_t{64} << 20;

std::unique_ptr<core::Engine> growingReference(const core::Topology& topology = {},
                                               const core::Rule& rule = {},
                                               std::size_t bytes = kRoomy) {
    return must(engines::makeGrowingEngine(topology, rule, cpu::makeReferenceEngine, bytes));
}

TEST_CASE("a growing world matches a roomy field under random rules, edits and rule changes") {
    const auto kind = GENERATE(from_range(kRuleKinds));
    const auto [unbounded, roomy] = GENERATE(table<std::string_view, std::string_view>(
        {{"T0,0", "P220,220"}, {"T0,13", "T260,13"}, {"P21,0", "P21,260"}}));
    CAPTURE(kind, unbounded);
    core::Random random{static_cast<std::uint64_t>(kind), roomy.size()};
    const core::Rule first = randomRule(kind, random);
    const auto engine = growingReference(grid(unbounded), first);
    const auto expected = must(cpu::makeReferenceEngine(grid(roomy), first));
    CHECK(engine->name() == "reference");
    for (const int reach : {9, 45, 18}) {
        const core::Field cells = randomCells({20, 20}, engine->rule().states(), random);
        const Point corner{random.between(-20, 0), random.between(-20, 0)};
        const core::Rule next = reach == 18 ? randomRule(kind, random) : first;
        for (core::Engine* each : {engine.get(), expected.get()}) {
            must(each->write(cells, corner));
            must(each->setRule(next));
            must(each->advance(reach / next.range()));
        }
        requireSameWorld(*engine, *expected);
    }
}

TEST_CASE("patches that see each other's life give the cells of one field") {
    // Both rules spread at the speed of light, so a margin one cell short would show.
    const core::Rule spreading = rule(GENERATE("B1357/S02468", "R2,C0,M0,S1..9,B1..3,NM"));
    constexpr Coord kMargin = 6;
    core::Random random{3};
    core::Cells cells;
    for (Coord i = -150; i < 150; i += 5) cells.write(randomCells({5, 5}, 2, random), {i, i});
    const auto atlas = must(engines::Atlas::plan(cells, {}, kMargin, {}));
    REQUIRE(atlas.patches.size() > 2);

    const auto packed = must(cpu::makeReferenceEngine({core::Edges::Wall, atlas.size}, spreading));
    const auto whole = must(cpu::makeReferenceEngine(grid("P320,320"), spreading));
    must(packed->write(atlas.pack(cells, 1), packed->topology().area().corner()));
    must(whole->load(cells));
    for (core::Engine* each : {packed.get(), whole.get()})
        must(each->advance(kMargin / spreading.range()));
    CHECK(atlas.unpack(packed->read(packed->topology().area())) ==
          std::get<core::Cells>(whole->snapshot()));
}

TEST_CASE("clusters far apart do not cost the area between them") {
    const auto engine = growingReference({}, {}, 64 << 10);
    core::Cells expected;
    for (const Coord at : {-(Coord{1} << 60), Coord{0}, Coord{1} << 40}) {
        must(engine->write(picture(kGlider), {at, -at}));
        expected.write(picture(kGlider), {at + 25, 25 - at});
    }
    while (engine->generation() < 100)
        must(engine->advance(core::Count{100} - engine->generation(), core::Stop::after(0)));
    CHECK(std::get<core::Cells>(engine->snapshot()) == expected);
    CHECK(must(engine->bounds()) == expected.bounds());
}

TEST_CASE("a growing world shades its cells at every level") {
    core::Random random{5};
    const auto engine = growingReference({}, core::Rule{}.withStates(4));
    must(engine->write(randomCells({300, 200}, 4, random), {-170, -130}));
    must(engine->advance(2));
    for (int level = 0; level <= 9; ++level) {
        const Coord blocks = std::max(3, 200 >> level);
        const Coord start = -(blocks / 3) * (Coord{1} << level);
        requireShadesMatchCells(*engine, {{start, start}, {blocks + 1, blocks}, level});
    }
}

TEST_CASE("a world that cannot grow stops with its pattern intact") {
    const core::Rule seeds = rule("B2/S");
    const auto small = [](const core::Topology& topology,
                          const core::Rule& rule) -> Result<std::unique_ptr<core::Engine>> {
        if (topology.size.width > 128) return fail("no such texture");
        return cpu::makeReferenceEngine(topology, rule);
    };
    const bool byMemory = GENERATE(true, false);
    const auto engine = byMemory ? growingReference({}, seeds, 10'000)
                                 : must(engines::makeGrowingEngine({}, seeds, small, kRoomy));
    const auto expected = must(cpu::makeReferenceEngine(grid("P200,200"), seeds));
    for (core::Engine* each : {engine.get(), expected.get()}) must(each->fill({}, {0, 0, 9, 9}));
    CHECK_THAT(errorOf(engine->advance(1000)),
               contains("cannot grow") && contains(byMemory ? "--memory" : "no such texture"));
    CHECK(engine->generation() > 8);
    must(expected->advance(engine->generation()));
    requireSameWorld(*engine, *expected);

    must(engine->load(core::Cells{picture("oo"), {}}));
    must(engine->advance(1));
    CHECK(engine->population() == 4);
    must(engine->load(core::Cells{picture("oo"), {core::kCoordLimit - 2, 0}}));
    CHECK_THAT(errorOf(engine->advance(1)), contains("2^61"));
}

}  // namespace
}  // namespace vida::test::growing
