#include "life/search/search.hpp"

#include <set>
#include <thread>

#include "base/files.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/search/results_json.hpp"
#include "life/search/search_session.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace vida::test {
namespace {

using life::search::SearchPlan;
using life::search::SearchResults;

SearchResults resultsOfPlan(const SearchPlan& plan) {
    SearchResults results = must(life::search::noResultsOf(plan));
    must(life::search::runSearch(plan, results));
    results.seconds = 0;
    return results;
}

std::set<Point> soupCells(std::string_view id, std::string_view symmetry) {
    std::vector<Point> cells;
    life::search::makeSoup(id, *must(life::search::findSymmetry(symmetry)), cells);
    return {cells.begin(), cells.end()};
}

std::string searchSample() {
    return must(readFile(VIDA_SEARCH_SAMPLES "/version_1.json", 1 << 20));
}

}  // namespace

TEST_CASE("results under an edited rule file do not merge with the old ones") {
    const auto savedUnder = [](const life::Rule& rule) {
        const SearchResults none = must(life::search::noResultsOf({.rule = rule}));
        return must(life::search::readResults(life::search::toJson(none, {}), "saved"));
    };
    const life::Rule wireWorld = must(life::parseRule("WireWorld"));
    const life::Rule edited =
        must(life::withText(*wireWorld.file(), wireWorld.file()->text + "\n# Edited.\n"));
    SearchResults results = savedUnder(wireWorld);
    must(results.merge(savedUnder(wireWorld)));
    CHECK_THAT(errorOf(results.merge(savedUnder(edited))), contains("another version"));
}

TEST_CASE("a soup is the bits of its id's SHA-256") {
    // FIPS 180 gives the hash of "abc" as ba 78 16 bf ... 15 ad.
    const std::set<Point> cells = soupCells("abc", "C1");
    const auto row = [&](Coord y) {
        std::string text;
        for (Coord x = 0; x < 16; ++x) text += cells.contains({x, y}) ? '1' : '0';
        return text;
    };
    CHECK(row(0) == "1011101001111000");
    CHECK(row(1) == "0001011010111111");
    CHECK(row(15) == "0001010110101101");
}

TEST_CASE("each symmetry has as many turns and mirrors as its name says") {
    for (const life::search::Symmetry& symmetry : life::search::symmetries()) {
        if (symmetry.name == "1x256") continue;  // One row is its own mirror image.
        CAPTURE(symmetry.name);
        std::set<std::set<Point>> images;
        for (int orientation = 0; orientation < 8; ++orientation) {
            std::set<Point> turned;
            for (Point cell : soupCells("abc", symmetry.name)) {
                cell = {(orientation & 1) != 0 ? -cell.x : cell.x,
                        (orientation & 2) != 0 ? -cell.y : cell.y};
                turned.insert((orientation & 4) != 0 ? Point{cell.y, cell.x} : cell);
            }
            std::set<Point> moved;
            for (const Point cell : turned) moved.insert(cell - *turned.begin());
            images.insert(moved);
        }
        const bool named = symmetry.name[0] == 'C' || symmetry.name[0] == 'D';
        CHECK(8 / images.size() == (named ? symmetry.name[1] - '0' : 1U));
    }
}

TEST_CASE("results are the same on any number of threads, in parts, and resumed") {
    const SearchResults whole = resultsOfPlan({.range = {"t", 5, 300}, .threads = 1});
    CHECK(whole.soups() == 300);
    CHECK(resultsOfPlan({.range = {"t", 5, 300}, .threads = 5, .secondsBetweenReports = 0.01}) ==
          whole);

    const SearchResults middle = resultsOfPlan({.range = {"t", 90, 100}, .threads = 1});
    SearchResults merged = resultsOfPlan({.range = {"t", 190, 115}, .threads = 1});
    must(merged.merge(resultsOfPlan({.range = {"t", 5, 85}, .threads = 1})));
    must(merged.merge(must(life::search::readResults(toJson(middle, {}), "middle"))));
    CHECK(merged == whole);

    SearchResults resumed = middle;
    must(life::search::runSearch({.range = {"t", 5, 300}, .threads = 2}, resumed));
    resumed.seconds = 0;
    CHECK(resumed == whole);
}

TEST_CASE("a search that is stopped is exact as far as it got") {
    const SearchPlan plan{.range = {"t", 0, 1'000'000}, .threads = 3, .secondsBetweenReports = 0};
    std::atomic<bool> stop = false;
    SearchResults results = must(life::search::noResultsOf(plan));
    must(life::search::runSearch(plan, results, {.cancel = &stop}, [&](const SearchResults& now) {
        stop = stop || now.soups() > 20;
        return Status{};
    }));
    results.seconds = 0;
    CHECK(results == resultsOfPlan({.range = {"t", 0, results.soups()}}));
}

