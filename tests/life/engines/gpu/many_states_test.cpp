// History, Super and tables on the GPU engines. Each kernel takes llvmpipe a while to compile, so
// there are few rules, and every field's texture is three texels wide.
#include "life/engines/engines.hpp"
#include "life/engines/gpu/gpu_engine.hpp"
#include "life/engines/simd/simd.hpp"
#include "support/checked_engine.hpp"
#include "support/graphics.hpp"
#include "support/random_tables.hpp"

namespace vida::test::many_states {
namespace {

using life::Rule;
using life::gpu::Kind;
using life::gpu::Shape;

CheckedEngine onDevice(const Graphics& graphics, Kind kind, std::string_view field,
                       const Rule& rule, const Shape& shape) {
    return {must(life::gpu::makeGpuEngine(graphics.device(), kind, grid(field), rule, {shape})),
            grid(field)};
}

TEST_CASE("any table is looked up on every edge, with nothing compiled for it", "[many-states]") {
    const Graphics graphics;
    const Kind kind = GENERATE(Kind::Compute, Kind::Fragment);
    Random random{1, static_cast<std::uint64_t>(kind)};
    for (const char* field : {"T96,21", "T50+3,9", "P70,37", "K40*,11", "C45,10", "S41"}) {
        const CheckedEngine world =
            onDevice(graphics, kind, field, randomTree(8, 5, 20, false, random), {1, 16, 1});
        world.fill(random);
        world.advance({1, 3});
        world.setRule(randomTree(8, 5, 20, true, random));
        world.engine->clear();
        world.expected->clear();
        world.advance({20});
    }
    const CheckedEngine wide =
        onDevice(graphics, kind, "T300,9", randomTree(4, 256, 9, false, random), {4, 16, 1});
    wide.fill(random);
    wide.advance({3});
}

TEST_CASE("tables of every neighbourhood and symmetry run on the GPU", "[many-states]") {
    const Graphics graphics;
    Random random{2};
    for (const TableKind& kind : tableKinds()) {
        CAPTURE(kind.neighbourhood, kind.symmetry);
        const CheckedEngine world = onDevice(graphics, Kind::Compute, "K40*,11",
                                             randomTable(kind, 5, 14, random), {1, 16, 1});
        world.fill(random);
        world.advance({1});
    }
}

TEST_CASE("History, Super and small tables run as circuits on every edge", "[many-states]") {
    const Graphics graphics;
    struct Case {
        const char* rule;
        Kind kind;
        Shape shape;
        std::vector<const char*> fields;
    };
    const std::vector<Case> cases{
        {"LifeHistory", Kind::Compute, {4, 64, 2}, {"T384,21", "K300*,19", "C260,9"}},
        {"B2/S34HHistory", Kind::Fragment, {1, 1, 1}, {"T96,21", "K40*,11", "S41"}},
        {"B23/S123VSuper", Kind::Compute, {1, 16, 1}, {"P70,37"}},
        {"WireWorld", Kind::Compute, {2, 16, 2}, {"P150,37"}},
        {"WireWorld", Kind::Fragment, {1, 1, 2}, {"T50+3,9", "S41"}},
        // Its mirror image turns the other way, so twisted edges allow only single steps.
        {"Langtons-Ant", Kind::Compute, {1, 16, 4}, {"K40*,11", "C45,10"}}};
    Random random{3};
    for (const Case& each : cases) {
        for (const char* field : each.fields) {
            const CheckedEngine world =
                onDevice(graphics, each.kind, field, rule(each.rule), each.shape);
            must(world.engine->prepare());
            world.fill(random);
            world.advance({1, 9});
        }
    }
}

TEST_CASE("a signal wakes the parts of a table's field that sleep", "[many-states]") {
    const Graphics graphics;
    const auto [kind, shape, field] = GENERATE(table<Kind, Shape, const char*>(
        {{Kind::Compute, {2, 16, 2}, "P150,600"}, {Kind::Fragment, {1, 1, 2}, "T96,600"}}));
    CheckedEngine world = onDevice(graphics, kind, field, rule("WireWorld"), shape);
    // The reference would take too long over a field large enough for most of it to sleep.
    world.expected = must(life::simd::makeSimdEngine(grid(field), world.engine->rule(), 1));
    must(world.engine->prepare());
    life::Field wire{{1, 600}};
    wire.fill(wire.area(), 3);
    world.write(wire, {15, -300});
    world.advance({40});
    world.write(picture("2/o"), {15, -200});
    world.advance({200});
    for (int single = 0; single < 100; ++single) world.advance({1});
}

TEST_CASE("a table runs on the GPU's infinite plane, unless it fills empty space",
          "[many-states]") {
    const Graphics graphics;
    const life::EngineResources resources{
        .device = [&] { return Result<gl::Device*>{&graphics.device()}; },
        .shape = Shape{1, 16, 1}};
    Random random{4};
    const CheckedEngine plane{
        must(life::makeEngine("compute", {}, randomTree(8, 5, 20, false, random), resources))
            .engine,
        grid("P170,170")};
    plane.scatter({-9, -9, 18, 18}, 5, random);
    plane.advance({70});
    CHECK_THAT(errorOf(plane.engine->setRule(randomTree(8, 5, 20, true, random))),
               contains("empty space"));
    plane.advance({1});
}

}  // namespace
}  // namespace vida::test::many_states
