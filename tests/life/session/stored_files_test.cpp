// vida wrote the files under samples/, and every later version must read the same from them. Never
// rewrite one: a new version of a format gets a new folder.
#include "editor_fixture.hpp"
#include "life/session/recovery.hpp"
#include "life/session/settings.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

std::filesystem::path storedSample(std::string_view name) {
    return sourcePath("tests/life/session/samples/version_1") / name;
}

struct StoredPattern {
    explicit StoredPattern(std::string_view name)
        : pattern{must(life::loadPattern(storedSample(name)))},
          cells{must(life::toCells(pattern.content))} {}
    [[nodiscard]] bool holds(std::string_view rows) const {
        return cells.read(cells.bounds()) == picture(rows);
    }

    life::Pattern pattern;
    life::Cells cells;
};

}  // namespace

TEST_CASE("a stored glider opens from each format, with its description") {
    const StoredPattern stored{
        GENERATE("glider.rle.gz", "glider.mc", "glider.cells", "glider.lif")};
    CHECK(stored.holds(kGliderRows));
    CHECK(stored.pattern.description.name == "Glider");
    CHECK(stored.pattern.description.author == "Richard Guy");
    CHECK(stored.pattern.description.comments.at(1) == "Year: 1970");
}

TEST_CASE("a stored RLE keeps its place, generation and grid") {
    const StoredPattern stored{"gun.rle"};
    CHECK(stored.cells.bounds() == Rect{-18, -4, 36, 16});
    CHECK(stored.cells.read({8, 9, 3, 3}) == picture("..o/o.o/.oo"));
    CHECK(life::populationOf(stored.pattern.content) == 47);
    CHECK(stored.pattern.generation == 45);
    CHECK(stored.pattern.rule == rule("B3/S23"));
    CHECK(stored.pattern.topology == grid("K64,48*"));
}

TEST_CASE("a stored macrocell keeps a far place and a late generation") {
    constexpr Coord kTravelled = Coord{1} << 38;
    const StoredPattern stored{"glider.mc"};
    CHECK(stored.pattern.generation == 4 * kTravelled);
    CHECK(stored.cells.bounds() == Rect{kTravelled - 1, kTravelled - 1, 3, 3});
}

TEST_CASE("stored cells keep their states") {
    const StoredPattern stored{GENERATE("states.rle", "states.mc")};
    CHECK(stored.holds("oo23/.oo."));
    CHECK(stored.cells.bounds() == Rect{-2, -1, 4, 2});
    CHECK(stored.pattern.rule == rule("345/2/4"));
}

TEST_CASE("stored settings and a stored drawing come back") {
    const ScratchFolder folder;
    std::filesystem::copy(storedSample(""), folder.path(),
                          std::filesystem::copy_options::recursive);
    EditorFixture fixture;
    CHECK(life::SettingsFile{folder.path(), fixture.notices}.values() ==
          life::Settings{.rule = rule("B36/S23"), .speed = 120, .windowSize = Size{1000, 700}});
    life::Recovery{folder.file("recovery"), fixture.session, fixture.ruleDocument, fixture.notices}
        .restore(fixture.documents);
    CHECK(fixture.holds("oooo"));
    CHECK(fixture.box() == Rect{-1, 0, 4, 1});
    CHECK(fixture.engine().rule() == rule("B36/S23"));
    CHECK(fixture.engine().topology() == grid("T40,30"));
    CHECK(fixture.said().empty());
}

}  // namespace vida::test
