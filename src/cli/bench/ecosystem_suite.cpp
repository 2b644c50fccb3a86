// Cell-turns a second, at one density of cells from ten thousand to a million.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/bench/bench.hpp"
#include "ecosystem/model/world.hpp"

namespace vida::cli {
namespace {

constexpr std::string_view kEcosystemTask = "Ecosystem, evolved cells at 24 to 1,000 squares";

/// Founders with the senses and speed that the default world evolves, since blind ones are cheaper
/// to run, and about the food that keeps their number steady.
ecosystem::Parameters evolvedWorld(int side, int cells) {
    ecosystem::Parameters parameters{
        .width = side, .height = side, .founders = cells, .foodRate = 16, .foodAtStart = 8};
    parameters.genes[ecosystem::kVision].start = 3;
    parameters.genes[ecosystem::kSmell].start = 1;
    parameters.genes[ecosystem::kSpeed].start = 2;
    parameters.genes[ecosystem::kAttack].variant = 1;
    parameters.genes[ecosystem::kAttack].variantShare = 0.01;
    // Short lives and small reserves, so that births and deaths are part of what is timed.
    parameters.genes[ecosystem::kReserve].base = 300;
    parameters.genes[ecosystem::kReserve].step = 100;
    return parameters;
}

Result<Measurement> timeEcosystem(Bench& bench, const ecosystem::Parameters& parameters,
                                  unsigned threads, std::string_view variant = {}) {
    constexpr int kTurns = 16;  // From one sorting of the cells to the next.
    Measurement measurement{.task = std::string{kEcosystemTask},
                            .runner = fmt::format("{}{}", trNumber(parameters.founders),
                                                  variant.empty() ? " cells" : variant),
                            .unit = translatable("cell-turns")};
    ThreadPool pool{threads};
    VIDA_TRY(const ecosystem::World founded, ecosystem::World::create(parameters));
    for (int repeat = 0; repeat < bench.repeats; ++repeat) {
        ecosystem::World world = founded;
        const auto start = Clock::now();
        for (int turn = 0; turn < kTurns; ++turn) world.step(pool);
        measurement.seconds.push_back(secondsSince(start));
        measurement.work = static_cast<double>(world.state().totals.cellTurns);
    }
    bench.add(measurement);
    return measurement;
}

}  // namespace

Status benchEcosystem(Bench& bench) {
    VIDA_TRY(const Measurement main, timeEcosystem(bench, evolvedWorld(2048, 100'000), 0));
    bench.add(
        Target{"Million cell-turns a second, 100,000 cells on 2048x2048", main.rate() / 1e6, 1});
    return {};
}

Status benchEcosystemSizes(Bench& bench) {
    const ecosystem::Parameters usual = evolvedWorld(2048, 100'000);
    ecosystem::Parameters everything = usual;
    everything.movementPoints = everything.sex = everything.signals = everything.cooperation = true;
    VIDA_TRY(const Measurement main, timeEcosystem(bench, usual, 0));
    VIDA_CHECK(timeEcosystem(bench, usual, 1, ", one thread"));
    VIDA_CHECK(timeEcosystem(bench, everything, 0, ", all switches"));
    VIDA_CHECK(timeEcosystem(bench, evolvedWorld(648, 10'000), 0));
    VIDA_TRY(const Measurement large, timeEcosystem(bench, evolvedWorld(6476, 1'000'000), 0));
    bench.add(Target{"Cost of a cell-turn among a million cells, over that among 100,000",
                     main.rate() / large.rate(), 1.5, true});
    return {};
}

}  // namespace vida::cli
