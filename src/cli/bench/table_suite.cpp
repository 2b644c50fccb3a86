// The suite for tables and History, with the targets that vida has set itself.
#include "base/random.hpp"
#include "cli/bench/bench.hpp"
#include "life/formats/formats.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::cli {
namespace {

constexpr Size kTableField{1024, 1024};
constexpr const char* kRuleLoader = "RuleLoader";

Task tableTask(std::string_view what, life::Pattern pattern, int generations) {
    return {.name = fmt::format("{} on a {}x{} torus, {} generations", what, kTableField.width,
                                kTableField.height, generations),
            .source = std::move(pattern),
            .world = {.size = kTableField, .edges = life::Edges::Wrap},
            .generations = generations,
            .engines = {"simd", "compute", "fragment"},
            .gollyAlgorithm = kRuleLoader};
}

/// Rings of wire of many sizes, side by side, with electrons going round each.
Result<Task> wireWorldTask() {
    constexpr life::State kHead = 1;
    constexpr life::State kTail = 2;
    constexpr life::State kWire = 3;
    constexpr Coord kRingHeight = 3;
    Random random{1};
    life::Field cells{kTableField};
    for (Coord y = 0; y + kRingHeight < cells.height(); y += kRingHeight + 1) {
        for (Coord x = 0, length = 0; x < cells.width(); x += length + 3) {
            length = std::min<Coord>(random.between(8, 60), cells.width() - x - 3);
            if (length < 4) break;
            cells.fill({x + 1, y, length, 1}, kWire);
            cells.fill({x + 1, y + 2, length, 1}, kWire);
            cells.set({x, y + 1}, kWire);
            cells.set({x + length + 1, y + 1}, kWire);
            for (Coord at = 1; at < length - 1; at += random.between(3, 9)) {
                cells.set({x + at, y}, kTail);
                cells.set({x + at + 1, y}, kHead);
            }
        }
    }
    VIDA_TRY(const life::Rule rule, life::parseRule("WireWorld"));
    life::Pattern pattern{.content = life::Cells{cells, Rect::centred(kTableField).corner()},
                          .positioned = true};
    pattern.rule = rule;
    return tableTask("WireWorld's rings", std::move(pattern), 64);
}

/// Golly's single loop, once its offspring have covered the torus.
Result<Task> evoloopTask(const std::filesystem::path& golly, const Bench& bench) {
    constexpr int kGenerationsToSpread = 20'000;
    VIDA_TRY(const life::Pattern loop, life::loadPattern(golly / "Patterns/Loops/Evoloop.rle"));
    simulation::Notices unheard;
    VIDA_TRY(
        const life::World world,
        life::openWorld(loop, {.size = kTableField, .edges = life::Edges::Wrap, .engine = "simd"},
                        bench.environment.resources, unheard));
    VIDA_CHECK(world.engine->advance(kGenerationsToSpread, {.cancel = Environment::interrupted()}));
    life::Pattern colony = life::toPattern(world);
    colony.generation = 0;
    return tableTask("A colony of Evoloops", std::move(colony), 128);
}

Status timeTable(Bench& bench, std::string_view name, const Task& task) {
    VIDA_CHECK(timeTasks(bench, {task}));
    for (const auto& [engine, goal] : {std::pair{"simd", 10}, {"compute", 3}})
        bench.addRatio(fmt::format("{} over RuleLoader, on {}", name, engine),
                       bench.find(task.name, engine),
                       bench.find(task.name, gollyRunner(kRuleLoader)), goal);
    return {};
}

Status timeHistory(Bench& bench) {
    std::vector<Task> tasks;
    for (const char* rule : {"B3/S23", "LifeHistory"})
        tasks.push_back(soupTask(rule, {4096, 4096}, 256, {"simd", "compute"}));
    VIDA_CHECK(timeTasks(bench, tasks));
    for (const std::string& engine : tasks[0].engines)
        bench.addRatio("LifeHistory over Life, on " + engine, bench.find(tasks[1].name, engine),
                       bench.find(tasks[0].name, engine), 0.25);
    return {};
}

Status timePrimes(Bench& bench, const std::filesystem::path& golly) {
    constexpr unsigned kExponent = 22;
    VIDA_TRY(life::Pattern computer, life::loadPattern(golly / "Patterns/WireWorld/primes.mc"));
    const Task task{.name = fmt::format("WireWorld's primes computer, 2^{} generations", kExponent),
                    .source = std::move(computer),
                    .generations = Count{1} << kExponent,
                    .engines = {"hashlife"},
                    .gollyAlgorithm = kRuleLoader};
    VIDA_CHECK(timeTasks(bench, {task}));
    bench.addRatio("The primes computer, hashlife over RuleLoader",
                   bench.find(task.name, "hashlife"),
                   bench.find(task.name, gollyRunner(kRuleLoader)), 1);
    return {};
}

}  // namespace

Status benchTables(Bench& bench) {
    const std::optional<std::filesystem::path> golly = life::gollyFolder();
    VIDA_TRY(Task wires, wireWorldTask());
    if (!golly) wires.gollyAlgorithm.clear();
    VIDA_CHECK(timeTable(bench, "WireWorld", wires));
    VIDA_CHECK(timeHistory(bench));
    if (!golly) {
        bench.note(
            "Evoloop and the primes computer are not timed: they are Golly's, so install it or set "
            "VIDA_GOLLY_DIR to its folder");
        return {};
    }
    VIDA_TRY(const Task loops, evoloopTask(*golly, bench));
    VIDA_CHECK(timeTable(bench, "Evoloop", loops));
    return timePrimes(bench, *golly);
}

}  // namespace vida::cli
