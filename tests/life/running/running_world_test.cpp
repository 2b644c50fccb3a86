#include "life/running/running_world.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "gl/traffic.hpp"
#include "life/formats/formats.hpp"
#include "life/running/atlas_run.hpp"
#include "life/running/experiment_run.hpp"
#include "support/catch.hpp"
#include "support/graphics.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

using simulation::SetRunning;
using test::must;

template <class Runner, class Condition>
void framesUntil(Runner& runner, Condition done) {
    for (const Stop patience = Stop::after(60); !done();) {
        if (patience.due()) FAIL("waited in vain");
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
        runner.update(0.01, Stop::after(0.01));
    }
}

/// A paused world with a view of it, and the window's loop without a window.
struct WindowlessRun {
    WindowlessRun(const Source& source, const WorldOptions& options,
                  const simulation::RunnerOptions& running,
                  const std::filesystem::path& recovery = {})
        : world{must(RunningWorld::open(
              {.first = {.source = &source, .options = options, .soup = soupFor({&source})},
               .resources = {.threads = 1},
               .recoveryFolder = recovery},
              running, notices))} {
        world->look({{.picture = {64, 64}}});
        world->wait();
    }

    template <class Function, class... Arguments>
    auto answer(Function Workspace::*function, Arguments... arguments) {
        std::invoke_result_t<Function Workspace::*, Workspace&, Arguments...> given{};
        world->ask([&](auto value) { given = std::move(value); }, function, arguments...);
        world->wait();
        return given;
    }

    Field cells() { return answer(&Workspace::cellsIn, Rect::centred({96, 96})); }

    void goTo(const Count& generation) {
        world->send(GoTo{generation});
        framesUntil(*world, [&] { return world->caughtUp() && !status.seek; });
        REQUIRE(status.generation == generation);
    }

    simulation::Notices notices;
    std::unique_ptr<RunningWorld> world;
    const WorldStatus& status = world->status();
};

/// Under this rule a soup never calms down, so no engine can get far.
WorldOptions restless(const std::string& engine, Edges edges = Edges::Wrap) {
    return {test::rule("B34/S34"), {}, {{96, 96}}, edges, engine};
}

Field restlessCellsAt(const Count& generation, Edges edges = Edges::Wrap) {
    simulation::Notices notices;
    const World world = must(openWorld(Soup{}, restless("simd", edges), {.threads = 1}, notices));
    must(world.engine->advance(generation));
    return world.engine->read(Rect::centred({96, 96}));
}

/// Draws in the middle of a run, and then visits every state by time travel and by undo.
void checkUndoAndTravel(WindowlessRun& run) {
    run.goTo(40);
    REQUIRE(run.cells() == restlessCellsAt(40));
    run.world->tell(&Editor::setBrushSize, 9);
    run.world->tell(&Editor::press, Point{-30, -9}, State{1});
    run.world->tell(&Editor::dragTo, Point{30, 9});
    run.world->tell(&Editor::release);
    const Field drawn = run.cells();
    REQUIRE(drawn != restlessCellsAt(40));
    run.goTo(90);
    const Field later = run.cells();

    run.goTo(17);
    CHECK(run.cells() == restlessCellsAt(17));
    run.goTo(40);
    CHECK(run.cells() == drawn);
    run.goTo(90);
    CHECK(run.cells() == later);

    run.world->send(Undo{});
    CHECK(run.cells() == drawn);
    run.world->send(Undo{});
    CHECK(run.cells() == restlessCellsAt(40));
    run.world->send(Redo{});
    run.world->send(Redo{});
    CHECK(run.cells() == later);
    run.world->send(Reset{});
    CHECK(run.cells() == restlessCellsAt(0));
    CHECK(run.status.picture->generation == 0);
}

}  // namespace

TEST_CASE("undo and time travel are exact, threaded or in step", "[threads]") {
    WindowlessRun run{Soup{}, restless("simd"), {.threaded = GENERATE(false, true)}};
    checkUndoAndTravel(run);
}

TEST_CASE(
    "undo and time travel are exact on the GPU engines, and the caller never waits for them") {
    const test::Graphics graphics;
    const std::string engine = GENERATE("compute", "fragment");
    CAPTURE(engine);
    const gl::Traffic before = gl::trafficOfThisThread();
    WindowlessRun run{Soup{}, restless(engine), {.threaded = true, .device = &graphics.device()}};
    checkUndoAndTravel(run);
    CHECK(run.status.engineName == engine);
    CHECK(run.status.picture->onDevice);
    CHECK((gl::trafficOfThisThread() - before).waits == 0);
}

