// The forms that kernels take to fit a GPU's registers. The software driver has no such limit, so
// these cases give it one.
#include "life/engines/gpu/registers.hpp"

#include "life/engines/gpu/gate_order.hpp"
#include "life/engines/gpu/gpu_engine.hpp"
#include "life/engines/gpu/sleep_map.hpp"
#include "life/engines/gpu/state_kernel_source.hpp"
#include "support/checked_engine.hpp"
#include "support/graphics.hpp"
#include "support/random_tables.hpp"

namespace vida::life::gpu::register_tests {
namespace {

using test::must;

std::unique_ptr<GpuEngine> engineWithin(int registers, const test::Graphics& graphics,
                                        const char* field, const Rule& rule) {
    return must(makeGpuEngine(graphics.device(), Kind::Compute, test::grid(field), rule,
                              {shapesWithin(registers, Kind::Compute, SizeClass::Small).front()}));
}

test::CheckedEngine checkedWithinFew(const test::Graphics& graphics, const char* field,
                                     const Rule& rule) {
    return {engineWithin(kFewRegisters, graphics, field, rule), test::grid(field)};
}

TEST_CASE("a circuit's rows are counted from their first use to their last", "[registers]") {
    using Op = StateCircuit::Op;
    constexpr StateCircuit::Signal kFirst = StateCircuit::InputCount;
    const StateCircuit chain{{{Op::West, 0}, {Op::And, kFirst, 0}, {Op::Or, kFirst + 1, 0}},
                             {kFirst + 2}};
    const StateCircuit fork{
        {{Op::West, 0}, {Op::East, 0}, {Op::North, kFirst}, {Op::Or, kFirst + 1, kFirst + 2}},
        {kFirst + 3}};
    // One more is the row that comes in.
    CHECK(stageNeedsOf(chain).workingRows == 1 + 1);
    CHECK(stageNeedsOf(fork).workingRows == 2 + 1);
}

TEST_CASE("statements are ordered so that each value is used up before the next is made",
          "[registers]") {
    // Four values, and then their sum.
    const std::vector<Statement> sum{{}, {}, {}, {}, {{0, 1}}, {{4, 2}}, {{5, 3}, true}};
    CHECK(mostValuesAtOnce(sum, {0, 1, 2, 3, 4, 5, 6}) == 4);
    CHECK(mostValuesAtOnce(sum, orderForFewRegisters(sum)) == 2);
}

TEST_CASE("rules of many states get the texels and depths that were seen not to spill",
          "[registers]") {
    const test::Graphics graphics;
    // By Mesa 22.3's compilers for Intel Tiger Lake and AMD Navi 21.
    const auto [name, registers, words, depth] =
        GENERATE(table<const char*, int, int, unsigned>({{"LifeHistory", 0, 4, 16},
                                                         {"LifeHistory", kManyRegisters, 4, 4},
                                                         {"LifeHistory", kFewRegisters, 2, 4},
                                                         {"LifeSuper", kManyRegisters, 2, 1},
                                                         {"LifeSuper", kFewRegisters, 1, 1},
                                                         {"WireWorld", kManyRegisters, 4, 4},
                                                         {"WireWorld", kFewRegisters, 2, 4},
                                                         {"Langtons-Ant", kFewRegisters, 1, 4},
                                                         {"JvN29", kFewRegisters, 2, 1}}));
    CAPTURE(name, registers);
    const auto engine = engineWithin(registers, graphics, "T384,21", test::rule(name));
    CHECK(engine->storage().layout().words == words);
    CHECK(engine->stride() == depth);
}

TEST_CASE("lean kernels of many states match the reference", "[registers]") {
    const test::Graphics graphics;
    Random random{1};
    for (const auto& [rule, field] : {std::pair{test::rule("LifeHistory"), "P150,70"},
                                      {test::rule("LifeSuper"), "K40*,21"},
                                      {test::rule("JvN29"), "T130+3,21"},
                                      {test::randomTree(8, 256, 9, false, random), "P70,21"}}) {
        const test::CheckedEngine world = checkedWithinFew(graphics, field, rule);
        must(world.engine->prepare());
        world.fill(random);
        world.advance({1, 9});
    }
}

TEST_CASE("lean kernels of Generations match the reference", "[registers]") {
    const test::Graphics graphics;
    Random random{2};
    // A shape of no generations has only the general kernel, which fetches so many planes twice.
    for (const auto& [rule, field, generations] : {std::tuple{"345/2/200", "T384,70", 0},
                                                   {"345/2/200", "P300,21", 0},
                                                   {"345/2/4", "P300,21", 4}}) {
        const test::CheckedEngine world{
            must(makeGpuEngine(graphics.device(), Kind::Compute, test::grid(field),
                               test::rule(rule), {Shape{4, 16, generations, 0, kFewRegisters}})),
            test::grid(field)};
        must(world.engine->prepare());
        world.fill(random);
        world.advance({9});
    }
}

TEST_CASE("cells outlast a change of rule that only narrows the texels", "[registers]") {
    const test::Graphics graphics;
    Random random{3};
    const test::CheckedEngine world = checkedWithinFew(graphics, "P150,70", test::rule("345/2/7"));
    const auto& engine = static_cast<const GpuEngine&>(*world.engine);
    world.fill(random);
    for (const auto& [rule, words] : {std::pair{"LifeHistory", 2}, {"345/2/8", 4}}) {
        world.setRule(test::rule(rule));
        CHECK(engine.storage().layout().words == words);
        test::requireSameWorld(engine, *world.expected);
    }
}

TEST_CASE("a lean probe sees a dying cell, and leaves out a still life", "[registers]") {
    const test::Graphics graphics;
    const Rule rule = test::rule("23/3/200");
    const auto layout = must(Layout::plan(test::grid("T2048,2048"), 4, rule.planes(), 4096));
    Storage storage = must(Storage::create(layout));
    for (int side = 0; side < 2; ++side) {
        storage.swap();
        Field cells{{2, 2}, rule.planes()};
        cells.fill(cells.area(), 1);
        storage.write(cells, {100, 100});
        cells.fill(cells.area(), 150);
        storage.write(cells, {1500, 1500});
    }
    SleepMap map{graphics.device(), layout, std::get<BlockTable>(rule.transition()),
                 StripForm::Lean};
    for (int pass = 0; pass < 17; ++pass) must(map.beforePass(storage, 1, pass == 0));
    CHECK(map.awakePlaces() == std::vector<Rect>{{10, 1408, 3, 192}});
}

}  // namespace
}  // namespace vida::life::gpu::register_tests
