// History, Super and tables on the CPU engines. The GPU's are in gpu/many_states_test.cpp.
#include "life/engines/engines.hpp"
#include "life/engines/simd/engine.hpp"
#include "life/engines/simd/state_program.hpp"
#include "life/rules/marked.hpp"
#include "support/checked_engine.hpp"
#include "support/random_tables.hpp"

namespace vida::test::many_states {
namespace {

using life::Edges;
using life::EnginePointer;
using life::Rule;
using life::Topology;

constexpr std::array kBounded{Edges::Wrap, Edges::Wall, Edges::Klein, Edges::Cross, Edges::Sphere};

CheckedEngine onSimd(const Topology& field, const Rule& rule,
                     const life::simd::Options& options = {}) {
    return {life::simd::makeEngine(field, rule, options), field};
}

bool runsOnGates(const Rule& rule) {
    return std::holds_alternative<life::simd::GateProgram>(
        life::simd::StateProgram{std::get<life::StateTree>(rule.transition())}.method);
}

TEST_CASE("tables of every neighbourhood and symmetry match the reference on every edge",
          "[many-states]") {
    Random random{1};
    std::array<int, 2> byMethod{};
    for (const TableKind& kind : tableKinds()) {
        CAPTURE(kind.neighbourhood, kind.symmetry);
        for (const auto& [states, rows] : {std::pair{3, 2}, {5, 14}}) {
            const Rule table = randomTable(kind, states, rows, random);
            ++byMethod[runsOnGates(table) ? 1 : 0];
            for (const Edges edges : kBounded) {
                const Size size{random.between(1, 40), random.between(1, 40)};
                const CheckedEngine world = onSimd(randomTopology(edges, size, random), table);
                world.fill(random);
                world.advance({1, 2, 17});
            }
            const CheckedEngine plane{must(life::makeEngine("hashlife", {}, table, {})).engine,
                                      grid("P64,64")};
            plane.scatter({-9, -9, 18, 18}, states, random);
            plane.advance({1, 19});
        }
    }
    CHECK(byMethod[0] >= 5);
    CHECK(byMethod[1] >= 5);
}

TEST_CASE("many states cross the seams of tiles on every instruction set", "[many-states]") {
    Random random{2};
    const std::array rules{rule("LifeHistory"), randomRule(RuleKind::Super, random),
                           rule("WireWorld"), randomTree(8, 5, 20, false, random),
                           randomTree(4, 256, 5, false, random)};
    for (const life::simd::Kernels& kernels : life::simd::supportedKernels()) {
        CAPTURE(kernels.name);
        for (const Rule& each : rules) {
            const CheckedEngine world =
                onSimd(grid(random.chance(0.5) ? "T470,9" : "P35,200"), each,
                       {.kernels = kernels, .skipping = random.chance(0.7)});
            // With no walls at first, History and Super take their short cut.
            world.scatter(world.expected->topology().area(), std::min(each.states(), 6), random);
            world.advance({16, 1, 2});
            world.fill(random);
            world.advance({5});
        }
    }
}

TEST_CASE("every number of planes is looked up rightly", "[many-states]") {
    Random random{3};
    for (const int states : {2, 3, 7, 9, 16, 17, 40, 41, 100, 255, 256}) {
        const Rule tree = randomTree(states % 2 == 0 ? 8 : 4, states, 12, false, random);
        const CheckedEngine world = onSimd(grid("T70,20"), tree);
        world.fill(random);
        world.advance({1, 6});
        const CheckedEngine plane{must(life::makeEngine("hashlife", {}, tree, {})).engine,
                                  grid("P50,50")};
        plane.scatter({-9, -9, 18, 18}, states, random);
        plane.advance({11});
    }
}

TEST_CASE("HashLife keeps a table's cells through collections, above and below its leaves",
          "[many-states]") {
    Random random{6};
    const Rule wires = rule("WireWorld");
    const CheckedEngine plane{
        must(life::makeEngine("hashlife", {}, wires, {.memoryBytes = 512 << 10})).engine,
        grid("P96,96")};
    plane.scatter({-48, -48, 96, 96}, wires.states(), random);
    for (int round = 0; round < 12; ++round) {
        plane.scatter({-48, random.between(-48, 0), 96, 48}, wires.states(), random);
        plane.advance({1, 2, 4, 25});
    }
}

TEST_CASE("the circuits of History and Super agree with their definitions", "[many-states]") {
    Random random{4};
    for (const char* base : {"B1234/S0135", "B123/S024H", "B1234/S13V"}) {
        for (const life::Marks marks : {life::Marks::History, life::Marks::Super}) {
            const Rule marked = must(life::withMarks(rule(base), marks));
            const CheckedEngine world = onSimd(grid("T256,256"), marked);
            // Patches of a few states each, since a newborn takes after parents that are alike.
            life::Field cells{{256, 256}};
            for (Coord patch = 0; patch < Coord{64} * 64; ++patch) {
                std::array<life::State, 5> palette{};
                for (int i = random.between(2, 4); i > 0; --i)
                    palette[i] = static_cast<life::State>(random.below(marked.states()));
                for (Coord i = 0; i < 16; ++i)
                    cells.set({patch % 64 * 4 + i % 4, patch / 64 * 4 + i / 4},
                              palette[random.below(palette.size())]);
            }
            world.write(cells, {-128, -128});
            world.advance({1, 1});

            // Most of HashLife's squares have only History's states, and some have the rest.
            const CheckedEngine plane{must(life::makeEngine("hashlife", {}, marked, {})).engine,
                                      grid("P130,130")};
            plane.scatter({-50, -50, 100, 100}, 7, random);
            plane.scatter({-9, -9, 18, 18}, marked.states(), random);
            plane.advance({8, 3});
        }
    }
}

TEST_CASE("still cells of a table sleep, and wake for a signal, an edit and a new rule",
          "[many-states]") {
    const CheckedEngine world = onSimd(grid("T500,24"), rule("WireWorld"));
    life::Field wire{{500, 1}};
    wire.fill(wire.area(), 3);
    world.write(wire, {-250, 0});
    world.advance({32});
    world.write(picture("2o"), {150, 0});
    world.advance({64, 1, 50});

    // Langton's loops are too many for a circuit. This is an arm of one, with a signal in it.
    world.setRule(rule("Langtons-Loops"));
    REQUIRE_FALSE(runsOnGates(world.engine->rule()));
    world.advance({3});
    life::Field arm{{120, 3}};
    arm.fill(arm.area(), 2);
    arm.fill({0, 1, 119, 1}, 1);
    arm.copy(picture("o.7o"), {1, 1});
    world.write(arm, {120, 5});
    world.advance({48, 1, 80});
}

TEST_CASE("a table that fills empty space runs on a bounded field, and on no other",
          "[many-states]") {
    Random random{5};
    for (const Rule& filling :
         {randomTree(4, 3, 2, true, random), randomTree(8, 6, 20, true, random)}) {
        for (const char* field : {"T460,5", "P9,200", "K20*,9"}) {
            const CheckedEngine world = onSimd(grid(field), Rule{});
            world.advance({2});
            world.setRule(filling);
            world.advance({1, 16});
            world.engine->clear();
            world.expected->clear();
            world.advance({18});
        }
        for (const char* name : {"auto", "simd", "hashlife", "reference"}) {
            CAPTURE(name);
            CHECK_THAT(errorOf(life::makeEngine(name, {}, filling, {})), contains("empty space"));
            const EnginePointer plane = must(life::makeEngine(name, {}, {}, {})).engine;
            must(plane->write(picture("ooo"), {}));
            CHECK_THAT(errorOf(plane->setRule(filling)), contains("empty space"));
            CHECK(plane->rule() == Rule{});
            CHECK(plane->population() == 3);
        }
        CHECK_FALSE(life::makeEngine("simd", grid("T0,20"), filling, {}));
    }
}

}  // namespace
}  // namespace vida::test::many_states
