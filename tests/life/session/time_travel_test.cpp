#include <pthread.h>
#include <thread>

#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"
#include "life/running/running_world.hpp"
#include "life/session/census_taker.hpp"
#include "life/session/follower.hpp"
#include "life/session/outcome_watch.hpp"
#include "life/session/timeline.hpp"
#include "life/session/undo_history.hpp"
#include "show/player.hpp"
#include "simulation/background_job.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

using Verdict = life::Outcome::Kind;

/// A paused session with its watch, and the window's loop without a window.
struct WatchedRun {
    explicit WatchedRun(const life::Source& source, const life::WorldOptions& options = {})
        : session{must(life::openWorld(source, options, resources, notices)), resources, notices} {
        session.apply(simulation::SetRunning{false});
    }

    template <class Condition>
    void framesUntil(Condition done) {
        for (const Stop patience = Stop::after(30); !done();) {
            if (patience.due()) FAIL("waited in vain at generation " << now().toString());
            session.update(0.002, Stop::after(0.002));
            watch.update();
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
    }
    void arrive() {
        while (session.seek()) session.update(0, Stop::after(0));
    }
    void goTo(const Count& generation) {
        REQUIRE(session.apply(life::GoTo{generation}));
        arrive();
        REQUIRE(now() == generation);
    }
    [[nodiscard]] const Count& now() const { return session.engine().generation(); }
    [[nodiscard]] auto state() const {
        const life::Engine& engine = session.engine();
        return std::pair{toString(engine.rule()) + engine.topology().suffix(),
                         must(life::toCells(engine.snapshot()))};
    }

    life::EngineResources resources{.threads = 1};
    simulation::Notices notices;
    life::Session session;
    life::OutcomeWatch watch{session, notices};
};

life::Pattern fromLibrary(std::string_view name) {
    return must(life::findPattern(name));
}

}  // namespace

TEST_CASE("every generation comes back exactly, across edits and changes of rule and field") {
    const life::Edges edges = GENERATE(life::Edges::Wrap, life::Edges::Infinite);
    WatchedRun run{life::Soup{}, {.size = {{48, 40}}, .edges = edges}};
    const std::multimap<int, life::Command> edits{{7, life::DrawLine{{-9, -9}, {9, 3}, 1}},
                                                  {7, life::DrawLine{{0, -9}, {0, 9}, 0}},
                                                  {8, life::DrawLine{{-5, 5}, {5, 5}, 1}},
                                                  {20, life::SetRule{rule("345/2/4")}},
                                                  {20, life::DrawLine{{1, 1}, {4, 1}, 2}},
                                                  {31, life::SetRule{rule("B026/S1")}},
                                                  {40, life::SetRule{rule("B36/S23")}},
                                                  {45, life::SetTopology{grid("K30*,30")}},
                                                  {50, life::FillRegion{{-4, -4, 9, 9}, {0.4, 5}}}};
    std::vector<decltype(run.state())> states;
    for (int generation = 0; generation <= 60; ++generation) {
        if (generation > 0) run.session.apply(simulation::StepOnce{});
        for (auto [edit, end] = edits.equal_range(generation); edit != end; ++edit)
            REQUIRE(run.session.apply(edit->second));
        states.push_back(run.state());
    }

    for (int generation = 59; generation >= 0; --generation) {
        CAPTURE(generation);
        run.session.apply(life::StepBack{});
        run.arrive();
        REQUIRE(run.now() == Count(generation));
        REQUIRE((run.state() == states[generation]));
    }
    for (int generation = 1; generation <= 60; ++generation) {
        run.session.apply(simulation::StepOnce{});
        REQUIRE((run.state() == states[generation]));
    }
    for (const int generation : {3, 55, 8, 33, 7, 60, 20, 46}) {
        run.goTo(generation);
        REQUIRE((run.state() == states[generation]));
    }
}

TEST_CASE("an edit in the past drops the future, and a new world starts a new timeline") {
    WatchedRun run{fromLibrary("glider")};
    run.goTo(40);
    run.session.apply(life::DrawLine{{-50, 0}, {-48, 0}, 1});
    run.goTo(10);
    run.session.apply(life::DrawLine{{-90, 0}, {-90, 0}, 1});
    CHECK(run.session.timeline().last() == 10);
    run.goTo(50);
    CHECK(run.session.engine().population() == 5);

    life::Pattern late = fromLibrary("blinker");
    late.generation = 500;
    run.session.apply(life::OpenWorld{late, {}});
    CHECK_FALSE(run.session.apply(life::GoTo{499}));
    CHECK_THAT(run.notices.take().back().text, contains("only to generation 500"));
}

