#include "base/fuzzy_search.hpp"

#include "support/catch.hpp"

namespace vida {
namespace {

using Titles = std::vector<std::string>;

std::vector<SearchCandidate> someCandidates() {
    return {{"Fill at random", "action"},
            {"Fill the selection at random", "action"},
            {"Full screen", "action"},
            {"HighLife", "rule B36/S23"},
            {"Life without death", "rule B3/S012345678"},
            {"Life", "rule B3/S23"},
            {"Gosper glider gun", "pattern"},
            {"Glider", "pattern planeador"},
            {"Cañón", "pattern"}};
}

Titles titlesFound(std::string_view query,
                   const std::vector<SearchCandidate>& all = someCandidates()) {
    Titles titles;
    for (const SearchMatch& found : fuzzySearch(all, query))
        titles.push_back(all[found.index].title);
    return titles;
}

}  // namespace

TEST_CASE("a search with no words lists everything in order") {
    const Titles titles = titlesFound(GENERATE("", "  \t"));
    REQUIRE(titles.size() == someCandidates().size());
    for (std::size_t i = 0; i < titles.size(); ++i) CHECK(titles[i] == someCandidates()[i].title);
}

TEST_CASE("a search ranks the whole title, then its start, then its inside") {
    CHECK(titlesFound("LIFE") == Titles{"Life", "Life without death", "HighLife"});
    CHECK(titlesFound("glid") == Titles{"Glider", "Gosper glider gun"});
    CHECK(titlesFound("gli", {{"Grid lines"}, {"Gosper glider gun"}}) ==
          Titles{"Gosper glider gun", "Grid lines"});
}

TEST_CASE("a search takes initials, dropped letters, and words in any order") {
    CHECK(titlesFound("ggg") == Titles{"Gosper glider gun"});
    CHECK(titlesFound("gldr") == Titles{"Glider", "Gosper glider gun"});
    CHECK(titlesFound("fullscreen") == Titles{"Full screen"});
    CHECK(titlesFound("rand sel") == Titles{"Fill the selection at random"});
}

TEST_CASE("a search refuses scattered letters, and a word that is missing") {
    CHECK(titlesFound("ilo").empty());
    CHECK(titlesFound("glider zebra").empty());
    CHECK(titlesFound(std::string(10'000, 'g')).empty());
    CHECK(titlesFound("x", {{""}}).empty());
}

TEST_CASE("a search finds keywords by their starts") {
    CHECK(titlesFound("plane") == Titles{"Glider"});
    CHECK(titlesFound("b36/s") == Titles{"HighLife"});
    CHECK(titlesFound("rule death") == Titles{"Life without death"});
    CHECK(titlesFound("neador").empty());
    CHECK(titlesFound("gun", {{"Gosper", "gun"}, {"Simkin gun"}}) ==
          Titles{"Simkin gun", "Gosper"});
}

TEST_CASE("a search marks the best letters, not the first that would do") {
    using Letters = std::vector<std::size_t>;
    const auto marked = [](std::string_view query) {
        return fuzzySearch(someCandidates(), query).at(0).letters;
    };
    CHECK(marked("gun") == Letters{14, 15, 16});
    CHECK(marked("gun gosp") == Letters{0, 1, 2, 3, 14, 15, 16});
    CHECK(marked("añ") == Letters{1, 2, 3});
    CHECK(marked("planeador").empty());
}

TEST_CASE("a whole name beats every loose match, and a whole title beats that") {
    using Fit = SearchCandidate::Fit;
    const std::vector<SearchCandidate> all{{"Faster"},
                                           {"Far view"},
                                           {"Beacon", "", Fit::Unknown, {"faro", "far"}},
                                           {"Gun", "", Fit::Related, {"canó de Gosper", "faster"}}};
    CHECK(titlesFound("far", all).front() == "Beacon");
    CHECK(titlesFound(" FAR ", all).front() == "Beacon");
    CHECK(titlesFound("cano de gosper", all) == Titles{"Gun"});
    CHECK(titlesFound("faster", all) == Titles{"Faster", "Gun"});
}

TEST_CASE("a search ignores accents and their case, and marks whole letters") {
    CHECK(titlesFound("canon") == Titles{"Cañón"});
    CHECK(titlesFound("CAÑÓ") == Titles{"Cañón"});
    CHECK(fuzzySearch(someCandidates(), "cano").at(0).letters ==
          std::vector<std::size_t>{0, 1, 2, 3, 4, 5});
}

TEST_CASE("a search puts what is exact first, and what is only related last") {
    std::vector<SearchCandidate> all = someCandidates();
    all.insert(all.begin(), {"Acorn", "", SearchCandidate::Fit::Related});
    all.push_back({"Typed", "", SearchCandidate::Fit::Exact});
    CHECK(titlesFound("glider", all) == Titles{"Typed", "Glider", "Gosper glider gun", "Acorn"});
}

}  // namespace vida
