#include "reading.hpp"

#include "life/rules/rule_text.hpp"

namespace vida::test {

TEST_CASE("RLE gives the same glider however it was typed", "[rle]") {
    const std::string text = GENERATE(
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", "x=3,y=3\nbo$2bo$3o!", "bo$2bo$3o!",
        "bo$2bo$3o", "bob$bbo$ooo!", "x = 0, y = 0\nbo$2bo$3o!",
        "x = 1, y = 99999999999999999999\nbo$2bo$3o!", "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!",
        "Bo$2bo$3o!", "y = 3; x = 3;\n.A$2.A$3A!", "x = 3, y = 3\nb o $ 2\nb\no$\n\n3o !",
        "x = 3, y = 3\nbx$2by$3x!", "x = 3, y = 3\nbz$2bz$\nzzz",
        "x = 3, y = 3\nbo\\$2bo\\$\\\n3o\\!", "x = 3, y = 3\nbo$\n#C within\n2bo$3o!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", "x = 3, y = 3 bo$2bo$3o!",
        "[code]x = 3, y = 3\nbo$2bo$3o[/code]", "`bo$2bo$3o!`",
        "```rle\nx = 3, y = 3\nbo$2bo$3o\n```", "> x = 3, y = 3\n> bo$2bo$\n> 3o!",
        "2024-01-05\nIt cost $5.\nx = 3, y = 3\nbo$2bo$3o! 3o$ etc.",
        "x = 3, y = 3\nbo$2bo$3o\nSent from my phone!", "x = 3, y = 3\nbo$2bo$3o\n\nsorry",
        "#Life 1.05\nx = 3, y = 3\nbo$2bo$3o!", "x = 3, y = 3, rule =\nbo$2bo$3o!");
    CAPTURE(text);
    const life::Pattern pattern = read(text);
    CHECK(cellsOf(pattern) == glider());
    CHECK(pattern.rule.value_or(life::Rule{}) == life::Rule{});
    CHECK_FALSE(pattern.positioned);
}

TEST_CASE("RLE's rule is found however it was typed", "[rle]") {
    const std::string header =
        GENERATE("x = 3, y = 3, Rule = b36/s23", "x = 3, y = 3, rule = B36 / S23 ,",
                 "x = 3, y = 3,\nrule = 23/36", "rule = \"HighLife\", x = 3, y = 3",
                 "x = 3, y = 3, rule = B36/S23, h = 0, v = 0", "x: 3, y: 3, rule: B36/S23",
                 "Try this: x = 3, y = 3, rule = B36/S23", "x = 3, y = 3, rule = B36/S23 # nice",
                 "#r 23/36\nx = 3, y = 3", "#r 23/3\nx = 3, y = 3, rule = B36/S23", "#R B36/S23");
    CAPTURE(header);
    const life::Pattern pattern = read(header + "\nbo$2bo$3o!");
    CHECK(pattern.rule == rule("B36/S23"));
    CHECK(cellsOf(pattern) == glider());
}

TEST_CASE("RLE counts apply to row ends and survive line breaks", "[rle]") {
    CHECK(cellsOf(read("o3$o!")) == drawn("o/././o"));
    CHECK(cellsOf(read("x = 0, y = 0\n1\n2o1\n0\nbo!")) == drawn("oooooooooooo..........o"));
    CHECK(cellsOf(read("2$61b7o300b300o!")).bounds() == Rect{61, 2, 607, 1});
    CHECK(cellsOf(read("2$61b7o300b300o!")).population() == 307);
    CHECK(cellsOf(read("x = 0, y = 0\n!")).empty());
}

TEST_CASE("RLE holds up to 256 states", "[rle]") {
    const life::Cells cells = cellsOf(read("x = 6, y = 1, rule = /2/256\nXpAqByOp\nBo!"));
    const std::array<int, 6> states{24, 25, 50, 255, 26, 1};
    for (int x = 0; x < 6; ++x) CHECK(cells.get({x, 0}) == states[x]);
    CHECK(read("x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM:T30,20\no!").rule->range() == 5);
}

TEST_CASE("RLE is placed as Golly places it", "[rle]") {
    const auto [header, corner] = GENERATE(table<std::string, Point>({
        {"x = 3, y = 3, rule = B3/S23:T31,20", {-1, -1}},
        {"x = 6, y = 4, rule = B3/S23:T0,20", {-3, -2}},
        {"x = 0, y = 3, rule = B3/S23:T31,20", {-15, -10}},
        {"x = 3, y = 21, rule = B3/S23:P31,20", {-15, -10}},
        {"x = 3, y = 3, rule = B3/S23:T2,2", {-1, -1}},
        {"#CXRLE Pos=-7,3\nx = 3, y = 3, rule = B3/S23:T31,20", {-7, 3}},
        {"#N G\n#cxrle gen = 2 pos = -7, 3\nx = 3, y = 3", {-7, 3}},
        {"#P 4 -5\nx = 3, y = 3", {4, -5}},
        {"#R 4 -5\nx = 3, y = 3", {4, -5}},
    }));
    CAPTURE(header);
    const life::Pattern pattern = read(header + "\nbo$2bo$3o!");
    CHECK(cellsOf(pattern) == glider(corner));
    CHECK(pattern.positioned);
}

TEST_CASE("a rule in the options beats the file's, but not its grid", "[rle]") {
    const life::ReadOptions options{rule("B36/S23")};
    const life::Pattern pattern = read("x = 1, y = 1, rule = NoSuchRule:K8*,6\no!", options);
    CHECK(pattern.rule == options.rule);
    CHECK(pattern.topology == grid("K8*,6"));

    const std::string history = "x = 5, y = 1, rule = LifeHistory\nABCDE!";
    CHECK(cellsOf(read(history, options)) == drawn("o.o.o"));
    CHECK_THAT(refusal("x = 1, y = 1, rule = LifeHistory\nF!", options), contains("state 6"));
}

TEST_CASE("broken RLE is refused with its place and cause", "[rle]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"x = 3, y = 3\nbo$12", "in:2:4: the data ends inside a run count"},
        {"x = 3, y = 3\r\nbo$2!", "in:2:4: the data ends inside a run count"},
        {"x = 3, y = 3\n", "in:2:1: the data ends after the header"},
        {"x = 3, y = 3\n4294967296b!", "in:2:1: the run count is too large"},
        {"x = 3, y = 3\no$\n2000000000o!", "in:3:1: the pattern is too large"},
        {"x = 3, y = 3\nb0o!", "in:2:2: a run count cannot be 0"},
        {"x = 3, y = 3\nbo$2bé$3o!", "in:2:6: unexpected 'é'"},
        {"x = 3, y = 3\n.A$.B!", "in:2:5: a cell is in state 2, but the rule has only 2 states"},
        {"x = 3, y = 3, rule = NoSuchRule\no!", "in:1:22: rule 'NoSuchRule' is unknown"},
        {"x = 3, y = 3, rule = B9/S23\no!", "in:1:22: rule 'B9/S23'"},
        {"x = 3, y = 3, rule = B3/S23:Q4\no!", "in:1:28: bounded grid"},
        {"x = 3, y = 3, rul = B36/S23\no!", "in:1:15: the header has 'rul ='"},
        {"rule = B3/S23\nrule = B2/S\no!", "in:2:1: the header names a rule twice"},
        {"x = 3, y = 33o!", "in:1:12: expected a number"},
        {"#CXRLE Pos=1\nx = 3, y = 3\no!", "in:1:12: expected a position"},
        {"#CXRLE Gen=-1\nx = 3, y = 3\no!", "in:1:12: Gen:"},
        {"#CXRLE Pos=2305843009213693951,0\nx = 3, y = 3\n3o!", "in:3:1: the pattern reaches"},
    }));
    CHECK_THAT(refusal(text), Catch::StartsWith(message));
}