TEST_CASE("the timeline keeps within its budget, and what it keeps stays exact") {
    const life::EngineResources resources{.threads = 1};
    simulation::Notices notices;
    life::World world =
        must(life::openWorld(life::Soup{}, {.size = {{256, 256}}}, resources, notices));
    life::Timeline timeline{world, resources};
    timeline.setBudget(60'000);
    std::vector<life::Field> fields;
    const Rect area = world.engine->topology().area();
    for (std::uint64_t round = 0; round < 30; ++round) {
        must(world.engine->fill({0.5, round}, {0, 0, 20, 20}));
        timeline.noteEdit(std::nullopt);
        must(timeline.advance(5, {}));
        fields.push_back(world.engine->read(area));
        must(timeline.advance(15, {}));
        REQUIRE(timeline.bytes() <= timeline.budget());
    }
    REQUIRE(timeline.first() > 0);
    REQUIRE(timeline.first() <= 540);
    for (std::uint64_t round = 29; round * 20 >= timeline.first(); --round) {
        must(timeline.travel(round * 20 + 5, {}));
        CHECK(world.engine->read(area) == fields[round]);
    }
    CHECK_THAT(errorOf(timeline.travel(0, {})), contains("no longer kept"));
}

TEST_CASE("a leap can be given up or taken back") {
    WatchedRun gun{fromLibrary("gosper-gun")};
    gun.goTo(Count{1} << 40);
    CHECK(gun.session.engine().population() == 183'251'938'004);
    gun.goTo(1'000'000'000);
    CHECK(gun.session.engine().population() == 166'666'713);

    WatchedRun soup{life::Soup{}, {.rule = rule("B34/S34"), .size = {{256, 256}}}};
    soup.session.apply(life::GoTo{Count{1} << 70});
    soup.session.update(0, Stop::after(0));
    REQUIRE(soup.session.seek());
    CHECK(soup.now() > 0);
    soup.session.apply(life::GoTo{soup.now()});
    CHECK_FALSE(soup.session.seek());

    CHECK(must(life::parseGeneration(" +1e3", 5)) == 1005);
    CHECK(must(life::parseGeneration("-2", 5)) == 3);
    CHECK(must(life::parseGeneration("1,103", 5)) == 1103);
    CHECK_FALSE(life::parseGeneration("-6", 5));
    CHECK_FALSE(life::parseGeneration("soon", 5));
}

TEST_CASE("a long leap is taken in slices, and shows true generations on its way") {
    const auto [name, edges] =
        GENERATE(table<std::string, life::Edges>({{"simd", life::Edges::Wrap},
                                                  {"auto", life::Edges::Infinite},
                                                  {"hashlife", life::Edges::Infinite}}));
    CAPTURE(name);
    // Under this rule the soup never calms down, so no engine can get far.
    const life::WorldOptions options{rule("B34/S34"), {}, {{96, 96}}, edges, name};
    WatchedRun run{life::Soup{}, options};
    run.session.apply(life::GoTo{Count{1} << 70});
    run.framesUntil([&] { return run.now() > 0; });
    const Count first = run.now();
    run.framesUntil([&] { return run.now() > first; });
    CHECK(run.session.seek());

    const Count reached = run.now();
    const bool edits = GENERATE(false, true);
    run.session.apply(edits ? life::Command{life::SetRule{rule("B3/S23")}} : life::GoTo{reached});
    CHECK_FALSE(run.session.seek());
    run.framesUntil([&] { return run.session.idleSeconds() > 1; });
    CHECK(run.now() == reached);
    CHECK(run.session.world().engineChoice == name);

    life::WorldOptions plain = options;
    plain.engine = "simd";
    const life::World expected =
        must(life::openWorld(life::Soup{}, plain, run.resources, run.notices));
    must(expected.engine->advance(reached - 1));
    run.goTo(reached - 1);
    CHECK((run.state().second == must(life::toCells(expected.engine->snapshot()))));
}

#ifdef __GLIBC__
TEST_CASE("with no thread to be had, a job fails and a runner goes on in step") {
    struct NoThreads {
        NoThreads() {
            pthread_getattr_default_np(&usual);
            pthread_attr_t huge;
            pthread_attr_init(&huge);
            pthread_attr_setstacksize(&huge, std::size_t{1} << 60);
            pthread_setattr_default_np(&huge);
        }
        ~NoThreads() { pthread_setattr_default_np(&usual); }
        pthread_attr_t usual{};
    } const noThreads;

    simulation::BackgroundJob<void> job{
        [](const std::atomic<bool>* /*cancel*/) { return Status{}; }};
    REQUIRE(job.finished());
    CHECK_THAT(errorOf(job.take()), contains("refused"));

    simulation::Notices notices;
    const auto world = must(life::RunningWorld::open(
        {.first = {.options = {.size = {{96, 96}}}}, .resources = {.threads = 1}},
        {.threaded = true}, notices));
    world->send(life::GoTo{20});
    world->update(0, {});
    CHECK(world->status().generation == 20);
}
#endif

TEST_CASE("a leap stops for the edits on its way, and ends exactly") {
    const life::WorldOptions options{.rule = rule("B34/S34"), .size = {{256, 256}}};
    WatchedRun run{life::Soup{}, options};
    const Count edited = 150'001;
    run.goTo(edited);
    run.session.apply(life::DrawLine{{-40, -9}, {40, 3}, 1});
    const life::World expected = must(life::copyWorld(
        run.session.world(), run.session.engine().topology(), "simd", run.resources));
    must(expected.engine->advance(100'000));
    run.goTo(5);
    run.goTo(edited + 100'000);
    requireSameWorld(run.session.engine(), *expected.engine);
}

TEST_CASE("a leap that runs out of memory keeps the pattern") {
    WatchedRun run{life::Soup{}, {rule("B2/S"), {}, {{64, 64}}, life::Edges::Infinite, "simd"}};
    run.resources.memoryBytes = std::size_t{4} << 20;
    run.session.apply(life::SetEngine{"simd"});
    run.session.apply(life::GoTo{1'000'000});
    run.arrive();
    CHECK_THAT(run.notices.take().back().text, contains("--memory"));
    CHECK(run.now() > 1000);
    CHECK(run.session.engine().population() > 10'000);
}

TEST_CASE("a blinker seen only in even generations is not called still") {
    WatchedRun run{fromLibrary("blinker")};
    run.goTo(Count{1} << 30);
    run.framesUntil([&] { return run.watch.reached(); });
    CHECK(run.notices.take().back().text == "Oscillates with period 2 since generation 0.");
}

TEST_CASE("the run pauses where the outcome begins, at any speed") {
    WatchedRun run{fromLibrary("diehard")};
    run.watch.setPauses(true);
    run.session.apply(simulation::SetSpeed{GENERATE(200.0, simulation::kMaximumSpeed)});
    run.session.apply(simulation::SetRunning{true});
    run.framesUntil([&] { return !run.session.playback().running() && !run.session.seek(); });
    CHECK(run.now() == 130);
    CHECK(run.notices.take().back().text == "Died out at generation 130.");
    run.session.apply(simulation::SetRunning{true});
    run.framesUntil([&] { return run.now() > 140; });
}

TEST_CASE("an edit starts the watch afresh, and going back brings the old outcome back") {
    WatchedRun run{fromLibrary("block")};
    run.framesUntil([&] { return run.watch.reached(); });
    CHECK(run.watch.outcome().kind == Verdict::Still);
    run.goTo(100);
    run.session.apply(life::DrawLine{{20, 0}, {22, 0}, 1});
    run.watch.update();
    CHECK_FALSE(run.watch.outcome().known());
    run.goTo(901);
    run.framesUntil([&] { return run.watch.reached(); });
    CHECK(describe(run.watch.outcome()) == "Oscillates with period 2 since generation 100");
    run.goTo(99);
    run.framesUntil([&] { return run.watch.outcome().kind == Verdict::Still; });
}

TEST_CASE("a world taken over from a show is dated from its scene's start or last rule") {
    const bool changesRule = GENERATE(false, true);
    show::Scene scene{.source = fromLibrary("beehive"), .opening = {.speed = 10}, .seconds = 9};
    if (changesRule) scene.moves = {{.seconds = 0.45}, {.seconds = 1, .rule = rule("B36/S23")}};
    const life::EngineResources resources;
    show::Player player{[&] { return scene; }, resources};
    for (int frame = 0; frame <= 11; ++frame) must(player.advance(0.1, {320, 180}));

    WatchedRun run{life::toPattern(player.world())};
    run.session.setPast(player.past());
    REQUIRE(run.now() == 11);
    run.framesUntil([&] { return run.watch.reached(); });
    CHECK(describe(run.watch.outcome()) ==
          (changesRule ? "Still since generation 4" : "Still since generation 0"));
    run.goTo(run.watch.outcome().since);
}

TEST_CASE("undo, reset and go to take an engine that can hold the world they return to") {
    const life::Command back = GENERATE(life::Command{life::Undo{}}, life::Command{life::Reset{}},
                                        life::Command{life::GoTo{3}});
    const bool byRule = GENERATE(false, true);
    CAPTURE(back.index(), byRule);
    const life::WorldOptions options =
        byRule ? life::WorldOptions{.rule = rule("R2,C0,M0,S2..3,B3..3,NM")}
               : life::WorldOptions{.size = {{40, 30}}};
    WatchedRun run{fromLibrary("glider"), options};
    std::map<Count, decltype(run.state())> states;
    for (const int generation : {0, 3, 8}) {
        run.goTo(generation);
        states[generation] = run.state();
    }
    REQUIRE(run.session.apply(life::SetRule{life::Rule{}, life::Topology{}}));
    REQUIRE(run.session.apply(life::SetEngine{"hashlife"}));

    REQUIRE(run.session.apply(back));
    run.arrive();
    CHECK(run.state() == states.at(run.now()));
    CHECK(run.session.world().engineChoice == "auto");
    CHECK_THAT(run.session.world().engineReason, contains("hashlife"));
}

TEST_CASE("a rule with a grid is one change, which is made whole or not at all") {
    WatchedRun run{fromLibrary("glider")};
    const auto before = run.state();
    const life::SetRule change{rule("B36/S23"), grid("T30,20")};
    REQUIRE(run.session.apply(change));
    CHECK(run.state().first == "B36/S23:T30,20");
    CHECK(run.session.undoHistory().chosenRule() == change.rule);
    CHECK(run.session.undoHistory().chosenField() == change.grid);
    REQUIRE(run.session.apply(life::Undo{}));
    CHECK(run.state() == before);
    CHECK(run.session.undoHistory().undoName().empty());

    REQUIRE(run.session.apply(life::SetEngine{"hashlife"}));
    CHECK_FALSE(run.session.apply(change));
    CHECK(run.state() == before);
}

TEST_CASE("growth that comes to an end is taken back") {
    WatchedRun run{fromLibrary("gosper-gun")};
    run.goTo(60);
    // A block in the gliders' lane, further off than the inference looks.
    const Rect box = must(run.session.engine().bounds());
    const Point far{box.right() - 8 + 40'000, box.bottom() + 40'000};
    for (Coord x = -20; x <= 20; x += 4)
        for (const Coord y : {0, 1})
            run.session.apply(life::DrawLine{far + Point{x, y}, far + Point{x + 1, y}, 1});
    run.framesUntil([&] { return run.watch.reached(); });
    REQUIRE(run.watch.outcome().kind == Verdict::Growing);
    run.watch.update();
    run.goTo(161'000);
    run.framesUntil([&] { return !run.watch.reached(); });
}

TEST_CASE("a census of a selection counts only that, and its tour starts at the nearest") {
    WatchedRun run{fromLibrary("r-pentomino")};
    run.goTo(1103);
    life::CensusTaker taker;
    const auto count = [&](const Rect& selection) {
        taker.start(must(life::cellsForCensus(run.session.engine(), selection)), selection, 0);
        run.framesUntil([&] {
            taker.update(run.notices);
            return !taker.busy();
        });
        return taker.census()->objects();
    };
    CHECK(count({}) == 25);
    const std::vector<Rect> blocks = taker.census()->entries[0].places;
    CHECK(taker.visit(0, blocks[3].corner()) == blocks[3]);
    CHECK(taker.visit(0, blocks[3].corner()) == blocks[4]);
    CHECK(count(blocks[5]) == 1);
    CHECK(taker.visit(0, {}) == blocks[5]);
}

TEST_CASE("the camera follows a spaceship, and keeps a gun in view") {
    const bool follows = GENERATE(true, false);
    WatchedRun run{fromLibrary(follows ? "glider" : "gosper-gun")};
    view::Navigator navigator;
    navigator.setPicture({800, 600}, {0, 0, 800, 600});
    navigator.setWorld(life::Topology{}.area());
    navigator.fit({-20, -20, 40, 40});
    navigator.arrive();
    const double zoom = navigator.camera().pixelsPerCell;
    life::Follower follower;
    follower.setMode(follows ? life::Follower::Mode::Follow : life::Follower::Mode::Fit);
    for (const int generation : {1000, 9000}) {
        run.goTo(generation);
        follower.follow(navigator, must(run.session.engine().bounds()), life::Topology{}.area());
        navigator.arrive();
        CHECK(navigator.camera().visibleCells().contains(must(run.session.engine().bounds())));
        CHECK((navigator.camera().pixelsPerCell == zoom) == follows);
    }
}

}  // namespace vida::test
