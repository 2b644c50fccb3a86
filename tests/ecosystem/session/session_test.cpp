#include "ecosystem/session/session.hpp"

#include <thread>

#include "ecosystem/model/save.hpp"
#include "ecosystem/model/statistics.hpp"
#include "ecosystem/session/glide.hpp"
#include "ecosystem/session/lineage_chart.hpp"
#include "simulation/runner.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace vida::ecosystem {
namespace {

/// A world of 30x20 squares with no cells and no food.
struct BareEcosystem {
    simulation::Notices notices;
    Session session{
        test::must(World::create(
            {.width = 30, .height = 20, .founders = 0, .foodRate = 0, .foodAtStart = 0})),
        notices};

    void run(int turns) {
        for (int turn = 0; turn < turns; ++turn)
            session.advance(1 / session.status().playback.speed() + 1e-9, {});
    }
    std::string lastNotice() { return notices.take().back().text; }
};

}  // namespace

TEST_CASE_METHOD(BareEcosystem, "a brush paints and erases food along its whole stroke") {
    session.apply(PaintFood{{-5, 3}, {9, 3}, 1, 10});
    CHECK(session.status().figures->now.food == 11 * 3 * 10);
    session.apply(PaintFood{{4, 3}, {4, 3}, 0, 0});
    CHECK(session.status().figures->now.food == 32 * 10);
}

TEST_CASE_METHOD(BareEcosystem, "the selection passes to a child, and slows the world meanwhile") {
    session.apply(PaintFood{{15, 10}, {15, 10}, 20, 1000});
    session.apply(DropCells{{5, 5}, purebred({}), 1});
    const double speed = session.status().playback.speed();
    CHECK(session.status().picture->cellNear({9, 9}, 2) == 0);
    session.apply(Select{session.status().picture->cellNear({6, 6}, 2)});
    REQUIRE(session.status().selection);
    CHECK(session.status().playback.speed() == Session::kWatchingSpeed);

    run(4);
    REQUIRE(session.status().selection->cell.generation == 1);
    CHECK(session.status().selection->ancestors.at(0).id == 1);
    session.apply(Select{0});
    CHECK(session.status().playback.speed() == speed);
}

TEST_CASE("on a thread of its own the world has the same history, and loses no edit") {
    const Parameters parameters{.width = 2048, .height = 2048, .founders = 500};
    simulation::Notices notices;
    auto runner = test::must(simulation::Runner<Session>::start(
        {.threaded = true}, notices, [&](const simulation::Surroundings& around) {
            auto session =
                std::make_unique<Session>(World::create(parameters).value(), around.notices);
            session->apply(simulation::SetRunning{false});
            return session;
        }));
    const std::shared_ptr<const Picture> first = runner.status().picture;
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the original must not change.
    const Picture copy = *first;
    runner.send(simulation::StepOnce{});
    runner.send(PaintFood{{7, 7}, {7, 7}, 0, 123});
    runner.send(simulation::SetRunning{true});
    for (const Stop patience = Stop::after(60); runner.status().turn < 3 && !patience.due();
         runner.update())
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    runner.send(simulation::SetRunning{false});
    std::string saved;
    runner.ask([](Session& session) { return encodeSave(session.world().state()); },
               [&](std::string bytes) { saved = std::move(bytes); });
    runner.wait();
    REQUIRE(runner.status().turn >= 3);

    World plain = test::must(World::create(parameters));
    ThreadPool pool;
    plain.step(pool);
    plain.setFood({7, 7}, 123);
    while (plain.turn() < runner.status().turn) plain.step(pool);
    CHECK((saved == encodeSave(plain.state())));
    CHECK(std::ranges::equal(runner.status().picture->food, plain.state().food.amounts()));
    CHECK((first->food == copy.food));
}

TEST_CASE_METHOD(BareEcosystem, "a step size gives so many turns a frame, and never shows a part") {
    session.apply(simulation::SetStep{5});
    const auto before = session.status().picture;
    session.noteShown();
    session.advance(1, Stop::after(0));
    CHECK(session.world().turn() == 1);
    CHECK(session.status().picture == before);
    session.advance(1, {});
    session.advance(1, {});
    CHECK(session.status().turn == 5);

    session.apply(DropCells{{5, 5}, purebred({}), 1});
    session.apply(Select{1});
    CHECK(session.status().playback.step() == 0);
    session.apply(Select{0});
    CHECK(session.status().playback.step() == 5);
}

TEST_CASE_METHOD(BareEcosystem, "cells glide through a slow turn, and not again after a pause") {
    Glide glide;
    session.apply(simulation::SetSpeed{4});
    glide.update(session.status(), 0);
    run(1);
    glide.update(session.status(), 0.25);
    CHECK(glide.lag() == 1);
    glide.update(session.status(), 0.125);
    CHECK(glide.lag() == 0.5);
    for (const bool running : {false, true}) {
        session.apply(simulation::SetRunning{running});
        glide.update(session.status(), 0);
        CHECK(glide.lag() == 0);
    }
}

