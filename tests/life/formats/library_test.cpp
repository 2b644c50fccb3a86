#include "life/formats/library.hpp"

#include "life/formats/source.hpp"
#include "reading.hpp"
#include "support/scratch.hpp"

namespace vida::test {

TEST_CASE("every built-in pattern is described, and found by each of its names", "[library]") {
    const auto entries = life::builtInLibrary();
    CHECK(entries.size() >= 60);
    std::vector<std::string> families;
    int credited = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const life::LibraryEntry& entry = entries[i];
        CAPTURE(entry.name);
        CHECK(entry.description.ends_with('.'));
        CHECK_THAT(std::string{entry.text},
                   contains(fmt::format("x = {}, y = {},", entry.size.width, entry.size.height)));
        CHECK(entry.rule == life::ruleAndGridOf(must(entry.load())));
        CHECK(life::searchLibrary(entries, entry.name).at(0) == i);
        for (const std::string& alias : entry.aliases)
            CHECK(life::searchLibrary(entries, alias).at(0) == i);
        if (families.empty() || families.back() != entry.family) families.push_back(entry.family);
        credited += !entry.discoverer.empty() && entry.year >= 1970 ? 1 : 0;
    }
    CHECK(credited >= 60);
    CHECK(families == std::vector<std::string>{"still lifes", "oscillators", "spaceships", "guns",
                                               "puffers", "methuselahs", "other rules"});
}

TEST_CASE("the names that scripts use keep their cells", "[library]") {
    const auto [name, rle] = GENERATE(table<std::string, std::string>({
        {"block", "2o$2o!"},
        {"bi-block", "2ob2o$2ob2o!"},
        {"beehive", "b2o$o2bo$b2o!"},
        {"boat", "2o$obo$bo!"},
        {"eater", "2o$obo$2bo$2b2o!"},
        {"blinker", "3o!"},
        {"toad", "b3o$3o!"},
        {"beacon", "2o$2o$2b2o$2b2o!"},
        {"pentadecathlon", "2bo4bo$2ob4ob2o$2bo4bo!"},
        {"glider", "bo$2bo$3o!"},
        {"lwss", "bo2bo$o$o3bo$4o!"},
        {"R pentomino", "b2o$2o$bo!"},
        {"acorn", "bo$3bo$2o2b3o!"},
        {"diehard", "6bo$2o$bo3b3o!"},
        {"xq4_153", "3o$2bo$bo!"},
    }));
    CAPTURE(name);
    CHECK(cellsOf(must(life::findPattern(name))) == cellsOf(read(rle)));
}

TEST_CASE("a name that is not in the library gets suggestions", "[library]") {
    CHECK_THAT(errorOf(life::findPattern("glidr")), contains("did you mean glider"));
    CHECK_THAT(errorOf(life::findPattern("gun")), contains("gosper-gun"));
    CHECK_THAT(errorOf(life::findPattern("zzzzzzzzz")), !contains("did you mean"));
}

TEST_CASE("the search knows Spanish and Catalan, and ignores accents and case", "[library]") {
    const auto entries = life::builtInLibrary();
    const auto best = [&](std::string_view query) {
        const auto found = life::searchLibrary(entries, query);
        return found.empty() ? "" : entries[found.front()].name;
    };
    CHECK(best("planeador") == "glider");
    CHECK(best("Planador") == "glider");
    CHECK(best("colmena") == "beehive");
    CHECK(best("RUSC") == "beehive");
    CHECK(best("CAÑÓN gosper") == "gosper-gun");
    CHECK(best("arana") == "spider");
    CHECK(best("aran\u0303a") == "spider");
    CHECK(best("eppstein 2000") == "weekender");
    CHECK(best("no such thing at all").empty());
    CHECK(life::searchLibrary(entries, "oscil·ladors").size() > 10);
    CHECK(life::searchLibrary(entries, " ").size() == entries.size());
}

TEST_CASE("a user's folder is listed, with the reason beside a bad file", "[library]") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "ships");
    folder.write("ships/mine.cells", "!Name: My glider\n!Author: Me\n!It flies.\n.O\n..O\nOOO\n");
    folder.write("bad.rle", "x = 1, y = 1\n12");
    folder.write("notes.txt", "3o!");
    const auto entries = must(life::folderLibrary(folder.path()));
    REQUIRE(entries.size() == 2);
    CHECK_THAT(entries[0].description, contains("bad.rle:2:1:"));
    CHECK(entries[1].name == "mine");
    CHECK(entries[1].title == "My glider");
    CHECK(entries[1].family == "ships");
    CHECK(entries[1].description == "It flies.");
    CHECK(cellsOf(must(entries[1].load())) == glider());
    CHECK_THAT(errorOf(life::folderLibrary(folder.file("gone"))), contains("cannot read"));
}

}  // namespace vida::test
