// What the window says of a run: its speed, its population chart and the cells to fit.
#include "editor_fixture.hpp"
#include "life/session/view_options.hpp"

namespace vida::test {
namespace {

void travelTo(life::Session& session, const Count& generation) {
    REQUIRE(session.apply(life::GoTo{generation}));
    while (session.seek()) session.update(0.01, Stop::after(0.01));
    REQUIRE(session.engine().generation() == generation);
}

}  // namespace

TEST_CASE("the speed is never 0 between two of HashLife's long leaps") {
    simulation::Playback playback;
    playback.setSpeed(simulation::kMaximumSpeed);
    playback.due(0);
    for (int frame = 1; frame <= 100; ++frame) {
        playback.due(0.1);
        playback.noteTaken(frame % 20 == 0 ? 4096 : 0);
        if (frame >= 20) CHECK(playback.measuredSpeed() == Approx(2048));
    }
    for (int frame = 0; frame < 80; ++frame) playback.due(0.1);
    CHECK(playback.measuredSpeed() == Approx(512));
}

TEST_CASE("going to a far generation has a speed too") {
    EditorFixture fixture{"T200,200", "B34/S34"};
    fixture.send(life::FillRandom{life::Soup{0.4}});
    fixture.send(life::GoTo{Count{1} << 50});
    for (int frame = 0; frame < 3; ++frame) fixture.session.update(0.03, Stop::after(0.01));
    const auto patience = Stop::after(20);
    while (fixture.session.measuredSpeed() == 0 && !patience.due())
        fixture.session.update(0.03, Stop::after(0.01));
    CHECK(fixture.session.measuredSpeed() > 0);
    fixture.send(simulation::StepOnce{});
    CHECK(fixture.session.measuredSpeed() == 0);
}

TEST_CASE("the population chart starts again after a jump ahead, but not after a step back") {
    EditorFixture fixture{"T20,20"};
    fixture.put(kGliderRows, {0, 0});
    const auto& samples = fixture.session.history().samples();
    const auto step = [&](int times) {
        for (int i = 0; i < times; ++i) fixture.send(simulation::StepOnce{});
        fixture.tick();
    };
    step(1);
    step(3);
    step(1);
    CHECK(samples.size() == 4);
    travelTo(fixture.session, 4);
    CHECK(samples.front().generation == 0);
    travelTo(fixture.session, 500);
    step(1);
    REQUIRE(samples.size() == 2);
    CHECK(samples.front().generation == 500);
}

TEST_CASE("Fit finds the cells within reach when others have flown past it") {
    life::EngineResources resources;
    simulation::Notices notices;
    const auto fitOf = [&](std::string_view rows) {
        life::World world = must(life::openWorld(
            life::Pattern{.content = life::Cells{picture(rows), {}}, .positioned = true},
            {.edges = life::Edges::Infinite, .engine = "hashlife"}, resources, notices));
        must(world.engine->advance(Count{1} << 70));
        REQUIRE_FALSE(world.engine->bounds());
        return life::boundsWithinReach(*world.engine);
    };
    CHECK(fitOf(kGliderRows).empty());
    CHECK(fitOf("oo......./oo......./........./.......o./........o/......ooo") == Rect{0, 0, 2, 2});

    const Rect gun = fitOf(
        "........................o.........../......................o.o.........../"
        "............oo......oo............oo/...........o...o....oo............oo/"
        "oo........o.....o...oo............../oo........o...o.oo....o.o.........../"
        "..........o.....o.......o.........../...........o...o..................../"
        "............oo......................");
    CHECK(gun == Rect{0, 0, kCoordLimit, kCoordLimit});
}

}  // namespace vida::test
