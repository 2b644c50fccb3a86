#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "base/translation.hpp"
#include "cli/bench/bench.hpp"
#include "cli/bench/golly.hpp"
#include "life/engines/tuning.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::cli {
namespace {

/// Enough to tell two results apart without holding either.
struct Fingerprint {
    Count population;
    Rect bounds;
    std::uint64_t hash = 0;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

Fingerprint fingerprintOf(const life::Engine& engine) {
    Fingerprint print{engine.population(), engine.bounds().value_or(Rect{})};
    // On the infinite plane the box can be astronomical, and then only its middle is hashed.
    constexpr Coord kWidest = Coord{1} << 16;
    const Point middle =
        print.bounds.corner() + Point{print.bounds.width / 2, print.bounds.height / 2};
    const Coord side = engine.topology().bounded() ? kWidest : kWidest / 8;
    const Rect hashed = print.bounds.intersection(Rect::centred({side, side}).moved(middle));
    for (Coord y = hashed.y; y < hashed.bottom(); y += 256) {
        life::Field band = engine.read(hashed.intersection({hashed.x, y, hashed.width, 256}));
        band.limitStates(engine.rule().states());
        for (const Word word : std::span{band.row(0), band.bytes() / sizeof(Word)})
            print.hash = mix64(print.hash + word + 1);
    }
    return print;
}

Result<life::World> openFor(const Task& task, const std::string& engine,
                            life::EngineResources resources) {
    life::WorldOptions options = task.world;
    options.engine = engine;
    resources.threads = task.threads.value_or(resources.threads);
    resources.skipping = task.skipping;
    resources.shape = task.shape;
    simulation::Notices unheard;
    return life::openWorld(task.source, options, resources, unheard);
}

Measurement measurementFor(const Task& task, const std::string& runner,
                           const life::Topology& topology) {
    const auto cells = static_cast<double>(topology.size.width * topology.size.height);
    return {task.name,
            runner,
            {},
            task.generations.toDouble() * std::max(cells, 1.0),
            cells > 0 ? translatable("cell updates") : translatable("generations")};
}

/// One runner on one task.
struct Entry {
    const Task* task;
    std::string engine;
    std::unique_ptr<GollyRun> golly;  // In place of an engine.
    Measurement measurement;
    Fingerprint result;
};

Status enter(std::vector<Entry>& entries, const Task& task,
             const life::EngineResources& resources) {
    if (!task.gollyAlgorithm.empty()) {
        VIDA_TRY(const life::World world, openFor(task, std::string{life::kAutoEngine}, resources));
        VIDA_TRY(auto golly,
                 GollyRun::prepare(life::toPattern(world), task.gollyAlgorithm, task.generations));
        if (golly)
            entries.push_back(
                {&task, "", std::move(golly),
                 measurementFor(task, gollyRunner(task.gollyAlgorithm), world.engine->topology())});
    }
    const std::vector<std::string> usable = life::usableEngines(resources);
    for (const std::string& name : task.engines) {
        if (name != life::kAutoEngine && std::ranges::count(usable, name) == 0) continue;
        if (const auto tuning =
                life::Tuning::start(name, task.world.size.value_or(Size{}), resources))
            tuning->finish();
        entries.push_back({&task, name});
    }
    return {};
}

Status runOnce(Entry& entry, const life::EngineResources& resources) {
    if (entry.golly) {
        VIDA_TRY(const double seconds, entry.golly->time());
        entry.measurement.seconds.push_back(seconds);
        return {};
    }
    const Task& task = *entry.task;
    VIDA_TRY(const life::World world, openFor(task, entry.engine, resources));
    VIDA_CHECK(world.engine->prepare());
    const auto start = Clock::now();
    VIDA_CHECK(world.engine->advance(task.generations, {.cancel = Environment::interrupted()}));
    const double seconds = secondsSince(start);
    if (*Environment::interrupted()) return fail("interrupted");
    if (entry.measurement.seconds.empty()) {
        entry.measurement =
            measurementFor(task, entry.engine + task.variant, world.engine->topology());
        entry.result = fingerprintOf(*world.engine);
    }
    entry.measurement.seconds.push_back(seconds);
    return {};
}

Status checkAgreement(const Entry& earlier, const Entry& entry) {
    const std::string& task = entry.task->name;
    if (earlier.task->name != task || entry.golly) return {};
    if (earlier.golly && entry.result.population != earlier.golly->population())
        return fail("{}: {} ends with {} cells, and bgolly with {}", task, entry.engine,
                    entry.result.population.toString(), earlier.golly->population().toString());
    if (!earlier.golly && entry.result != earlier.result)
        return fail("{}: {} ends with other cells than the engines before it", task, entry.engine);
    return {};
}

}  // namespace

std::string gollyRunner(std::string_view algorithm) {
    return fmt::format("bgolly {}", algorithm);
}

Status timeTasks(Bench& bench, const std::vector<Task>& tasks, int roundsPerRepeat) {
    const life::EngineResources& resources = bench.environment.resources;
    std::vector<Entry> entries;
    for (const Task& task : tasks) VIDA_CHECK(enter(entries, task, resources));
    for (int round = 0; round < bench.repeats * roundsPerRepeat; ++round)
        for (Entry& entry : entries) VIDA_CHECK(runOnce(entry, resources));
    for (const Entry& entry : entries) {
        bench.add(entry.measurement);
        for (const Entry& earlier : std::span{std::as_const(entries).data(), &entry})
            VIDA_CHECK(checkAgreement(earlier, entry));
    }
    return {};
}

Task soupTask(std::string_view rule, Size size, const Count& generations,
              std::vector<std::string> engines, std::string gollyAlgorithm) {
    return {.name = fmt::format("{} on a {}x{} torus, 50% soup, {} generations", rule, size.width,
                                size.height, generations.toString()),
            .source = life::Soup{},
            .world = {.rule = *life::parseRule(rule), .size = size},
            .generations = generations,
            .engines = std::move(engines),
            .gollyAlgorithm = std::move(gollyAlgorithm)};
}

}  // namespace vida::cli
