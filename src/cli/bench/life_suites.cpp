// The suites for bounded Life fields, with the targets that vida has set itself.
#include <algorithm>

#include "cli/bench/bench.hpp"
#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::cli {
namespace {

constexpr Size kSoupSize{4096, 4096};

/// What other tasks are measured against.
Task lifeTask() {
    return soupTask("B3/S23", kSoupSize, 256, {"simd", "compute"});
}

std::optional<Measurement> quickestOn(const Bench& bench, const Task& task) {
    std::optional<Measurement> best;
    for (const std::string& engine : task.engines)
        if (auto each = bench.find(task.name, engine);
            each && (!best || each->rate() > best->rate()))
            best = each;
    return best;
}

Result<Task> sparseTask(Size size) {
    life::Cells cells;
    Point at{-6000, -5000};
    for (const char* name : {"gosper-gun", "acorn", "pulsar", "lwss", "r-pentomino"}) {
        VIDA_TRY(const life::Cells each,
                 life::findPattern(name).and_then(
                     [](const life::Pattern& pattern) { return life::toCells(pattern.content); }));
        cells.write(each.read(each.bounds()), at = at + Point{2100, 1700});
    }
    return Task{.name = fmt::format("Five small patterns on a {}x{} torus, 4096 generations",
                                    size.width, size.height),
                .source = life::Pattern{.content = cells, .positioned = true},
                .world = {.size = size},
                .generations = 4096,
                .engines = {"simd", "compute"}};
}

}  // namespace

Status benchLife(Bench& bench) {
    const Task task =
        soupTask("B3/S23", kSoupSize, 256, {"simd", "compute", "fragment"}, "QuickLife");
    Task alone = soupTask("B3/S23", kSoupSize, 256, {"simd"});
    alone.variant = " on one thread";
    alone.threads = 1;
    VIDA_CHECK(timeTasks(bench, {task, alone}));
    for (const auto& [engine, goal] : {std::pair{"simd", 55}, {"compute", 20}, {"fragment", 3}})
        bench.addRatio(fmt::format("{} over QuickLife", engine), bench.find(task.name, engine),
                       bench.find(task.name, gollyRunner("QuickLife")), goal);
    // Small enough for the reference, which the others' cells are then compared with.
    return timeTasks(bench, {soupTask("B3/S23", {1000, 1000}, 64,
                                      {"reference", "simd", "compute", "fragment"}, "QuickLife")});
}

Status benchRules(Bench& bench) {
    std::vector<Task> tasks{lifeTask()};
    for (const char* rule : {"B36/S23", "B3678/S34678", "B357/S1358", "B1457/S02458"})
        tasks.push_back(soupTask(rule, kSoupSize, 256, tasks[0].engines));
    VIDA_CHECK(timeTasks(bench, tasks));
    for (const Task& task : std::span{tasks}.subspan(1))
        for (const std::string& engine : task.engines)
            bench.addRatio(fmt::format("{} over Life, on {}", toString(*task.world.rule), engine),
                           bench.find(task.name, engine), bench.find(tasks[0].name, engine),
                           engine == "simd" ? 0.75 : 0.5);
    return {};
}

Status benchFamilies(Bench& bench) {
    const Task isotropic = soupTask("B3/S2-i34q", kSoupSize, 64, {"simd", "compute"}, "QuickLife");
    const Task bosco = soupTask("R5,C0,M1,S34..58,B34..45,NM", kSoupSize, 8, {"simd", "compute"},
                                "Larger than Life");
    for (const Task* task : {&isotropic, &bosco}) {
        VIDA_CHECK(timeTasks(bench, {*task}));
        bench.addRatio(
            fmt::format("{} over bgolly", task == &bosco ? "Bosco's rule" : "An isotropic rule"),
            quickestOn(bench, *task), bench.find(task->name, gollyRunner(task->gollyAlgorithm)),
            10);
    }
    bench.addRatio("Bosco's rule over bgolly, on compute", bench.find(bosco.name, "compute"),
                   bench.find(bosco.name, gollyRunner(bosco.gollyAlgorithm)), 3);
    // One rule at two ranges. It keeps the whole field busy, so nothing is skipped.
    VIDA_CHECK(timeTasks(
        bench, {soupTask("R5,C0,M1,S1..60,B1..60,NM", kSoupSize, 4, {"simd", "compute"}),
                soupTask("R50,C0,M1,S1..5100,B1..5100,NM", kSoupSize, 4, {"simd", "compute"})}));

    const Task generations = soupTask("345/2/4", kSoupSize, 256, {"simd", "compute"});
    VIDA_CHECK(timeTasks(bench, {lifeTask(), generations}));
    bench.addRatio("Four-state Generations over Life", quickestOn(bench, generations),
                   quickestOn(bench, lifeTask()), 1.0 / 3);
    return {};
}

Status benchSizes(Bench& bench) {
    const Task life = lifeTask();
    const Task large = soupTask("B3/S23", {16384, 16384}, 64, life.engines);
    const Task huge = soupTask("B3/S23", {65536, 65536}, 64, life.engines);
    VIDA_TRY(const Task sparse, sparseTask(*large.world.size));
    for (const std::vector<Task>& tasks : {std::vector{life, large, sparse}, {life, huge}}) {
        VIDA_CHECK(timeTasks(bench, tasks));
        const auto [width, height] = *tasks[1].world.size;
        const double fourBitsACell = static_cast<double>(width * height) / 2 / (1 << 20);
        bench.addPeakMemory(fmt::format("Peak memory in MiB, up to {}x{}", width, height),
                            fourBitsACell + 300);
        for (const std::string& engine : life.engines)
            bench.addRatio(fmt::format("{}x{} over 4096x4096, on {}", width, height, engine),
                           bench.find(tasks[1].name, engine), bench.find(life.name, engine), 0.7);
    }
    for (const std::string& engine : life.engines)
        bench.addRatio("A few patterns over a soup, on " + engine, bench.find(sparse.name, engine),
                       bench.find(large.name, engine), 20);
    return {};
}

Status benchSkipping(Bench& bench) {
    // A difference of a few in a hundred shows only over many short turns.
    constexpr int kRoundsPerRepeat = 10;
    for (const std::string engine : {"simd", "compute", "fragment"}) {
        const Task task = soupTask("B3/S23", kSoupSize, 128, {engine});
        Task plain = task;
        plain.variant = " without skipping";
        plain.skipping = false;
        VIDA_CHECK(timeTasks(bench, {plain, task}, kRoundsPerRepeat));
        bench.addRatio("A soup with skipping over without, on " + engine,
                       bench.find(task.name, engine), bench.find(task.name, engine + plain.variant),
                       0.95);
    }
    const Task large = soupTask("B3/S23", {16384, 16384}, 16, {"fragment"});
    VIDA_TRY(Task sparse, sparseTask(*large.world.size));
    sparse.engines = {"simd", "fragment"};
    VIDA_CHECK(timeTasks(bench, {large, sparse}));
    bench.addRatio("A few patterns over a soup, on fragment", bench.find(sparse.name, "fragment"),
                   bench.find(large.name, "fragment"), 20);
    return {};
}

}  // namespace vida::cli
