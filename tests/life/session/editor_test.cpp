#include "editor_fixture.hpp"

namespace vida::test {

using life::Tool;
using life::Turn;

TEST_CASE("the pencil toggles, and paints the state asked for") {
    Desk desk{"T40,40", "345/2/4"};
    desk.drag({0, 0}, {0, 0});
    CHECK(desk.holds("o"));
    desk.drag({0, 0}, {2, 0}, 3);
    CHECK(desk.holds("333"));
    desk.drag({2, 0}, {1, 0}, 200);  // The rule's last state, which is there already.
    CHECK(desk.holds("3"));
}

TEST_CASE("a wide brush is round, the eraser only erases, and the spray is sparse") {
    Desk desk;
    desk.editor.setBrushSize(5);
    desk.drag({0, 0}, {3, 0});
    CHECK(desk.holds(".oooooo./oooooooo/oooooooo/oooooooo/.oooooo."));
    CHECK(desk.box() == Rect{-2, -2, 8, 5});
    desk.editor.setTool(Tool::Eraser);
    desk.drag({-20, 0}, {20, 0});
    CHECK(desk.engine().population() == 0);

    desk.editor.setTool(Tool::Spray);
    desk.editor.setBrushSize(40);
    desk.drag({0, 0}, {0, 0});
    CHECK(Rect::centred({40, 40}).contains(desk.box()));
    CHECK(desk.engine().population() > 60);  // 8% of 1,264 cells.
    CHECK(desk.engine().population() < 140);
}

TEST_CASE("a stroke keeps for undo only the cells round it") {
    Desk desk{"T2000,2000"};
    desk.drag({-50, 7}, {50, 7});
    CHECK(desk.engine().population() == 101);
    CHECK(desk.session.journal().bytes() < 1000);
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
    Desk desk;
    desk.put("ooo./o...", {0, 0});
    desk.editor.setTool(Tool::Select);
    desk.drag({2, 1}, {0, 0});
    REQUIRE(desk.editor.selection() == Rect{0, 0, 3, 2});
    desk.drag({1, 1}, {2, 1});  // Onto part of itself.
    CHECK(desk.holds("ooo/o.."));
    CHECK(desk.box() == Rect{1, 0, 3, 2});
    desk.editor.turn(Turn::Clockwise);
    CHECK(desk.holds("oo/.o/.o"));
    for (int i = 0; i < 3; ++i) desk.editor.turn(Turn::Clockwise);
    CHECK(desk.box() == Rect{1, 0, 3, 2});

    desk.drag({1, 0}, {900, 0});  // It stops at the edge.
    CHECK(desk.box() == Rect{47, 0, 3, 2});
    desk.put("o", {46, 0});
    desk.editor.fillSelection(life::Soup{1});
    CHECK(desk.holds("oooo/.ooo"));
    desk.editor.deleteSelection();
    CHECK(desk.holds("o"));
}

TEST_CASE("on the plane a vast selection is moved and undone, but not filled") {
    constexpr Coord kFar = 1'000'000'000;
    Desk desk;
    desk.send(life::OpenWorld{life::Pattern{}, {.edges = life::Edges::Infinite}});
    desk.put(kGliderRows, {0, 0});
    desk.put("ooo", {kFar, kFar});
    desk.editor.selectAll();
    desk.drag({0, 0}, {7, 0});
    CHECK(desk.box() == Rect{7, 0, kFar + 3, kFar + 1});
    desk.editor.turn(Turn::FlipLeftRight);
    CHECK(desk.engine().read({kFar + 7, 0, 3, 3}) == picture(".o./o../ooo"));
    desk.editor.fillSelection({});
    CHECK_THAT(desk.said(), contains("too many to fill"));
    desk.send(simulation::StepOnce{});
    for (int i = 0; i < 3; ++i) desk.send(life::Undo{});
    CHECK(desk.engine().read({0, 0, 3, 3}) == picture(kGliderRows));
    CHECK(desk.engine().population() == 8);
}

TEST_CASE("a turn that cannot fit the field loses nothing") {
    Desk desk{"P20,3"};
    desk.put("ooooo", {0, 0});
    desk.editor.selectAll();
    desk.editor.turn(Turn::Clockwise);
    CHECK_THAT(desk.said(), contains("1x5"));
    CHECK(desk.holds("ooooo"));
}

TEST_CASE("a copy pastes as a stamp, which turns and lands where its ghost is") {
    Desk desk;
    desk.put(kGliderRows, {-30, -30});
    desk.editor.selectAll();
    const std::string rle = life::clipboardTextOf(must(desk.editor.copy())).value();
    CHECK_THAT(rle, contains("bo$2bo$3o!"));
    desk.editor.deleteSelection();

    REQUIRE(desk.editor.takeStamp(desk.documents.readPasted(rle).value(), false));
    desk.editor.turn(Turn::FlipTopBottom);
    CHECK(desk.editor.ghost({10, 10})->sketch->squares.size() == 5);
    const Rect place = desk.editor.ghost({10, 10})->place;
    desk.drag({10, 10}, {20, 20});
    CHECK(desk.holds("ooo/..o/.o."));
    CHECK(desk.box() == place);
    CHECK_FALSE(desk.editor.stamp());
}

TEST_CASE("undo and redo pass through every world that there was") {
    Random random{GENERATE(1U, 2U, 3U, 4U)};
    Desk desk{"T48,40"};
    const auto cell = [&] { return Point{random.between(-26, 26), random.between(-22, 22)}; };
    std::vector<std::string> worlds{desk.everything()};
    bool stepped = false;
    for (int i = 0; i < 60; ++i) {
        const std::string name = std::to_string(i);
        const life::Soup soup{0.5, random.next()};
        const std::array<life::Command, 10> commands{
            life::DrawLine{{0, 0}, cell(), static_cast<life::State>(i % 2), {.size = i % 7 + 1}},
            life::FillRegion{{-9, -9, 20, 20}, soup},
            life::MoveRegion{{-9, -9, 15, 12}, {-5, -7}, Turn::Clockwise},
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
        const std::size_t kept = desk.session.journal().bytes();
        desk.send(command);
        if (steps && stepped)
            worlds.pop_back();  // Steps in a row are one run.
        else if (desk.session.journal().bytes() == kept)
            continue;  // It changed nothing.
        stepped = steps;
        worlds.push_back(desk.everything());
    }
    REQUIRE(worlds.size() > 30);
    for (std::size_t i = worlds.size() - 1; i > 0; --i) {
        desk.send(life::Undo{});
        REQUIRE(desk.everything() == worlds[i - 1]);
    }
    CHECK(desk.session.journal().undoName().empty());
    for (std::size_t i = 1; i < worlds.size(); ++i) {
        desk.send(life::Redo{});
        REQUIRE(desk.everything() == worlds[i]);
    }
}

TEST_CASE("undoing a stroke on a running field returns to the moment before it, paused") {
    Desk desk;
    desk.put(kGliderRows, {-30, -30});
    desk.send(simulation::SetRunning{true});
    for (int i = 0; i < 5; ++i) desk.tick();
    const std::string before = desk.everything();
    desk.editor.press({0, 0});
    for (int i = 1; i < 5; ++i) {
        desk.editor.dragTo({4 * i, 0});
        desk.tick();
    }
    desk.editor.release();
    desk.tick();
    const std::string after = desk.everything();
    desk.send(life::Undo{});
    CHECK(desk.everything() == before);
    CHECK_FALSE(desk.session.playback().running());
    desk.send(life::Redo{});
    CHECK(desk.everything() == after);
}

TEST_CASE("Reset returns to the pattern as it was last edited before its first step") {
    Desk desk;
    desk.put(kGliderRows, {0, 0});
    desk.send(simulation::StepOnce{});
    desk.send(life::Reset{});
    desk.put("oo/oo", {20, 20});
    const std::string start = desk.everything();
    desk.send(simulation::StepOnce{});
    desk.put("ooo", {-20, -20});
    desk.send(simulation::StepOnce{});
    const std::string later = desk.everything();
    desk.send(life::Reset{});
    CHECK(desk.everything() == start);
    desk.send(life::Undo{});
    CHECK(desk.everything() == later);
    desk.send(life::Reset{});
    CHECK(desk.everything() == start);
}

TEST_CASE("undo stays within its budget, and says when a change does not fit") {
    Desk desk{"T512,512"};
    desk.session.journal().setBudget(100'000);  // Three fields of 32 KiB.
    for (std::uint64_t seed = 1; seed <= 8; ++seed) desk.send(life::FillRandom{{0.5, seed}});
    CHECK(desk.session.journal().bytes() <= 100'000);
    int undone = 0;
    for (; !desk.session.journal().undoName().empty(); ++undone) desk.send(life::Undo{});
    CHECK(undone == 3);
    CHECK(desk.engine().read(desk.box()) == life::Soup{0.5, 5}.field(Size{512, 512}));

    desk.session.journal().setBudget(10'000);
    desk.send(life::Clear{});
    CHECK_THAT(desk.said(), contains("cannot be undone"));
    CHECK(desk.session.journal().undoName().empty());
    CHECK(desk.engine().population() == 0);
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