TEST_CASE("many long runs are refused before they take memory", "[rle]") {
    std::string text = "x = 0, y = 0\n";
    for (int band = 0; band < 200; ++band) text += "1000000o64$\n";
    CHECK_THAT(refusal(text), contains("limit of 1024 MiB"));
}

TEST_CASE("cells that are far apart load up to the limit, and are refused past it", "[rle]") {
    std::string text = "x = 0, y = 0\n";
    for (int i = 0; i < 60'000; ++i) text += "61bob2o";
    const life::Cells cells = cellsOf(read(text));
    CHECK(cells.population() == 180'000);
    CHECK(life::Cells{cells.read({65 * 59'999, 0, 99, 1}), {}} == drawn("o.oo", {61, 0}));
    for (int i = 0; i < 2'200'000; ++i) text += "63bo";
    CHECK_THAT(refusal(text), contains("limit of 1024 MiB"));
}

TEST_CASE("doubtful RLE is read with a warning", "[rle]") {
    CHECK(warningsOf("x = 3, y = 3\nbo$2bo$3o").empty());
    CHECK_THAT(warningsOf("x = 3, y = 3\nbo$2bo"), contains("2 of its header's 3 rows"));
    CHECK_THAT(warningsOf("x = 1, y = 1\no!\nx = 2, y = 1\n2o!"), contains("more than one"));
    CHECK_THAT(warningsOf("#C Rule: B36/S23\n3o!"), contains("B36/S23, so it was not applied"));
}

TEST_CASE("RLE is written in Golly's form", "[rle]") {
    const std::string text =
        "#CXRLE Pos=-7,3 Gen=18446744073709551617\n#N Name\n#O Author\n#C One\n#C\n#C   two\n"
        "x = 12, y = 4, rule = B36/S23:T40,30\nb11o3$o!\n";
    const life::Pattern pattern = read(text);
    CHECK(pattern.description == life::Description{"Name", "Author", {"One", "", "  two"}});
    CHECK(must(life::toRle(pattern)) == text);
    CHECK(must(life::toRle({})) == "#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23\n!\n");
    CHECK_THAT(must(life::toRle(read("rule = /2/60\n2A.pA2qB!"))), contains("\n2A.pA2qB!\n"));
    CHECK_THAT(must(life::toRle(read("o3000000000bo!"))), contains("o2000000000b1000000000bo!"));
}

TEST_CASE("RLE lines break between items, within 70 characters", "[rle]") {
    Random random{1};
    const life::Pattern pattern{life::Cells{randomCells({200, 20}, 60, random), {}}, rule("/2/60")};
    const std::string text = must(life::toRle(pattern));
    for (std::size_t start = text.find('\n', text.find("rule")) + 1; start < text.size();) {
        const std::size_t end = text.find('\n', start);
        REQUIRE(end - start <= 70);
        REQUIRE(std::string_view{"0123456789pq"}.find(text[end - 1]) == std::string_view::npos);
        start = end + 1;
    }
}

TEST_CASE("a name that two rules share is read with a warning that gives both", "[rle]") {
    const auto [name, ours, theirs] = GENERATE(table<std::string, std::string, std::string>({
        {"Gnarl", "R1,C0,M1,S1..1,B1..1,NN", "B1/S1"},
        {"bugs:T40,40", "R5,C0,M1,S34..58,B34..45,NM", "B3567/S15678"},
        {"Majority", "R4,C0,M1,S41..81,B41..81,NM", "B45678/S5678"},
    }));
    const std::string text = "x = 1, y = 1, rule = " + name + "\no!";
    CHECK(read(text).rule == rule(ours));
    CHECK_THAT(warningsOf(text), contains(ours) && contains(theirs));
    CHECK(warningsOf("x = 1, y = 1, rule = Bosco\no!").empty());
}

TEST_CASE("a Golly script is not taken for the RLE that it quotes", "[rle]") {
    const std::string script =
        GENERATE("local g = golly()\nlocal p = g.parse([[\nbo$2bo$3o!\n]])\n",
                 "# A glider\nfrom glife import *\npattern(\"\"\"\nx = 3, y = "
                 "3\nbo$2bo$3o!\n\"\"\").display()\n",
                 "use strict;\ng_putcells(g_parse('bo$2bo$3o!'));\n");
    CHECK_THAT(refusal(script), contains("is a Golly script"));
    const std::string patternFirst = "x = 3, y = 3\nbo$2bo$3o!\nlocal g = golly()\n";
    CHECK(cellsOf(read("#C Made with g.putcells(p)\n" + patternFirst)) == glider());
    CHECK_THAT(errorOf(life::readPattern(patternFirst, "a.lua")), contains("a.lua:3:1: this is"));
}

}  // namespace vida::test
