// What it costs to look for an outcome, and how long a census takes.
#include "cli/bench/bench.hpp"
#include "life/analysis/census.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/session/outcome_watch.hpp"

namespace vida::cli {
namespace {

constexpr double kLeastShareOfSpeed = 0.95;

Result<life::World> openBenchSoup(const Bench& bench, const life::Rule& rule = {}) {
    simulation::Notices notices;
    return life::openWorld(life::Soup{}, {.rule = rule, .engine = "simd"},
                           bench.environment.resources, notices);
}

/// A soup to its last change, by plain stepping and by the search, which has to go further.
Status timeSearch(Bench& bench) {
    const std::string task = "A 4096x4096 soup until it settles";
    Measurement plain{task, "stepping to the known end", {}, 0, "generations"};
    Measurement search{task, "--until-settled", {}, 0, "generations"};
    Measurement census{"The census of its ash", "one thread", {}, 0, "objects"};
    for (int repeat = 0; repeat < bench.repeats; ++repeat) {
        VIDA_TRY(life::World world, openBenchSoup(bench));
        auto start = Clock::now();
        VIDA_TRY(const life::Outcome outcome, life::findOutcome(*world.engine));
        search.seconds.push_back(secondsSince(start));
        if (!outcome.known()) return fail("the soup did not settle");
        plain.work = search.work = outcome.since.toDouble();

        VIDA_TRY(world, openBenchSoup(bench));
        start = Clock::now();
        VIDA_CHECK(world.engine->advance(outcome.since));
        plain.seconds.push_back(secondsSince(start));

        start = Clock::now();
        VIDA_TRY(const life::Census ash, life::takeCensus(life::toPattern(world), outcome.period));
        census.seconds.push_back(secondsSince(start));
        census.work = static_cast<double>(ash.objects());
    }
    bench.add(plain);
    bench.add(search);
    bench.addRatio("the search over stepping to the known end", search, plain, kLeastShareOfSpeed);
    bench.add(census);
    return {};
}

/// A field that never calms down, stepped in the window's slices.
Status timeWatch(Bench& bench) {
    constexpr double kFrameSeconds = 0.012;
    constexpr std::uint64_t kGenerations = 16'384;
    const life::Rule restless = life::Rule::totalistic({3, 4}, {3, 4});
    const std::string task = "A 4096x4096 soup under B34/S34, a frame at a time";
    Measurement plain{task, "stepped and counted", {}, kGenerations, "generations"};
    Measurement watched{task, "with timeline and watch", {}, kGenerations, "generations"};
    for (int repeat = 0; repeat < bench.repeats; ++repeat) {
        VIDA_TRY(life::World world, openBenchSoup(bench, restless));
        auto start = Clock::now();
        life::PopulationHistory history;  // The window counts whether it watches or not.
        life::Engine& engine = *world.engine;
        for (std::uint64_t frame = 1; engine.generation() < kGenerations; ++frame) {
            VIDA_CHECK(
                engine.advance(kGenerations - engine.generation(), Stop::after(kFrameSeconds)));
            history.update(engine, frame, false);
        }
        plain.seconds.push_back(secondsSince(start));

        VIDA_TRY(world, openBenchSoup(bench, restless));
        simulation::Notices notices;
        life::Session session{std::move(world), bench.environment.resources, notices};
        life::OutcomeWatch watch{session, notices};
        session.apply(simulation::SetSpeed{simulation::kMaximumSpeed});
        start = Clock::now();
        while (session.engine().generation() < kGenerations) {
            if (!session.playback().running()) return fail("the watched run stopped early");
            session.update(kFrameSeconds, Stop::after(kFrameSeconds));
            watch.update();
        }
        watched.seconds.push_back(secondsSince(start) * kGenerations /
                                  session.engine().generation().toDouble());
    }
    bench.add(plain);
    bench.add(watched);
    bench.addRatio("watched over unwatched", watched, plain, kLeastShareOfSpeed);
    return {};
}

}  // namespace

Status benchOutcomes(Bench& bench) {
    VIDA_CHECK(timeWatch(bench));
    return timeSearch(bench);
}

}  // namespace vida::cli
