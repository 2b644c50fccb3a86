#include "core/recentre.hpp"
#include "reading.hpp"
#include "support/scratch.hpp"

namespace vida::test {
namespace {

/// A few patches, some solid, on either side of tile borders.
core::Cells scatteredCells(int states, core::Random& random) {
    core::Cells cells;
    for (int patch = random.between(0, 3); patch > 0; --patch) {
        core::Field field =
            randomCells({random.between(1, 330), random.between(1, 12)}, states, random);
        if (random.chance(0.3)) field.fill(field.area(), static_cast<core::State>(states - 1));
        cells.write(field, {random.between(-300, 100), random.between(-140, 100)});
    }
    return cells;
}

}  // namespace

TEST_CASE("saving and loading changes nothing that the format holds", "[saving]") {
    const std::string name = GENERATE("a.rle", "a.mc", "A.RLE.GZ", "a.mc.gz", "a.lif", "a.cells");
    const bool holdsAll = name != "a.lif" && name != "a.cells";
    const ScratchFolder folder;
    core::Random random{3};
    for (int round = 0; round < 24; ++round) {
        CAPTURE(name, round);
        const core::Rule anyRule = randomRule(kRuleKinds[round % kRuleKinds.size()], random);
        core::Pattern pattern{
            .rule = holdsAll ? anyRule : anyRule.withStates(2),
            .topology = randomTopology(core::kAllEdges[round % 5], {1000, 800}, random),
            .generation = core::Count{random.next()} << round,
            .description = {"Né", "A. Uthor", {"x = 1, y = 1", "", "  [M2] 3o!", "Name: none"}}};
        const core::Cells cells = scatteredCells(pattern.rule->states(), random);
        pattern.content = cells;
        if (round % 3 == 0)
            pattern.content = core::QuadTree::fromCells(cells, {random.between(-99, 99), round});

        must(formats::savePattern(pattern, folder.file(name)));
        const core::Pattern loaded = must(formats::loadPattern(folder.file(name)));
        REQUIRE(loaded.description == pattern.description);
        REQUIRE(cellsOf(loaded) == (name == "a.cells" ? atOrigin(cells) : cells));
        if (name == "a.cells") continue;
        REQUIRE(loaded.rule == pattern.rule);
        REQUIRE(loaded.topology == pattern.topology);
        if (holdsAll) REQUIRE(loaded.generation == pattern.generation);
    }
}

TEST_CASE("a tree keeps its cells about any centre", "[saving]") {
    core::Random random{4};
    const core::Pattern leaf = read("[M2]\n.*$..*$***$\n");
    for (int bits = 1; bits < 60; ++bits) {
        CAPTURE(bits);
        const auto far = [&] { return static_cast<core::Coord>(random.next()) >> (64 - bits); };
        const core::Cells cells = scatteredCells(5, random);
        const core::Point centre{far(), far()};
        const core::QuadTree tree = core::recentred(core::QuadTree::fromCells(cells), centre);
        REQUIRE(tree.centre == centre);
        REQUIRE(must(core::toCells(tree)) == cells);
        REQUIRE(must(core::toCells(core::recentred(std::get<core::QuadTree>(leaf.content),
                                                   centre))) == cellsOf(leaf));
    }
}

TEST_CASE("a save that cannot be done leaves the old file", "[saving]") {
    const ScratchFolder folder;
    const std::string path = folder.write("old.cells", "OO\n");
    CHECK_THAT(errorOf(formats::savePattern(read("rule = /2/3\nAB!"), path)),
               contains("two states"));
    CHECK_THAT(errorOf(formats::savePattern(read("o99999$99999bo!"), path)), contains("too large"));
    CHECK(folder.read("old.cells") == "OO\n");
    CHECK_THAT(errorOf(formats::savePattern({}, folder.file("no/a.rle"))),
               contains("cannot write"));
    for (const char* name : {"a.txt", "a", "a.", "a.png", "a.mcl", "a.tar.gz"})
        CHECK_THAT(errorOf(formats::checkSavePath(name)), contains(".rle, .cells"));
    CHECK(formats::checkSavePath("a.gz"));
}

TEST_CASE("what a format cannot hold is named", "[saving]") {
    using Names = std::vector<std::string>;
    const core::Pattern rich = read("#CXRLE Gen=3\nrule = B36/S23:T9,9\n3o!");
    CHECK(formats::whatSavingLoses(rich, "a.cells") ==
          Names{"the rule", "the bounded grid", "the generation", "the position"});
    CHECK(formats::whatSavingLoses(rich, "a.lif.gz") == Names{"the generation"});
    CHECK(formats::whatSavingLoses(rich, "a.mc").empty());
    CHECK(formats::whatSavingLoses(read("3o!"), "a.cells").empty());
}

}  // namespace vida::test
