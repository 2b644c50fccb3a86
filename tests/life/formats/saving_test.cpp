#include "life/cells/recentre.hpp"
#include "reading.hpp"
#include "support/scratch.hpp"

namespace vida::test {
namespace {

/// A few patches, some solid, on either side of tile borders.
life::Cells scatteredCells(int states, Random& random) {
    life::Cells cells;
    for (int patch = random.between(0, 3); patch > 0; --patch) {
        life::Field field =
            randomCells({random.between(1, 330), random.between(1, 12)}, states, random);
        if (random.chance(0.3)) field.fill(field.area(), static_cast<life::State>(states - 1));
        cells.write(field, {random.between(-300, 100), random.between(-140, 100)});
    }
    return cells;
}

}  // namespace

TEST_CASE("saving and loading changes nothing that the format holds", "[saving]") {
    const std::string name = GENERATE("a.rle", "a.mc", "A.RLE.GZ", "a.mc.gz", "a.lif", "a.cells");
    const bool holdsAll = name != "a.lif" && name != "a.cells";
    const ScratchFolder folder;
    Random random{3};
    for (int round = 0; round < 24; ++round) {
        CAPTURE(name, round);
        const life::Rule anyRule = randomRule(kRuleKinds[round % kRuleKinds.size()], random);
        life::Pattern pattern{
            .rule = holdsAll ? anyRule : anyRule.withStates(2),
            .topology = randomTopology(life::kAllEdges[round % 5], {1000, 800}, random),
            .generation = Count{random.next()} << round,
            .description = {"Né", "A. Uthor", {"x = 1, y = 1", "", "  [M2] 3o!", "Name: none"}}};
        const life::Cells cells = scatteredCells(pattern.rule->states(), random);
        pattern.content = cells;
        if (round % 3 == 0)
            pattern.content = life::QuadTree::fromCells(cells, {random.between(-99, 99), round});

        must(life::savePattern(pattern, folder.file(name)));
        const life::Pattern loaded = must(life::loadPattern(folder.file(name)));
        REQUIRE(loaded.description == pattern.description);
        REQUIRE(cellsOf(loaded) == (name == "a.cells" ? atOrigin(cells) : cells));
        if (name == "a.cells") continue;
        REQUIRE(loaded.rule == pattern.rule);
        REQUIRE(loaded.topology == pattern.topology);
        if (holdsAll) REQUIRE(loaded.generation == pattern.generation);
    }
}

TEST_CASE("a tree keeps its cells about any centre", "[saving]") {
    Random random{4};
    const life::Pattern leaf = read("[M2]\n.*$..*$***$\n");
    for (int bits = 1; bits < 60; ++bits) {
        CAPTURE(bits);
        const auto far = [&] { return static_cast<Coord>(random.next()) >> (64 - bits); };
        const life::Cells cells = scatteredCells(5, random);
        const Point centre{far(), far()};
        const life::QuadTree tree = life::recentred(life::QuadTree::fromCells(cells), centre);
        REQUIRE(tree.centre == centre);
        REQUIRE(must(life::toCells(tree)) == cells);
        REQUIRE(must(life::toCells(life::recentred(std::get<life::QuadTree>(leaf.content),
                                                   centre))) == cellsOf(leaf));
    }
}

TEST_CASE("a save that cannot be done leaves the old file", "[saving]") {
    const ScratchFolder folder;
    const std::string path = folder.write("old.cells", "OO\n");
    CHECK_THAT(errorOf(life::savePattern(read("rule = /2/3\nAB!"), path)), contains("two states"));
    CHECK_THAT(errorOf(life::savePattern(read("o99999$99999bo!"), path)), contains("too large"));
    CHECK(folder.read("old.cells") == "OO\n");
    CHECK_THAT(errorOf(life::savePattern({}, folder.file("no/a.rle"))), contains("cannot write"));
    for (const char* name : {"a.txt", "a", "a.", "a.png", "a.mcl", "a.tar.gz"})
        CHECK_THAT(errorOf(life::checkSavePath(name)), contains(".rle, .cells"));
    CHECK(life::checkSavePath("a.gz"));
}

TEST_CASE("what a format cannot hold is named", "[saving]") {
    using Names = std::vector<std::string>;
    const life::Pattern rich = read("#CXRLE Gen=3\nrule = B36/S23:T9,9\n3o!");
    CHECK(life::whatSavingLoses(rich, "a.cells") ==
          Names{"the rule", "the bounded grid", "the generation", "the position"});
    CHECK(life::whatSavingLoses(rich, "a.lif.gz") == Names{"the generation"});
    CHECK(life::whatSavingLoses(rich, "a.mc").empty());
    CHECK(life::whatSavingLoses(read("3o!"), "a.cells").empty());
}

TEST_CASE("a B0 pattern is not saved without a generation that it depends on", "[saving]") {
    const ScratchFolder folder;
    const std::string name = GENERATE("a.lif", "a.cells.gz");
    const auto saved = [&](const std::string& header) {
        return life::savePattern(read(header + "\nbo$2bo$3o!"), folder.file(name));
    };
    CHECK_THAT(errorOf(saved("#CXRLE Gen=3\nrule = B017/S1")), contains("odd generations"));
    CHECK(folder.names().empty());
    CHECK(saved("#CXRLE Gen=4\nrule = B017/S1"));
    CHECK(saved("#CXRLE Gen=3\nrule = B017/S18"));
}

TEST_CASE("only plaintext would open under another rule or on another grid", "[saving]") {
    const life::Pattern pattern =
        read(GENERATE("rule = B36/S23\n3o!", "rule = B3/S23:P9,9\n3o!", "rule = 23/3/4\n3A!"));
    CHECK_THAT(errorOf(life::checkKeepsBehaviour(pattern, "a.cells")), contains("open as Life"));
    for (const char* name : {"a.rle", "a.mc", "a.lif"})
        CHECK(life::checkKeepsBehaviour(pattern, name));
    CHECK(life::checkKeepsBehaviour(read("3o!"), "a.cells"));
}

TEST_CASE("what a file holds beyond its pattern is named", "[saving]") {
    const auto [name, text, lost] = GENERATE(table<std::string, std::string, std::string>({
        {"a.rle", "#N Row\r\n#C [[ ZOOM 4 ]]\r\nx = 3, y = 1\r\n3o! Café\r\n", ""},
        {"a.cells", "!Name: Row\nOOO\n", ""},
        {"a.lif", "#Life 1.06\n1 2\n", ""},
        {"a.mc", "[M2]\n***$\n", ""},
        {"a.rle", "x = 2, y = 1, rule = LifeHistory\nAD!", ""},
        {"a.rle", "x = 1, y = 1\no!\nx = 2, y = 1\n2o!", "the patterns after the first"},
        {"a.rle", "x = 2, y = 1\nxz!", "the letters that mark some of its cells"},
        {"a.rle", "x = 1, y = 1, h = 4\no!", "the other fields of its header"},
        {"a.rle", "x = 1, y = 2\no$ # top\no!", "its comments among the cells"},
        {"a.rle", "#C \xcf\xeb\xe0\xed\xe5\xf0\n3o!", "the encoding of its comments"},
        {"a.rle", "x = 1, y = 1, rule = NoSuchRule\nA!", "its own rule"},
        {"a.rle", "#MCell 4.20\n#L 3A$\n", "its MCell format"},
        {"a.cells", "1k@!\n3O\n", "its dblife format"},
        {"a.lif", "#Life 1.05\n#P 0 0\n***\n", "its Life 1.05 format"},
        {"a.mc", "[M2]\n#FRAMES 1 0 1^0\n***$\n", "its timeline"},
        {"a.rle", "local g = golly()\n3o!", "what vida cannot read in it"},
    }));
    CAPTURE(text);
    const ScratchFolder folder;
    CHECK(life::whatReplacingLoses(folder.write(name, text), {}) ==
          (lost.empty() ? std::vector<std::string>{} : std::vector{lost}));
}

}  // namespace vida::test