TEST_CASE_METHOD(BareEcosystem, "a single step glides too") {
    Glide glide;
    glide.update(session.status(), 0);
    session.apply(simulation::StepOnce{});
    glide.update(session.status(), 0);
    CHECK(glide.lag() == 1);
    glide.update(session.status(), 0.125);
    CHECK(glide.lag() == 0.5);
}

TEST_CASE_METHOD(BareEcosystem, "the dead stay in the picture for a few turns") {
    session.apply(DropCells{{5, 5}, purebred({}), 3});
    run(31);
    REQUIRE(session.world().extinct());
    for (std::uint64_t turn = 0; turn < Remains::kTurnsShown; ++turn) {
        REQUIRE(session.status().picture->remains.size() == 3);
        CHECK(session.status().picture->remains[0].death == kStarved);
        session.apply(simulation::StepOnce{});
    }
    CHECK(session.status().picture->remains.empty());
}

TEST_CASE_METHOD(BareEcosystem, "extinction is announced, and pauses the world until a restart") {
    session.apply(DropCells{{5, 5}, purebred({}), 3});
    session.apply(Select{2});
    run(100);
    CHECK(lastNotice() == "Extinct: the last cell died in turn 31");
    CHECK(session.world().turn() == 31);
    CHECK(session.status().selection->death == kStarved);

    session.apply(StartScenario{"oases"});
    CHECK(session.status().playback.running());
    CHECK_FALSE(session.status().selection);
    session.apply(BringBack{});
    CHECK(session.world().turn() == 31);
}

TEST_CASE_METHOD(BareEcosystem, "a command that fails leaves the running ecosystem untouched") {
    const test::ScratchFolder folder;
    session.apply(DropCells{{5, 5}, purebred({}), 3});
    run(2);
    const std::string before = encodeSave(session.world().state());
    const std::vector<std::pair<Command, std::string>> refusals{
        {SetParameter{"food.rate", "lots"}, "food.rate"},
        {Open{folder.write("a.toml", "food.rate = 3\nworld.width = 0")}, "world.width"},
        {Open{folder.write("a.eco", before.substr(0, 90))}, "a.eco: damaged save"},
        {Save{folder.file("no/folder")}, "no/folder"},
        {DropCells{{30, 5}, purebred({}), 1}, "outside"},
        {Restart{{.phases = 0}}, "world.phases"},
        {BringBack{}, "no earlier world"},
    };
    for (const auto& [command, message] : refusals) {
        CHECK_FALSE(session.apply(command));
        CHECK_THAT(lastNotice(), test::contains(message));
        CHECK((encodeSave(session.world().state()) == before));
    }
}

TEST_CASE("the lineage chart nests each lineage in the middle of its parent") {
    // Lineage 2 is never seen, so its child 3 is drawn as a child of 1.
    State state{.lineages = {{}, {0}, {1}, {2}}};
    state.history = {{.population = 8, .lineages = {{0, 8}}},
                     {.population = 8, .lineages = {{0, 8}}},
                     {.population = 8, .lineages = {{0, 4}, {1, 2}, {3, 2}}},
                     {.population = 8, .lineages = {{1, 8}}},
                     {.population = 8, .lineages = {{1, 8}}}};
    const std::vector<LineageBand> bands = chartLineages(state.lineages, state.history);
    REQUIRE(bands.size() == 3);
    CHECK(bands[0].high == std::vector<float>(5, 1));
    CHECK(bands[1].firstSample == 1);
    CHECK(bands[1].low == std::vector<float>{0.5, 0.25, 0, 0});
    CHECK(bands[1].high == std::vector<float>{0.5, 0.75, 1, 1});
    CHECK(bands[2].lineage == 3);
    CHECK(bands[2].low == std::vector<float>{0.5, 0.375, 0.5});
    CHECK(bands[2].high == std::vector<float>{0.5, 0.625, 0.5});
}

TEST_CASE("the ecosystem's peaks outlast the thinning of its history") {
    simulation::Notices notices;
    Session session{test::must(World::create({})), notices};
    std::uint64_t mostCells = session.world().cells().size();
    std::uint64_t mostDeaths = 0;
    while (session.world().turn() <= 2 * kMaxHistory) {
        REQUIRE_FALSE(session.world().extinct());
        session.apply(simulation::StepOnce{});
        mostCells = std::max<std::uint64_t>(mostCells, session.world().cells().size());
        mostDeaths = std::max<std::uint64_t>(
            mostDeaths,
            std::ranges::count_if(session.world().departures(), [](const Departure& departure) {
                return departure.death.has_value();
            }));
    }
    REQUIRE(session.world().state().historyStep == 4);
    CHECK(session.status().figures->peaks.cells() == mostCells);
    CHECK(session.status().figures->peaks.deathsInATurn() == mostDeaths);

    REQUIRE(session.apply(Restart{session.world().parameters()}));
    CHECK(session.status().figures->peaks.deathsInATurn() == 0);
    REQUIRE(session.apply(BringBack{}));
    CHECK(session.status().figures->peaks.cells() == mostCells);
    CHECK(session.status().figures->peaks.deathsInATurn() == mostDeaths);
}

}  // namespace vida::ecosystem
