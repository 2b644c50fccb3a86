// The suites for the infinite plane, with the targets that vida has set itself.
#include <cmath>
#include <filesystem>

#include "base/system/system.hpp"
#include "cli/bench/bench.hpp"
#include "cli/terminal.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/library.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::cli {
namespace {

struct GollyPattern {
    const char* file;
    /// It runs for 2 to this power generations, which takes bgolly about a second.
    unsigned exponent;
};

constexpr GollyPattern kLargePatterns[] = {
    {"HashLife/demonoid-c512-hashlife-friendly.mc.gz", 17},
    {"HashLife/gotts-dots.mc", 30},
    {"HashLife/hexadecimal.mc.gz", 16},
    {"HashLife/linear-propagator-p237228340.mc.gz", 20},
    {"HashLife/metacatacryst.mc", 28},
    {"HashLife/metapixel-galaxy.mc.gz", 20},
    {"HashLife/unlimited-novelty.mc", 17},
    {"Life/Miscellaneous/Cambrian-Explosion.rle", 16},
    {"Life/Miscellaneous/fermat-primes.rle", 17},
    {"Life/Signal-Circuitry/Turing-Machine-3-state.rle", 18},
};

Result<Task> libraryTask(std::string_view name, const Count& generations,
                         std::string gollyAlgorithm) {
    VIDA_TRY(life::Pattern pattern, life::findPattern(name));
    return Task{
        .name = fmt::format("{} on the plane, {} generations", name, generations.toString()),
        .source = std::move(pattern),
        .generations = generations,
        .engines = {"auto", "hashlife"},
        .gollyAlgorithm = std::move(gollyAlgorithm)};
}

}  // namespace

Status benchPlane(Bench& bench) {
    const std::string quickLife = gollyRunner("QuickLife");
    const Task soup{.name = "A 4096x4096 50% soup on the plane, 1000 generations",
                    .source = life::Soup{},
                    .world = {.edges = life::Edges::Infinite},
                    .generations = 1000,
                    .engines = {"auto", "simd", "compute"},
                    .gollyAlgorithm = "QuickLife"};
    VIDA_CHECK(timeTasks(bench, {soup}));
    bench.addRatio("A soup on the plane, auto over QuickLife", bench.find(soup.name, "auto"),
                   bench.find(soup.name, quickLife), 4);
    bench.addRatio("A soup on the plane, auto over simd", bench.find(soup.name, "auto"),
                   bench.find(soup.name, "simd"), 0.9);

    VIDA_TRY(Task acorn, libraryTask("acorn", 100'000, "QuickLife"));
    acorn.engines.emplace_back("simd");
    VIDA_CHECK(timeTasks(bench, {acorn}));
    bench.addRatio("Acorn, auto over QuickLife", bench.find(acorn.name, "auto"),
                   bench.find(acorn.name, quickLife), 1);

    VIDA_TRY(const Task gun, libraryTask("gosper-gun", Count{1} << 40, ""));
    VIDA_CHECK(timeTasks(bench, {gun}));
    if (const auto timed = bench.find(gun.name, "auto"))
        bench.add(Target{"Seconds for the Gosper gun to reach 2^40, on auto",
                         timed->work / timed->rate(), 1, true});
    return {};
}

Status benchHashLife(Bench& bench) {
    const std::filesystem::path folder =
        environmentVariable("VIDA_GOLLY_PATTERNS")
            .value_or((life::gollyFolder().value_or("golly") / "Patterns").string());
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        tell(
            fmt::format("HashLife is not timed: {} is missing; set VIDA_GOLLY_PATTERNS to Golly's "
                        "Patterns folder",
                        folder.string()));
        return {};
    }
    double logRatios = 0;
    int compared = 0;
    for (const GollyPattern& each : kLargePatterns) {
        VIDA_TRY(life::Pattern pattern, life::loadPattern(folder / each.file));
        pattern.generation = 0;
        const Task task{.name = fmt::format("{}, 2^{} generations", each.file, each.exponent),
                        .source = std::move(pattern),
                        .generations = Count{1} << each.exponent,
                        .engines = {"hashlife"},
                        .gollyAlgorithm = "HashLife"};
        VIDA_CHECK(timeTasks(bench, {task}));
        const auto ours = bench.find(task.name, "hashlife");
        const auto golly = bench.find(task.name, gollyRunner("HashLife"));
        if (!ours || !golly) continue;
        logRatios += std::log(ours->over(*golly));
        ++compared;
    }
    if (compared > 0)
        bench.add(Target{fmt::format("hashlife over bgolly's, geometric mean of {}", compared),
                         std::exp(logRatios / compared), 1});
    return {};
}

}  // namespace vida::cli