TEST_CASE("a leap shows true generations on its way, and a command ends it", "[threads]") {
    const auto [engine, edges] = GENERATE(table<std::string, Edges>(
        {{"simd", Edges::Wrap}, {"auto", Edges::Infinite}, {"hashlife", Edges::Infinite}}));
    CAPTURE(engine);
    WindowlessRun run{Soup{}, restless(engine, edges), {.threaded = true}};
    run.world->send(GoTo{Count{1} << 70});
    framesUntil(*run.world, [&] { return run.status.seek && run.status.picture->generation > 0; });
    run.world->send(CancelGoTo{});
    const Field cells = run.cells();
    CHECK_FALSE(run.status.seek);
    CHECK(cells == restlessCellsAt(run.status.generation, edges));
}

TEST_CASE("with a step size of 30 the gun stands still in every picture", "[threads]") {
    WindowlessRun run{must(findPattern("gosper-gun")), {}, {.threaded = GENERATE(false, true)}};
    run.world->send(simulation::SetStep{30});
    run.world->send(SetRunning{true});
    Count shown;
    int frames = 0;
    framesUntil(*run.world, [&] {
        run.world->look({{.picture = {64 + ++frames % 2, 64}}});  // As while the view is moved.
        const Count& now = run.status.picture->generation;
        if (now != shown && now != shown + 30)
            FAIL(now.toString() << " followed " << shown.toString());
        return (shown = now) >= 1500;
    });
    CHECK(shown == 1500);
}

TEST_CASE("the pace and the rule show at once, and a rule that fails is taken back", "[threads]") {
    WindowlessRun run{must(findPattern("glider")), {.engine = "hashlife"}, {.threaded = true}};
    run.world->send(simulation::SetSpeed{8});
    run.world->send(SetRule{test::rule("B36/S23"), test::grid("T30,20")});
    CHECK(run.status.playback.speed() == 8);
    CHECK(run.status.rule == test::rule("B36/S23"));
    CHECK_FALSE(run.world->caughtUp());
    run.world->wait();
    CHECK(run.status.playback.speed() == 8);
    CHECK(run.status.rule == Rule{});
    CHECK_FALSE(run.notices.take().empty());
}

TEST_CASE("cells are copied, cut, pasted, explained and measured by request", "[threads]") {
    WindowlessRun run{must(findPattern("glider")), {}, {.threaded = true}};
    const Extent extent = run.answer(&Workspace::measure);
    CHECK(extent.box.size() == Size{3, 3});
    CHECK(run.answer(&Workspace::explain, Point{50, 50}).value().liveNeighbours == 0);
    CHECK(run.answer(&Workspace::smallDrawing, Coord{2}).empty());
    CHECK(populationOf(run.answer(&Workspace::prepareCensus).value().cells.content) == 5);

    run.world->tell(&Editor::selectAll);
    const std::string text = run.answer(&Workspace::copy, true).text.value();
    CHECK(run.status.population == 0);
    run.world->tell(&Workspace::paste, text);
    run.world->tell(&Editor::press, Point{20, 20}, State{1});
    CHECK(run.answer(&Workspace::measure).box == Rect{19, 19, 3, 3});
}

TEST_CASE("a rescue keeps what was drawn a moment ago, from a world at full speed", "[threads]") {
    const test::ScratchFolder folder;
    WindowlessRun run{must(findPattern("block")), {}, {.threaded = true}, folder.path()};
    run.world->send(DrawLine{{20, 0}, {22, 0}, 1});
    run.world->send(simulation::SetSpeed{simulation::kMaximumSpeed});
    run.world->send(SetRunning{true});
    run.world->rescue();
    const Pattern kept = must(loadPattern(folder.file(std::ranges::max(folder.names()))));
    CHECK(populationOf(kept.content) == 7);
}

TEST_CASE("the atlas publishes a picture and a verdict for each rule", "[threads]") {
    simulation::Notices notices;
    auto atlas = must(simulation::Runner<AtlasRun>::start(
        {.threaded = true}, notices,
        [](const auto& around) { return std::make_unique<AtlasRun>(around.notices); }));
    atlas.send(SetTileSize{Atlas::kFieldSize});
    atlas.send(StartAtlas{Rule{}, test::picture("oo/oo")});
    framesUntil(atlas, [&] { return !atlas.status().empty() && atlas.status()[0].behaviour; });
    const AtlasTile& own = atlas.status()[0];
    CHECK(own.behaviour == Behaviour::Settles);
    CHECK(std::ranges::count_if(own.picture->shades, [](Shade shade) { return shade != 0; }) == 4);
}

TEST_CASE("an experiment runs on its thread until its reading is final", "[threads]") {
    simulation::Notices notices;
    auto run = must(simulation::Runner<ExperimentRun>::start(
        {.threaded = true}, notices,
        [](const auto& around) { return std::make_unique<ExperimentRun>(around.notices); }));
    run.send(StartExperiment{&experimentTypes().front()});
    for (int i = 0; i < 60; ++i) run.send(simulation::StepOnce{});
    run.send(SetRunning{true});
    framesUntil(run, [&] { return run.caughtUp() && run.status().trials.at(0).reading.final; });
    CHECK_THAT(run.status().trials[0].reading.words(), test::contains("began after 64"));
}

}  // namespace vida::life