TEST_CASE("ranges that share a soup are not merged") {
    using life::search::checkApart;
    CHECK(checkApart({"a", 0, 10}, {"a", 10, 10}));
    CHECK_FALSE(checkApart({"a", 0, 11}, {"a", 10, 10}));
    CHECK(checkApart({"a", 0, 1000}, {"b", 0, 1000}));
    // "a1" and 0 is "a" and 10, and "a1" and 25 is "a" and 125.
    CHECK(checkApart({"a", 0, 10}, {"a1", 0, 1000}));
    CHECK_FALSE(checkApart({"a1", 0, 1}, {"a", 0, 11}));
    CHECK(checkApart({"a", 20, 105}, {"a1", 25, 1000}));
    CHECK_FALSE(checkApart({"a", 20, 106}, {"a1", 25, 1000}));
    CHECK(checkApart({"a", 0, 1000}, {"a0", 0, 1000}));
}

TEST_CASE("an explosive rule ends the search, and its soups are listed") {
    const SearchResults results = resultsOfPlan(
        {.rule = must(life::parseRule("B1/S1")), .range = {"x", 0, 1000}, .threads = 1});
    CHECK(results.explosive());
    CHECK(results.soups() == 16);
    CHECK(results.exploded == results.unsettled);
    CHECK(results.unsettled.size() == 16);
}

TEST_CASE("a soup that does not settle in time is listed") {
    const SearchResults full = resultsOfPlan({.range = {"t", 0, 3}, .threads = 1});
    const SearchResults cut = resultsOfPlan(
        {.range = {"t", 0, 3}, .limit = full.longestLived[0].lifespan - 1, .threads = 1});
    CHECK(std::ranges::count(cut.unsettled, full.longestLived[0].id) == 1);
    CHECK_FALSE(cut.explosive());
}

TEST_CASE("results of version 1 still open, and their soups still give them") {
    const std::string bytes = searchSample();
    SearchResults saved =
        must(life::search::readResults("\xef\xbb\xbf" + bytes + "\r\n", "sample"));
    saved.seconds = 0;
    CHECK(saved == resultsOfPlan({.symmetry = must(life::search::findSymmetry("D2_+1")),
                                  .range = {"sample", 7, 12}}));
}

TEST_CASE("a file that is not whole results is refused with its fault") {
    const auto faultOf = [](std::string_view old, std::string_view fresh) {
        std::string bytes = searchSample();
        bytes.replace(bytes.find(old), old.size(), fresh);
        const auto read = life::search::readResults(bytes, "f");
        return read ? "read" : read.error().message;
    };
    CHECK_THAT(faultOf("\"version\": 1", "\"version\": 2"), contains("newer vida"));
    CHECK_THAT(faultOf("\"soups\": 12", "\"soups\": 13"), contains("\"soups\""));
    CHECK_THAT(faultOf("\"xs4_33\": ", "\"xs4_33\": -"), contains("\"xs4_33\""));
    CHECK_THAT(faultOf("vida search", "other"), contains("not the results"));
    CHECK_THAT(faultOf("]", ""), contains("not the JSON"));
}

TEST_CASE("an object is found in the generation in which it appears") {
    life::Cells cells;
    // Three cells that make a block at once, and far away four that take two generations to make a
    // beehive.
    for (const Point cell : {Point{0, 0}, {1, 0}, {0, 1}, {30, 9}, {31, 9}, {32, 9}, {33, 9}})
        cells.set(cell, 1);
    const life::Pattern soup{cells, life::Rule{}};
    CHECK(must(life::search::findAppearance(soup, "xs4_33")).generation == 1);
    const auto beehive = must(life::search::findAppearance(soup, "xs6_696"));
    CHECK(beehive.generation == 2);
    CHECK(beehive.place == Rect{30, 8, 4, 3});
    CHECK_FALSE(life::search::findAppearance(soup, "xq4_153"));
}

TEST_CASE("the window's search goes on from its file") {
    const ScratchFolder folder;
    const auto runUntil = [](life::search::SearchSession& session, const auto& done) {
        simulation::Notices notices;
        for (session.update(notices); !done(); session.update(notices)) {
            REQUIRE(session.problem().empty());
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
    };
    life::search::SearchSession first{folder.path()};
    first.choose({}, life::search::symmetries()[0], "w");
    first.start();
    runUntil(first, [&] { return first.table() && first.table()->results.soups() > 0; });
    first.stop();
    runUntil(first, [&] { return !first.busy(); });
    CHECK(first.table()->lines[0].object->name == "Block");

    life::search::SearchSession second{folder.path()};
    second.choose({}, life::search::symmetries()[0], "w");
    runUntil(second, [&] { return !second.busy(); });
    CHECK(second.table()->results.census == first.table()->results.census);
    second.choose({}, life::search::symmetries()[0], "another");
    runUntil(second, [&] { return !second.busy(); });
    CHECK(second.table()->results.soups() == 0);
}

}  // namespace vida::test
