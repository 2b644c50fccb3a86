// Floating selections, phases, paste modes, and stamps across the edges of a torus.
#include "editor_fixture.hpp"
#include "life/formats/library.hpp"
#include "life/session/clipboard_text.hpp"
#include "life/session/differences.hpp"

namespace vida::test {
namespace {

life::Pattern patternOfRows(std::string_view rows) {
    return {.content = life::Cells{picture(rows), {}}};
}

}  // namespace

TEST_CASE("a selection floats over a block, and all its moves are one step of undo") {
    EditorFixture fixture;
    fixture.put(kGliderRows, {0, 0});
    fixture.put("oo/oo", {10, 1});
    const std::string before = fixture.everything();
    fixture.editor.setTool(life::Tool::Select);
    fixture.drag({0, 0}, {2, 2});
    fixture.drag({1, 1}, {10, 1});
    CHECK(fixture.holds(".o./.oo/ooo"));
    CHECK(fixture.editor.state().liftedFrom == Rect{0, 0, 3, 3});
    CHECK(life::populationOf(must(fixture.editor.copy()).content) == 5);

    SECTION("moved on, it leaves the block whole") {
        for (int i = 0; i < 4; ++i) fixture.editor.nudgeSelection({1, 0});
        CHECK(fixture.holds("....o./oo...o/oo.ooo"));
        fixture.send(life::Undo{});
        fixture.editor.update();
        CHECK(fixture.everything() == before);
        CHECK(fixture.editor.selection() == Rect{0, 0, 3, 3});
    }
    SECTION("deleted, it leaves the block whole") {
        fixture.editor.turn(life::Turn::Clockwise);
        fixture.editor.deleteSelection();
        CHECK(fixture.holds("oo/oo"));
    }
    SECTION("dropped, it takes the block along") {
        fixture.editor.dropSelection();
        fixture.editor.nudgeSelection({20, 0});
        CHECK(fixture.holds(".o./.oo/ooo"));
    }
}

TEST_CASE("wherever a floating selection wanders, the field is the rest with it pasted on") {
    Random random{7};
    EditorFixture fixture{"T150,90", "345/2/4"};
    const Rect area = fixture.engine().topology().area();
    const life::Cells all{randomCells(area.size(), 4, random), area.corner()};
    fixture.send(life::PlaceCells{all, {}});
    const Rect home{-20, -10, 70, 9};
    const life::Field held = all.read(home);
    life::Field rest = all.read(area);
    rest.fill(home.from(area.corner()), 0);
    fixture.editor.select(home);
    fixture.editor.nudgeSelection({1, 0});
    for (int i = 0; i < 24; ++i) {
        const auto mode = static_cast<life::PasteMode>(i % 4);
        fixture.editor.setPasteMode(mode);
        fixture.editor.nudgeSelection({random.between(-30, 30), random.between(-6, 6)});
        life::Field expected = rest;
        const Point corner = fixture.editor.selection().corner() - area.corner();
        for (Coord k = 0; k < home.width * home.height; ++k) {
            const Point cell{k % home.width, k / home.width};
            const life::State top = held.get(cell);
            const life::State under = rest.get(corner + cell);
            const life::State either = top != 0 ? top : under;
            const std::array<life::State, 4> byMode{either, top,
                                                    top == under ? life::State{0} : either,
                                                    top != 0 ? under : life::State{0}};
            expected.set(corner + cell, byMode[i % 4]);
        }
        REQUIRE(fixture.engine().read(area) == expected);
    }
    fixture.send(life::Undo{});
    CHECK(fixture.engine().read(area) == all.read(area));
}

TEST_CASE("a run waits while a selection floats") {
    EditorFixture fixture;
    fixture.put("oo/oo", {0, 0});
    fixture.send(simulation::SetRunning{true});
    fixture.editor.selectAll();
    CHECK(fixture.session.playback().running());
    fixture.editor.nudgeSelection({0, 1});
    CHECK_FALSE(fixture.session.playback().running());
    fixture.editor.cancel();
    CHECK(fixture.session.playback().running());
}

TEST_CASE("a stamp is pasted as or, copy, xor or and") {
    const auto [mode, expected] =
        GENERATE(table<life::PasteMode, const char*>({{life::PasteMode::Or, "oooo.oo"},
                                                      {life::PasteMode::Copy, "oo.o.oo"},
                                                      {life::PasteMode::Xor, "o.oo.oo"},
                                                      {life::PasteMode::And, "oo....o"}}));
    EditorFixture fixture;
    fixture.put("ooo...o", {-3, 0});
    fixture.editor.setPasteMode(mode);
    fixture.editor.takeStamp(patternOfRows("o.o.o"), false);
    fixture.editor.putStamp({0, 0});
    CHECK(fixture.holds(expected));
}

TEST_CASE("a floating paste that changed nothing is pasted afresh in another mode") {
    EditorFixture fixture;
    fixture.editor.setTool(life::Tool::Select);
    fixture.editor.setPasteMode(life::PasteMode::And);
    fixture.editor.takeStamp(patternOfRows(kGliderRows), false);
    fixture.editor.putStamp({});
    CHECK(fixture.engine().population() == 0);
    fixture.editor.takeNextPasteMode();
    CHECK(fixture.holds(kGliderRows));
}

TEST_CASE("a stamp across the edges of a torus lands where the field sees it") {
    Random random{3};
    EditorFixture fixture{GENERATE("T70,20", "T70+9,20", "T70,20-3", "T0,20")};
    const life::Topology field = fixture.engine().topology();
    life::Field cells = randomCells({66, 13}, 2, random);
    cells.set({0, 0}, 1);
    cells.set({65, 12}, 1);
    fixture.editor.takeStamp({.content = life::Cells{cells, {}}}, true);
    fixture.editor.setPasteMode(life::PasteMode::Xor);
    for (const Point pointer : {Point{34, 9}, Point{-35, -10}, Point{0, 8}, Point{200, -51}}) {
        const Point corner = fixture.editor.state().ghost(pointer)->place.corner();
        life::Cells expected;
        life::Cells{cells, corner - field.area().corner()}.forEach([&](Point cell, life::State) {
            expected.set(field.resolve(cell).value() + field.area().corner(), 1);
        });
        fixture.editor.putStamp(pointer);
        REQUIRE(must(life::toCells(fixture.engine().snapshot())) == expected);
        fixture.editor.putStamp(pointer);
        REQUIRE(fixture.engine().population() == 0);
    }
}

TEST_CASE("a stamp or a selection is advanced alone, and taken back") {
    EditorFixture fixture;
    fixture.put("ooo", {20, 20});
    fixture.editor.takeStamp(patternOfRows(kGliderRows), false);
    const Rect start = fixture.editor.state().ghost({})->place;
    for (int i = 0; i < 5; ++i) fixture.editor.shiftPhase(true);
    fixture.editor.shiftPhase(false);
    CHECK(fixture.editor.state().phase == 4);
    CHECK(fixture.editor.state().ghost({})->place == start.moved({1, 1}));
    fixture.editor.turn(life::Turn::FlipLeftRight);
    CHECK(fixture.editor.state().ghost({})->place == start.moved({-1, 1}));
    fixture.editor.putStamp({});
    CHECK(fixture.engine().read(start.moved({-1, 1})) == picture(".o./o../ooo"));

    fixture.editor.select({20, 20, 3, 1});
    fixture.editor.shiftPhase(true);
    CHECK(fixture.editor.selection() == Rect{21, 19, 1, 3});
    CHECK(fixture.engine().read({20, 19, 3, 3}) == picture(".o./.o./.o."));
    CHECK(fixture.engine().read(start.moved({-1, 1})) == picture(".o./o../ooo"));
    CHECK(fixture.engine().generation() == 0);

    fixture.editor.select({21, 19, 1, 1});
    fixture.editor.shiftPhase(true);
    CHECK_THAT(fixture.said(), contains("would die out"));
    CHECK(fixture.engine().population() == 8);
}

TEST_CASE("a copy is fit to post, and keeps only a position or generation that matters") {
    EditorFixture fixture;
    REQUIRE(fixture.documents.open(must(life::findPattern("gosper-gun"))));
    fixture.send(simulation::StepOnce{});
    const std::string text = life::clipboardTextOf(must(fixture.editor.copy())).value();
    CHECK(text.starts_with("#N Gosper glider gun\n#O Bill Gosper\n"));
    CHECK_THAT(text, !contains("Also called") && !contains("Behaviour") && !contains("#CXRLE"));

    EditorFixture walled{"P20,20"};
    walled.put(kGliderRows, {5, 6});
    CHECK_THAT(life::clipboardTextOf(must(walled.editor.copy())).value(), contains("Pos=5,6"));
    walled.editor.select({0, 0, 9, 9});
    CHECK(life::clipboardTextOf(must(walled.editor.copy())) ==
          "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");

    EditorFixture fed;
    REQUIRE(fed.documents.open(
        fed.documents.readPasted("#C [[ PASTET 9 PASTE 3o! 8 8 ]]\nx = 2, y = 2\n2o$2o!").value()));
    fed.send(simulation::StepOnce{});
    CHECK_THAT(life::clipboardTextOf(must(fed.editor.copy())).value(),
               contains("Pos=") && contains("Gen=1"));

    EditorFixture blinking{"T20,20", "B017/S1"};
    blinking.put(kGliderRows, {});
    blinking.send(simulation::StepOnce{});
    const std::string odd = life::clipboardTextOf(must(blinking.editor.copy())).value();
    CHECK(blinking.documents.readPasted(odd).value().generation == 1);
}

TEST_CASE("a torus chosen for soups does not confine a file, and any other field says so") {
    EditorFixture fixture;
    fixture.send(life::SetEngine{"auto"});
    fixture.send(life::SetTopology{grid("T20,20")});
    const life::Pattern glider = must(life::findPattern("glider"));
    SECTION("for a soup") {
        fixture.send(life::FillRandom{{0.5}});
        for (int i = 0; i < 2; ++i) {
            REQUIRE(fixture.documents.open(glider));
            CHECK(fixture.engine().topology() == life::Topology{});
        }
        CHECK(fixture.said().empty());
    }
    SECTION("for patterns") {
        REQUIRE(fixture.documents.open(glider));
        CHECK(fixture.engine().topology() == grid("T20,20"));
        CHECK_THAT(fixture.said(), contains("on your field of 20×20"));
        CHECK_FALSE(fixture.documents.open(must(life::findPattern("gosper-gun"))));
        fixture.documents.answerOversized(life::RoomAnswer::InfinitePlane);
        CHECK(fixture.engine().topology() == life::Topology{});
        CHECK(fixture.engine().population() == 36);
    }
}

TEST_CASE("the differences of two worlds are counted, also once they are lined up") {
    EditorFixture here{"T100,80", "345/2/4"};
    EditorFixture there{"T100,80", "345/2/4"};
    here.put("oo.2.......o/o.o........./.oo.......o.", {0, 0});
    there.put("oo.3.../o.o..../.oo....", {0, 0});
    there.put("o", {-9, -9});
    const life::Differences found =
        must(life::differencesBetween(here.engine(), there.engine(), {}, false));
    CHECK(std::array{found.onlyHere, found.onlyThere, found.unlike} ==
          std::array<std::uint64_t, 3>{2, 1, 1});
    CHECK(found.onlyThereSketch.corner == Point{-9, -9});

    there.editor.selectAll();
    there.editor.nudgeSelection({17, -5});
    const life::Differences lined =
        must(life::differencesBetween(here.engine(), there.engine(), {}, true));
    CHECK(lined.shift == Point{-17, 5});
    CHECK(lined.box == found.box);
}

}  // namespace vida::test
