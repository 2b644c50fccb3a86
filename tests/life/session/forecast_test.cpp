#include "life/session/forecast.hpp"

#include <thread>

#include "editor_fixture.hpp"
#include "life/formats/library.hpp"
#include "life/session/cell_sets.hpp"
#include "life/session/forecaster.hpp"

namespace vida::test {
namespace {

constexpr std::string_view kEaterRows = "oo../o.o./..o./..oo";
/// Where that eater swallows the gliders of a Gosper gun whose top-left cell is (0, 0).
constexpr Point kEaterInStream{50, 36};

life::Cells gosperGunCells() {
    return must(life::clipOf(must(life::findPattern("gosper-gun")).content)).cells;
}

life::Forecast forecastOn(const life::Cells& world, std::string_view rows, Point corner,
                          const life::Topology& field = {}, const life::Rule& under = {}) {
    const life::Cells stamp{picture(rows), corner};
    return must(life::foresee({.rule = under,
                               .topology = field,
                               .without = world,
                               .with = life::overlaid(world, stamp),
                               .alone = stamp,
                               .seconds = 600}));
}

std::shared_ptr<const life::Forecast> awaitForecast(life::Forecaster& forecaster) {
    for (const Stop patience = Stop::after(60); !patience.due(); std::this_thread::yield()) {
        forecaster.update();
        const life::ForecastStatus status = forecaster.status();
        if (status.failure) FAIL(status.failure->message);
        if (status.forecast) return status.forecast;
    }
    FAIL("no forecast came");
    return nullptr;
}

}  // namespace

TEST_CASE("an eater in a gun's stream eats it, and beside the stream it does not") {
    const life::Cells gun = gosperGunCells();
    const life::Forecast eating = forecastOn(gun, kEaterRows, kEaterInStream);
    CHECK(verdictOf(eating) == "eats the stream; period 30");
    CHECK(eating.gained.corner == kEaterInStream);
    CHECK(eating.gained.sketch.squares.size() == 7);
    CHECK(eating.lost.sketch.squares.size() >= 15);

    // The gliders are 7.5 cells apart, so these meet the horizon in every stage of a meal.
    for (Coord along = 1; along < 8; ++along)
        CHECK(verdictOf(forecastOn(gun, kEaterRows, kEaterInStream - Point{along, along})) ==
              "eats the stream; period 30");
    CHECK(verdictOf(forecastOn(gun, kEaterRows, kEaterInStream, grid("T512,512"))) ==
          "eats the stream; period 30");
    CHECK(verdictOf(forecastOn(gun, kEaterRows, kEaterInStream, {}, rule("LifeHistory"))) ==
          "eats the stream; period 30");
    CHECK(verdictOf(forecastOn(gun, kEaterRows, kEaterInStream + Point{30, 0})) ==
          "disturbs nothing; growth with period 30");
    CHECK(forecastOn(gun, "oo/oo", {9, 2}).effect == life::Forecast::Effect::StopsGrowth);
}

TEST_CASE("the verdict names what a stamp does to its neighbours") {
    const life::Cells glider{picture(kGliderRows), {0, 0}};
    const life::Cells eater{picture(kEaterRows), {10, 10}};
    CHECK(verdictOf(forecastOn({}, kGliderRows, {})) == "flies at c/4 diagonal");
    CHECK(verdictOf(forecastOn({}, "o", {})) == "all dead after 1 generation");
    CHECK_THAT(verdictOf(forecastOn(glider, kEaterRows, {10, 10})),
               contains("eats 1 × Glider; still after"));
    CHECK_THAT(verdictOf(forecastOn(eater, kGliderRows, {})), contains("vanishes without a trace"));
    CHECK_THAT(verdictOf(forecastOn({picture("oo/oo"), {7, 8}}, kGliderRows, {})),
               contains("vanishes with what it hits; all dead"));
    const life::Forecast pentadecathlon =
        forecastOn({picture("..o/o.o/.oo"), {0, 1}}, "..o....o../oo.oooo.oo/..o....o..", {21, 13});
    CHECK(pentadecathlon.effect == life::Forecast::Effect::Deflects);
    const life::Cells block{picture("oo/oo"), {}};
    CHECK(verdictOf(must(life::foresee(
              {.without = {picture("ooo"), {}}, .with = block, .alone = block, .seconds = 600}))) ==
          "replaces what is under it; all still");
    const life::Forecast rPentomino = forecastOn({}, ".oo/oo./.o.", {});
    CHECK(verdictOf(rPentomino) == "settles after 1,103 generations");
    CHECK_THAT(detailsOf(rPentomino).at(0), contains("8 × Block, 6 × Glider"));
}

TEST_CASE("the forecast follows the stamp and the floating selection, and never outlives an edit") {
    EditorFixture fixture;
    fixture.send(life::OpenWorld{life::Pattern{.content = gosperGunCells(), .positioned = true}});
    fixture.send(life::GoTo{314});  // Gliders are already past the place, and none is on it.
    while (fixture.session.seek()) fixture.tick();
    life::Forecaster forecaster{fixture.session, fixture.editor};
    fixture.editor.takeStamp({.content = life::Cells{picture(kEaterRows), {}}}, false);
    const Point pointer = kEaterInStream + Point{2, 2};
    forecaster.aim(pointer);
    CHECK(verdictOf(*awaitForecast(forecaster)) == "eats the stream; period 30");
    CHECK(fixture.engine().generation() == 314);
    fixture.put("oo/oo", {-40, -40});
    CHECK(forecaster.status().forecast == nullptr);

    fixture.editor.putStamp(pointer + Point{40, 0});
    fixture.editor.select(Rect::centred({4, 4}).moved(pointer + Point{40, 0}));
    fixture.editor.nudgeSelection({-40, 0});
    CHECK(verdictOf(*awaitForecast(forecaster)) == "eats the stream; period 30");
}

TEST_CASE("in a crowded world the forecast looks only near the stamp, and is exact there") {
    EditorFixture fixture{"T700,700"};
    fixture.send(life::SetEngine{"simd"});
    fixture.send(life::FillRandom{{0.4, 1}});
    life::Forecaster forecaster{fixture.session, fixture.editor};
    fixture.editor.takeStamp({.content = life::Cells{picture("ooooo/ooooo"), {}}}, false);
    forecaster.aim(Point{349, -350});
    const auto forecast = awaitForecast(forecaster);
    CHECK_FALSE(forecast->outcome.known());

    const auto cellsAtHorizon = [&] {
        fixture.send(life::GoTo{static_cast<std::uint64_t>(forecast->horizon)});
        while (fixture.session.seek()) fixture.tick();
        return must(life::toCells(fixture.engine().snapshot()));
    };
    const life::Cells without = cellsAtHorizon();
    fixture.send(life::Reset{});
    fixture.editor.putStamp({349, -350});
    const life::Cells with = cellsAtHorizon();
    life::Cells foreseen;
    for (const life::Sketch::Square& square : forecast->gained.sketch.squares)
        foreseen.set(forecast->gained.corner + square.corner, 1);
    CHECK_FALSE(foreseen.empty());
    CHECK(foreseen == life::differing(with, without));
}

}  // namespace vida::test
