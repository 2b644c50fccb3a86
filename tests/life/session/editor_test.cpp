#include "editor_fixture.hpp"
#include "life/session/clipboard_text.hpp"

namespace vida::test {

using life::Tool;
using life::Turn;

TEST_CASE("the pencil toggles, and paints the state asked for") {
    EditorFixture fixture{"T40,40", "345/2/4"};
    fixture.drag({0, 0}, {0, 0});
    CHECK(fixture.holds("o"));
    fixture.drag({0, 0}, {2, 0}, 3);
    CHECK(fixture.holds("333"));
    fixture.drag({2, 0}, {1, 0}, 200);  // The rule's last state, which is there already.
    CHECK(fixture.holds("3"));
}

TEST_CASE("a wide brush is round, the eraser only erases, and the spray is sparse") {
    EditorFixture fixture;
    fixture.editor.setBrushSize(5);
    fixture.drag({0, 0}, {3, 0});
    CHECK(fixture.holds(".oooooo./oooooooo/oooooooo/oooooooo/.oooooo."));
    CHECK(fixture.box() == Rect{-2, -2, 8, 5});
    fixture.editor.setTool(Tool::Eraser);
    fixture.drag({-20, 0}, {20, 0});
    CHECK(fixture.engine().population() == 0);

    fixture.editor.setTool(Tool::Spray);
    fixture.editor.setBrushSize(40);
    fixture.drag({0, 0}, {0, 0});
    CHECK(Rect::centred({40, 40}).contains(fixture.box()));
    CHECK(fixture.engine().population() > 60);  // 8% of 1,264 cells.
    CHECK(fixture.engine().population() < 140);
}

TEST_CASE("a stroke keeps for undo only the cells round it") {
    EditorFixture fixture{"T2000,2000"};
    fixture.drag({-50, 7}, {50, 7});
    CHECK(fixture.engine().population() == 101);
    CHECK(fixture.session.undoHistory().bytes() < 1000);
}

TEST_CASE("turning a clip moves every cell and state where it belongs") {
    Random random{5};
    const life::Field cells = randomCells({131, 70}, 5, random);
    const life::Clip clip{life::Cells{cells, {}}, cells.size()};
    const life::Clip right = turned(clip, Turn::Clockwise);
    const life::Clip mirrored = turned(clip, Turn::FlipLeftRight);
    REQUIRE(right.size == Size{70, 131});
    int wrong = 0;
    for (Coord y = 0; y < 70; ++y)
        for (Coord x = 0; x < 131; ++x)
            wrong += right.cells.get({69 - y, x}) != cells.get({x, y}) ||
                     mirrored.cells.get({130 - x, y}) != cells.get({x, y});
    CHECK(wrong == 0);
    CHECK(turned(right, Turn::Anticlockwise) == clip);
    CHECK(turned(right, Turn::Clockwise) == turned(mirrored, Turn::FlipTopBottom));
}

TEST_CASE("a selection is moved, turned, filled and deleted, and its neighbours are left") {
    EditorFixture fixture;
    fixture.put("ooo./o...", {0, 0});
    fixture.editor.setTool(Tool::Select);
    fixture.drag({2, 1}, {0, 0});
    REQUIRE(fixture.editor.selection() == Rect{0, 0, 3, 2});
    fixture.drag({1, 1}, {2, 1});  // Onto part of itself.
    CHECK(fixture.holds("ooo/o.."));
    CHECK(fixture.box() == Rect{1, 0, 3, 2});
    fixture.editor.turn(Turn::Clockwise);
    CHECK(fixture.holds("oo/.o/.o"));
    for (int i = 0; i < 3; ++i) fixture.editor.turn(Turn::Clockwise);
    CHECK(fixture.box() == Rect{1, 0, 3, 2});

    fixture.drag({1, 0}, {900, 0});  // It stops at the edge.
    CHECK(fixture.box() == Rect{47, 0, 3, 2});
    fixture.put("o", {46, 0});
    fixture.editor.fillSelection(life::Soup{1});
    CHECK(fixture.holds("oooo/.ooo"));
    fixture.editor.deleteSelection();
    CHECK(fixture.holds("o"));
}

TEST_CASE("on the plane a vast selection is moved and undone, but not filled") {
    constexpr Coord kFar = 1'000'000'000;
    EditorFixture fixture;
    fixture.send(life::OpenWorld{life::Pattern{}, {.edges = life::Edges::Infinite}});
    fixture.put(kGliderRows, {0, 0});
    fixture.put("ooo", {kFar, kFar});
    fixture.editor.selectAll();
    fixture.drag({0, 0}, {7, 0});
    CHECK(fixture.box() == Rect{7, 0, kFar + 3, kFar + 1});
    fixture.editor.turn(Turn::FlipLeftRight);
    CHECK(fixture.engine().read({kFar + 7, 0, 3, 3}) == picture(".o./o../ooo"));
    fixture.editor.fillSelection({});
    CHECK_THAT(fixture.said(), contains("too many to fill"));
    fixture.send(simulation::StepOnce{});
    for (int i = 0; i < 2; ++i) fixture.send(life::Undo{});  // The step, and the two moves.
    CHECK(fixture.engine().read({0, 0, 3, 3}) == picture(kGliderRows));
    CHECK(fixture.engine().population() == 8);
}

TEST_CASE("a turn that cannot fit the field loses nothing") {
    EditorFixture fixture{"P20,3"};
    fixture.put("ooooo", {0, 0});
    fixture.editor.selectAll();
    fixture.editor.turn(Turn::Clockwise);
    CHECK_THAT(fixture.said(), contains("1×5"));
    CHECK(fixture.holds("ooooo"));
}

TEST_CASE("a copy pastes as a stamp, which turns and lands where its ghost is") {
    EditorFixture fixture;
    fixture.put(kGliderRows, {-30, -30});
    fixture.editor.selectAll();
    const std::string rle = life::clipboardTextOf(must(fixture.editor.copy())).value();
    CHECK_THAT(rle, contains("bo$2bo$3o!"));
    fixture.editor.deleteSelection();

    REQUIRE(fixture.editor.takeStamp(fixture.documents.readPasted(rle).value(), false));
    fixture.editor.turn(Turn::FlipTopBottom);
    CHECK(fixture.editor.state().ghost({10, 10})->sketch->squares.size() == 5);
    const Rect place = fixture.editor.state().ghost({10, 10})->place;
    fixture.drag({10, 10}, {20, 20});
    CHECK(fixture.holds("ooo/..o/.o."));
    CHECK(fixture.box() == place);
    CHECK_FALSE(fixture.editor.stamp());
}

TEST_CASE("undo and redo pass through every world that there was") {
    Random random{GENERATE(1U, 2U, 3U, 4U)};
    EditorFixture fixture{"T48,40"};
    const auto cell = [&] { return Point{random.between(-26, 26), random.between(-22, 22)}; };
    std::vector<std::string> worlds{fixture.everything()};
    bool stepped = false;
    for (int i = 0; i < 60; ++i) {
        const std::string name = std::to_string(i);
        const life::Soup soup{0.5, random.next()};
        const std::array<life::Command, 10> commands{
            life::DrawLine{{0, 0}, cell(), static_cast<life::State>(i % 2), {.size = i % 7 + 1}},
            life::FillRegion{{-9, -9, 20, 20}, soup},
            life::ReplaceCells{{soup.field(Size{15, 12}), {-9, -9}},
                               {soup.field(Size{12, 15}), {-5, -7}},
                               "moving"},
            life::Describe{{.name = name}},
            life::FillRandom{soup},
            life::Clear{},
            life::SetRule{rule(std::array{"B36/S23", "345/2/4", "B03/S23", "B02/S8"}[i % 4])},
            life::SetTopology{grid(fmt::format("P{},40", 30 + i))},
            life::OpenWorld{life::Pattern{.content = life::Cells{soup.field(Size{9, 9}), {}}},
                            {.grid = grid("T50,50"), .engine = "reference"}},
            simulation::StepOnce{}};
        const life::Command& command = commands[random.below(commands.size())];
        const bool steps = std::holds_alternative<simulation::StepOnce>(command);
        const std::size_t kept = fixture.session.undoHistory().bytes();
        fixture.send(command);
        if (steps && stepped)
            worlds.pop_back();  // Steps in a row are one run.
        else if (fixture.session.undoHistory().bytes() == kept)
            continue;  // It changed nothing.
        stepped = steps;
        worlds.push_back(fixture.everything());
    }
    REQUIRE(worlds.size() > 30);
    for (std::size_t i = worlds.size() - 1; i > 0; --i) {
        fixture.send(life::Undo{});
        REQUIRE(fixture.everything() == worlds[i - 1]);
    }
    CHECK(fixture.session.undoHistory().undoName().empty());
    for (std::size_t i = 1; i < worlds.size(); ++i) {
        fixture.send(life::Redo{});
        REQUIRE(fixture.everything() == worlds[i]);
    }
}

TEST_CASE("edits made together are one undo, and are made whole or not at all") {
    EditorFixture fixture;
    fixture.put(kGliderRows, {-30, -30});
    const std::string before = fixture.everything();
    life::EditTogether together{
        "the lot",
        {life::DrawLine{{0, 0}, {9, 0}, 1}, life::Describe{{.name = "line"}},
         life::ReplaceCells{{picture("ooooo"), {}}, {picture("ooooo"), {0, 7}}, "moving"}}};
    if (GENERATE(false, true)) together.edits.emplace_back(life::SetRule{rule("B36/S23")});
    fixture.send(together);
    const std::string after = fixture.everything();
    CHECK(fixture.engine().population() == 15);
    CHECK(fixture.session.undoHistory().undoName() == "the lot");
    fixture.send(life::Undo{});
    CHECK(fixture.everything() == before);
    fixture.send(life::Redo{});
    CHECK(fixture.everything() == after);

    fixture.send(life::Undo{});
    together.edits.emplace_back(life::DrawLine{{0, 0}, {Coord{1} << 40, 0}, 1});
    CHECK_FALSE(fixture.session.apply(together));
    CHECK(fixture.everything() == before);
    CHECK(fixture.session.undoHistory().redoName() == "the lot");
}

TEST_CASE("undoing a stroke on a running field returns to the moment before it, paused") {
    EditorFixture fixture;
    fixture.put(kGliderRows, {-30, -30});
    fixture.send(simulation::SetRunning{true});
    for (int i = 0; i < 5; ++i) fixture.tick();
    const std::string before = fixture.everything();
    fixture.editor.press({0, 0});
    for (int i = 1; i < 5; ++i) {
        fixture.editor.dragTo({4 * i, 0});
        fixture.tick();
    }
    fixture.editor.release();
    fixture.tick();
    const std::string after = fixture.everything();
    fixture.send(life::Undo{});
    CHECK(fixture.everything() == before);
    CHECK_FALSE(fixture.session.playback().running());
    fixture.send(life::Redo{});
    CHECK(fixture.everything() == after);
}

TEST_CASE("Reset returns to the pattern as it was last edited before its first step") {
    EditorFixture fixture;
    fixture.put(kGliderRows, {0, 0});
    fixture.send(simulation::StepOnce{});
    fixture.send(life::Reset{});
    fixture.put("oo/oo", {20, 20});
    const std::string start = fixture.everything();
    fixture.send(simulation::StepOnce{});
    fixture.put("ooo", {-20, -20});
    fixture.send(simulation::StepOnce{});
    const std::string later = fixture.everything();
    fixture.send(life::Reset{});
    CHECK(fixture.everything() == start);
    fixture.send(life::Undo{});
    CHECK(fixture.everything() == later);
    fixture.send(life::Reset{});
    CHECK(fixture.everything() == start);
}

TEST_CASE("undo stays within its budget, and says when a change does not fit") {
    EditorFixture fixture{"T512,512"};
    fixture.session.undoHistory().setBudget(110'000);  // Three fields of 32 KiB, but not four.
    for (std::uint64_t seed = 1; seed <= 8; ++seed) fixture.send(life::FillRandom{{0.5, seed}});
    CHECK(fixture.session.undoHistory().bytes() <= 110'000);
    int undone = 0;
    for (; !fixture.session.undoHistory().undoName().empty(); ++undone) fixture.send(life::Undo{});
    CHECK(undone == 3);
    CHECK(fixture.engine().read(fixture.box()) == life::Soup{0.5, 5}.field(Size{512, 512}));

    fixture.session.undoHistory().setBudget(10'000);
    fixture.send(life::Clear{});
    CHECK_THAT(fixture.said(), contains("cannot be undone"));
    CHECK(fixture.session.undoHistory().undoName().empty());
    CHECK(fixture.engine().population() == 0);
}

TEST_CASE("an undo that runs out of memory half way changes nothing") {
    simulation::Notices notices;
    const life::World world = must(
        life::openWorld(life::Pattern{}, {.engine = "simd"}, {.memoryBytes = 1 << 20}, notices));
    life::Patch patch;
    for (Coord i = 0; i < 5000; ++i) patch.add({{i * 10'000, 0}, picture("o")});
    CHECK_THAT(errorOf(patch.swapWith(*world.engine)), contains("memory"));
    CHECK(world.engine->population() == 0);
    CHECK(std::ranges::all_of(
        patch.pieces, [](const life::Patch::Piece& piece) { return piece.cells == picture("o"); }));
}

}  // namespace vida::test
