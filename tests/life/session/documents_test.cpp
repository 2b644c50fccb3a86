#include "editor_fixture.hpp"
#include "life/formats/library.hpp"
#include "life/session/catalogue.hpp"
#include "support/scratch.hpp"

namespace vida::test {

TEST_CASE("a file keeps its description from opening to saving") {
    const ScratchFolder folder;
    Desk desk;
    REQUIRE(desk.documents.openFile(folder.write(
        "a.rle", "#N Row\n#O Ada\n#C Three cells.\nx = 3, y = 1, rule = B36/S23\n3o!")));
    REQUIRE(desk.documents.save(folder.file("b.rle")));
    for (const char* part : {"#N Row", "#O Ada", "#C Three cells.", "B36/S23"})
        CHECK_THAT(folder.read("b.rle"), contains(part));
    CHECK(desk.documents.recent == std::vector{folder.file("b.rle"), folder.file("a.rle")});
    desk.said();
    desk.send(simulation::StepOnce{});
    REQUIRE(desk.documents.save(folder.file("c.lif")));
    CHECK_THAT(desk.said(), contains("does not hold the generation"));
}

TEST_CASE("a bad file leaves the world, and a doubtful one gives its warning") {
    const ScratchFolder folder;
    Desk desk;
    desk.put(kGliderRows, {});
    CHECK_FALSE(desk.documents.openFile(folder.write("bad.rle", "x = 3, y = 1\n3o%%!")));
    CHECK_THAT(desk.said(), contains("bad.rle:2:3"));
    CHECK(desk.holds(kGliderRows));
    CHECK(desk.documents.recent.empty());
    CHECK(desk.documents.openFile(folder.write("short.rle", "x = 3, y = 9\n3o$3o")));
    CHECK_THAT(desk.said(), contains("short.rle"));
}

TEST_CASE("after undoing an Open, Save goes to the earlier file") {
    const ScratchFolder folder;
    Desk desk;
    REQUIRE(desk.documents.openFile(folder.write("a.rle", "x = 3, y = 1\n3o!")));
    REQUIRE(desk.documents.openFile(folder.write("b.rle", "x = 2, y = 2\n2o$2o!")));
    desk.send(life::Undo{});
    CHECK(desk.session.journal().file() == folder.file("a.rle"));
    CHECK(desk.documents.savesInPlace());
    desk.send(simulation::StepOnce{});
    CHECK_FALSE(desk.documents.savesInPlace());
    REQUIRE(desk.documents.save(desk.documents.suggestedFile()));
    CHECK(desk.documents.savesInPlace());
    desk.send(life::Clear{});
    CHECK_FALSE(desk.documents.savesInPlace());
}

TEST_CASE("a pattern too big for the chosen field waits for a larger one") {
    Desk desk;
    desk.send(life::SetTopology{grid("P20,20")});
    const life::Pattern gun = must(life::findPattern("gosper-gun"));
    CHECK_FALSE(desk.documents.open(gun));
    CHECK(desk.documents.oversized().value().size == Size{36, 9});
    desk.documents.answerOversized(false);
    CHECK(desk.engine().topology() == grid("P20,20"));
    desk.documents.open(gun);
    desk.documents.answerOversized(true);
    CHECK(desk.engine().topology() == grid("P128,20"));
    CHECK(desk.engine().population() == 36);
}

TEST_CASE("the window takes a LifeHistory pattern as its live cells, and says so") {
    Desk desk;
    REQUIRE(desk.documents.open(
        desk.documents.readPasted("x = 4, y = 1, rule = LifeHistory\nABCD!").value()));
    CHECK(desk.holds("o.o"));
    CHECK(desk.engine().rule() == rule("B3/S23"));
    CHECK_THAT(desk.said(), contains("only the live cells"));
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

TEST_CASE("a save in which the pattern would behave otherwise is refused") {
    const ScratchFolder folder;
    Desk desk;
    desk.put(kGliderRows, {});
    CHECK_FALSE(desk.documents.save(folder.file("a.cells")));
    CHECK_THAT(desk.said(), contains("instead of B3/S23:T100,80"));
    CHECK(folder.names().empty());
    CHECK(desk.session.journal().unsaved());
}

TEST_CASE("saving over a file that held more than was read waits for an answer") {
    const ScratchFolder folder;
    const std::string text = "x = 4, y = 1, rule = LifeHistory\nABCD!";
    const std::string file = folder.write("a.rle", text);
    Desk desk;
    REQUIRE(desk.documents.openFile(file));
    CHECK_FALSE(desk.documents.save(file));
    REQUIRE(desk.documents.replacement() != nullptr);
    CHECK(desk.documents.replacement()->lost == "its history states");
    CHECK(desk.documents.unusedFile(".rle") == folder.file("a-2.rle"));
    desk.documents.answerReplacement(false);
    CHECK(folder.read("a.rle") == text);

    // The question is about this world, and lapses with it.
    CHECK_FALSE(desk.documents.save(file));
    desk.send(life::Undo{});
    desk.documents.answerReplacement(true);
    CHECK(folder.read("a.rle") == text);

    desk.send(life::Redo{});
    CHECK_FALSE(desk.documents.save(file));
    desk.documents.answerReplacement(true);
    CHECK_THAT(folder.read("a.rle"), contains("obo!"));
    CHECK(desk.documents.save(file));
}

TEST_CASE("a pasted apgcode takes the present rule, and other patterns keep their own") {
    Desk desk{"T100,80", "345/2/4"};
    REQUIRE(desk.documents.open(desk.documents.readPasted("xq1_55_33").value()));
    CHECK(desk.engine().rule() == rule("345/2/4"));
    CHECK(desk.holds("33/22/oo"));
    REQUIRE(desk.documents.open(desk.documents.readPasted("3o!").value()));
    CHECK(desk.engine().rule() == rule("B3/S23"));
}

TEST_CASE("a selection copied under B0 says whether its generation is odd") {
    Desk desk{"T100,80", "B017/S1"};
    desk.put(kGliderRows, {});
    desk.send(simulation::StepOnce{});
    desk.editor.selectAll();
    CHECK(must(desk.editor.copy()).generation.isOdd());
}

TEST_CASE("the clipboard gets no text that X cannot carry") {
    life::Pattern pattern = must(life::findPattern("glider"));
    CHECK(life::clipboardTextOf(pattern));
    pattern.description.comments.emplace_back(std::size_t{15} << 20, 'a');
    CHECK_FALSE(life::clipboardTextOf(pattern));
}

}  // namespace vida::test
