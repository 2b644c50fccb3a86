#include "editor_fixture.hpp"
#include "life/formats/library.hpp"
#include "life/session/catalogue.hpp"
#include "life/session/clipboard_text.hpp"
#include "support/scratch.hpp"

namespace vida::test {

TEST_CASE("a file keeps its description from opening to saving") {
    const ScratchFolder folder;
    EditorFixture fixture;
    REQUIRE(fixture.documents.openFile(folder.write(
        "a.rle", "#N Row\n#O Ada\n#C Three cells.\nx = 3, y = 1, rule = B36/S23\n3o!")));
    REQUIRE(fixture.documents.save(folder.file("b.rle")));
    for (const char* part : {"#N Row", "#O Ada", "#C Three cells.", "B36/S23"})
        CHECK_THAT(folder.read("b.rle"), contains(part));
    CHECK(fixture.documents.recent == std::vector{folder.file("b.rle"), folder.file("a.rle")});
    fixture.said();
    fixture.send(simulation::StepOnce{});
    REQUIRE(fixture.documents.save(folder.file("c.lif")));
    CHECK_THAT(fixture.said(), contains("does not hold the generation"));
}

TEST_CASE("a bad file leaves the world, and a doubtful one gives its warning") {
    const ScratchFolder folder;
    EditorFixture fixture;
    fixture.put(kGliderRows, {});
    CHECK_FALSE(fixture.documents.openFile(folder.write("bad.rle", "x = 3, y = 1\n3o%%!")));
    CHECK_THAT(fixture.said(), contains("bad.rle:2:3"));
    CHECK(fixture.holds(kGliderRows));
    CHECK(fixture.documents.recent.empty());
    CHECK(fixture.documents.openFile(folder.write("short.rle", "x = 3, y = 9\n3o$3o")));
    CHECK_THAT(fixture.said(), contains("short.rle"));
}

TEST_CASE("after undoing an Open, Save goes to the earlier file") {
    const ScratchFolder folder;
    EditorFixture fixture;
    REQUIRE(fixture.documents.openFile(folder.write("a.rle", "x = 3, y = 1\n3o!")));
    REQUIRE(fixture.documents.openFile(folder.write("b.rle", "x = 2, y = 2\n2o$2o!")));
    fixture.send(life::Undo{});
    CHECK(fixture.session.undoHistory().file() == folder.file("a.rle"));
    CHECK(fixture.documents.savesInPlace());
    fixture.send(simulation::StepOnce{});
    CHECK_FALSE(fixture.documents.savesInPlace());
    REQUIRE(fixture.documents.save(fixture.documents.suggestedFile()));
    CHECK(fixture.documents.savesInPlace());
    fixture.send(life::Clear{});
    CHECK_FALSE(fixture.documents.savesInPlace());
}

TEST_CASE("a pattern too big for the chosen field waits for a larger one") {
    EditorFixture fixture;
    fixture.send(life::SetTopology{grid("P20,20")});
    const life::Pattern gun = must(life::findPattern("gosper-gun"));
    CHECK_FALSE(fixture.documents.open(gun));
    CHECK(fixture.documents.oversized().value().size == Size{36, 9});
    fixture.documents.answerOversized(life::RoomAnswer::Cancel);
    CHECK(fixture.engine().topology() == grid("P20,20"));
    fixture.documents.open(gun);
    fixture.documents.answerOversized(life::RoomAnswer::Grow);
    CHECK(fixture.engine().topology() == grid("P128,20"));
    CHECK(fixture.engine().population() == 36);
}

TEST_CASE("pasted text may name a file") {
    const ScratchFolder folder;
    const std::string file = folder.write("two words.rle", "x = 3, y = 1\n3o!");
    CHECK(life::fileNamedBy(file + "\n") == file);
    CHECK(life::fileNamedBy("file://" + folder.file("two%20words.rle") + "\r\n") == file);
    CHECK_FALSE(life::fileNamedBy("3o!"));
}

TEST_CASE("the catalogue shelves families and folders, and finds Catalan names") {
    const ScratchFolder folder;
    folder.write("mine.rle", "#N Mine\nx = 3, y = 1\n3o!");
    life::Catalogue catalogue;
    simulation::Notices notices;
    catalogue.setFolders({folder.file("missing"), folder.path().string()});
    while (!catalogue.poll(notices)) continue;
    CHECK(notices.take().size() == 1);
    REQUIRE(catalogue.shelves().size() == 9);
    const std::size_t mine = catalogue.find("", 8).at(0);
    CHECK(catalogue.entries()[mine].title == "Mine");
    CHECK(catalogue.thumbnail(mine)->squares.size() == 3);
    CHECK(catalogue.entries()[catalogue.find("rusc", std::nullopt).at(0)].name == "beehive");
}

TEST_CASE("Golly's patterns are shelved, found by their comments, and sketched later") {
    const ScratchFolder golly;
    std::filesystem::create_directories(golly.path() / "Circuits");
    golly.write("Circuits/adder.rle",
                "#C A small\r\n#C   computer.\r\nx = 3, y = 1, rule = WireWorld\r\nABC!");
    golly.write("Circuits/script.lua", "");
    life::Catalogue catalogue{golly.path()};
    simulation::Notices notices;
    const std::size_t builtIn = catalogue.entries().size();
    catalogue.setFolders({});
    while (!catalogue.poll(notices)) continue;
    REQUIRE(catalogue.entries().size() == builtIn + 1);
    CHECK(catalogue.shelves().back().title == "Golly");
    CHECK(catalogue.find("small computer", std::nullopt).back() == builtIn);
    const life::LibraryEntry& entry = catalogue.entries().back();
    CHECK(entry.name == "golly/Circuits/adder");
    CHECK(entry.rule == "WireWorld");
    CHECK(entry.description == "A small computer.");
    CHECK(catalogue.thumbnail(builtIn) == nullptr);
    while (catalogue.thumbnail(builtIn) == nullptr) continue;
    CHECK(catalogue.thumbnail(builtIn)->squares.at(2).state == 3);
}

TEST_CASE("a tree too large to expand is sketched from its nodes") {
    life::Cells cells;
    cells.write(picture("oo/oo"), {-4000, -2000});
    cells.set({3999, 1999}, 1);
    const life::Sketch sketch = life::sketchOf(life::QuadTree::fromCells(cells), 40);
    REQUIRE(sketch.squares.size() == 2);
    CHECK(sketch.squares[0].corner == Point{});
    CHECK(sketch.squares[1].corner == Point{7800, 3800});
    CHECK(sketch.squares[1].weight == 0.25F);
}

TEST_CASE("a save in which the pattern would behave otherwise is refused") {
    const ScratchFolder folder;
    EditorFixture fixture;
    fixture.put(kGliderRows, {});
    CHECK_FALSE(fixture.documents.save(folder.file("a.cells")));
    CHECK_THAT(fixture.said(), contains("instead of B3/S23:T100,80"));
    CHECK(folder.names().empty());
    CHECK(fixture.session.undoHistory().unsaved());
}

TEST_CASE("saving over a file that held more than was read waits for an answer") {
    const ScratchFolder folder;
    const std::string text = "x = 3, y = 1\nxbz!";
    const std::string file = folder.write("a.rle", text);
    EditorFixture fixture;
    REQUIRE(fixture.documents.openFile(file));
    CHECK_FALSE(fixture.documents.save(file));
    REQUIRE(fixture.documents.replacement() != nullptr);
    CHECK(fixture.documents.replacement()->lost == "the letters that mark some of its cells");
    CHECK(fixture.documents.unusedFile(".rle") == folder.file("a-2.rle"));
    fixture.documents.answerReplacement(false);
    CHECK(folder.read("a.rle") == text);

    // The question is about this world, and lapses with it.
    CHECK_FALSE(fixture.documents.save(file));
    fixture.send(life::Undo{});
    fixture.documents.answerReplacement(true);
    CHECK(folder.read("a.rle") == text);

    fixture.send(life::Redo{});
    CHECK_FALSE(fixture.documents.save(file));
    fixture.documents.answerReplacement(true);
    CHECK_THAT(folder.read("a.rle"), contains("obo!"));
    CHECK(fixture.documents.save(file));
}

TEST_CASE("a pasted apgcode takes the present rule, and other patterns keep their own") {
    EditorFixture fixture{"T100,80", "345/2/4"};
    REQUIRE(fixture.documents.open(fixture.documents.readPasted("xq1_55_33").value()));
    CHECK(fixture.engine().rule() == rule("345/2/4"));
    CHECK(fixture.holds("33/22/oo"));
    REQUIRE(fixture.documents.open(fixture.documents.readPasted("3o!").value()));
    CHECK(fixture.engine().rule() == rule("B3/S23"));
}

TEST_CASE("a selection copied under B0 says whether its generation is odd") {
    EditorFixture fixture{"T100,80", "B017/S1"};
    fixture.put(kGliderRows, {});
    fixture.send(simulation::StepOnce{});
    fixture.editor.selectAll();
    CHECK(must(fixture.editor.copy()).generation.isOdd());
}

TEST_CASE("the clipboard gets no text that X cannot carry") {
    life::Pattern pattern = must(life::findPattern("glider"));
    CHECK(life::clipboardTextOf(pattern));
    pattern.description.comments.emplace_back(std::size_t{15} << 20, 'a');
    CHECK_FALSE(life::clipboardTextOf(pattern));
}

}  // namespace vida::test
