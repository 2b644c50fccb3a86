#include "life/rules/tables/rule_file.hpp"

#include "life/rules/rule_text.hpp"
#include "life/rules/tables/built_in_rules.hpp"
#include "support/catch.hpp"
#include "support/random_tables.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

using life::NineStates;

/// Its rows start at line 6.
std::string tableText(int states, std::string_view neighbourhood, std::string_view symmetry,
                      std::string_view rows) {
    return fmt::format("@RULE T\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n{}\n", states,
                       neighbourhood, symmetry, rows);
}

life::Rule ruleOfText(std::string_view text) {
    return must(life::readRuleText(text, "T.rule"));
}

/// By the tree and by the rows, which must agree.
int nextUnder(const life::Rule& rule, const NineStates& cells) {
    const auto match = life::matchRow(*rule.file()->table, cells);
    REQUIRE(rule.file()->tree.next(cells) == (match ? match->result : cells[life::place::kCentre]));
    return rule.file()->tree.next(cells);
}

/// "var a={0,...}" for each letter of `names`.
std::string variablesOfAll(int states, std::string_view names) {
    std::string text;
    for (const char name : names) {
        text += fmt::format("var {}={{0", name);
        for (int state = 1; state < states; ++state) text += fmt::format(",{}", state);
        text += "}\n";
    }
    return text;
}

constexpr std::string_view kSmallTree =
    "num_states=2\nnum_neighbors=4\nnum_nodes=9\n"
    "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n4 5 5\n5 6 6\n";

}  // namespace

TEST_CASE("a table's tree gives what its rows give", "[tables]") {
    Random random{17};
    for (const TableKind& kind : tableKinds()) {
        CAPTURE(kind.neighbourhood, kind.symmetry);
        const life::Rule rule = randomTable(kind, random.between(3, 6), 12, random);
        for (int trial = 0; trial < 300; ++trial) {
            NineStates cells;
            for (auto& cell : cells) cell = random.chance(0.5) ? 0 : random.below(rule.states());
            nextUnder(rule, cells);
        }
    }
}

TEST_CASE("the first row wins, then the first choice of its bound variables", "[tables]") {
    const life::Rule rows =
        ruleOfText(tableText(4, "vonNeumann", "none", "var a={1,2}\n0,a,0,0,0,3\n0,1,0,0,0,2"));
    CHECK(nextUnder(rows, {0, 1, 0, 0, 0, 0, 0, 0, 0}) == 3);
    CHECK(nextUnder(rows, {0, 0, 0, 1, 2, 0, 0, 0, 0}) == 2);  // No row: it keeps its state.

    // Either cell could be a. With b changing slowest, the one that is first in the list is b.
    for (const char* symmetry : {"rotate4", "permute"}) {
        const life::Rule bound = ruleOfText(
            tableText(4, "vonNeumann", symmetry, "var b={3,1,2}\nvar a={b}\n0,a,b,a,b,a"));
        CHECK(nextUnder(bound, {0, 1, 0, 3, 0, 3, 0, 1, 0}) == 1);
        CHECK(nextUnder(bound, {0, 2, 0, 1, 0, 1, 0, 2, 0}) == 2);
        CHECK(nextUnder(bound, {0, 2, 0, 1, 0, 3, 0, 2, 0}) == 0);
    }
}

TEST_CASE("a match says which row fired, and how it was turned", "[tables]") {
    const life::Rule rule = ruleOfText(tableText(3, "vonNeumann", "rotate4", "020001\n\n012002"));
    const auto match = life::matchRow(*rule.file()->table, {0, 0, 0, 0, 0, 1, 0, 2, 0});
    REQUIRE(match);
    CHECK(rule.file()->table->rows[match->row].line == 8);
    CHECK(match->places[1] == life::place::kEast);
    CHECK(match->places[2] == life::place::kSouth);
}

TEST_CASE("a tree reads its inputs in Golly's order", "[tables]") {
    const life::Rule rule = must(life::readRuleText(kSmallTree, "From the west.tree"));
    CHECK(toString(rule) == "From_the_west");
    CHECK(rule.file()->tree.next({0, 0, 0, 1, 0, 0, 0, 0, 0}) == 1);
    CHECK(rule.file()->tree.next({1, 1, 1, 0, 1, 1, 1, 1, 1}) == 0);
    CHECK_FALSE(rule.isotropic());
    CHECK(ruleOfText(standaloneText(*rule.file())).transition() == rule.transition());
}

TEST_CASE("a table knows its symmetry, and whether it fills empty space", "[tables]") {
    CHECK(rule("WireWorld").isotropic());
    CHECK_FALSE(rule("Langtons-Loops").isotropic());
    CHECK(ruleOfText(tableText(2, "vonNeumann", "rotate4", "010001")).isotropic());
    CHECK_FALSE(ruleOfText(tableText(2, "hexagonal", "permute", "01000001")).isotropic());
    CHECK_FALSE(ruleOfText(tableText(2, "oneDimensional", "permute", "0101")).isotropic());
    CHECK_FALSE(rule("WireWorld").fillsEmptySpace());
    CHECK(ruleOfText(tableText(2, "vonNeumann", "none", "000001")).fillsEmptySpace());
}

TEST_CASE("a rule file as people save it is the same rule", "[tables]") {
    const life::Rule clean = ruleOfText(tableText(3, "vonNeumann", "rotate4", "0,1,2,0,0,2"));
    const std::string text = GENERATE(
        "\xef\xbb\xbf@RULE T\r\n@TABLE \r\nn_states: 3\r\nNeighborhood:\tvonneumann\r\n"
        "symmetries:rotate4 # turns\r\n0, 1, 2, 0, 0, 2,\r\n",
        "@RULE T\r@TABLE\rsymmetries:rotate4\rn_states:3\rneighborhood:vonNeumann\r012002 born",
        "  @RULE T\nCaf\xe9\n  @TABLE\n  n_states:3\n  neighborhood:vonNeumann\n"
        "  symmetries:rotate4\n  0\xa0"
        "1\t2 0 0 2\n@OTHER\n1,2,3\n@TREE\nnum_states=9\n");
    CAPTURE(text);
    CHECK(toString(ruleOfText(text)) == "T");
    CHECK(ruleOfText(text).transition() == clean.transition());
}

TEST_CASE("a wrong rule file is refused with its line, column and cause", "[tables]") {
    const auto four = [](std::string_view rows) {
        return tableText(3, "vonNeumann", "none", rows);
    };
    const auto tree = [](std::string_view nodes) {
        return fmt::format("@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n{}", nodes);
    };
    const std::pair<std::string, std::string> cases[] = {
        {"@RULE My rule\n@TABLE\n", "1:6: @RULE needs a name"},
        {"@RULE B3/S23\n@TABLE\n", "1:6: @RULE needs a name"},
        {"\n", " the file is empty"},
        {"@RULE T\n@COLORS\n", " it has no @TABLE or @TREE"},
        {"@RULE T\n@TABLE\nn_states:3\n010001",
         "4:1: the table needs a line such as 'neighborhood:"},
        {tableText(257, "Moore", "none", ""), "3:10: n_states must be a number from 2 to 256"},
        {tableText(3, "Margolus", "none", ""), "4:14: the neighborhood must be"},
        {tableText(3, "vonNeumann", "rotate8", ""), "5:12: a vonNeumann table has no symmetry"},
        {four("0,1,0,0,0"), "6:10: this row has 5 of the 6 entries"},
        {four("0,1,3,0,0,1"), "6:5: a state must be a number from 0 to 2, not '3'"},
        {four("015001"), "6:3: a state must be"},
        {four("0,a,0,0,0,1\nvar a={1}"), "6:3: 'a' is neither a state nor a variable"},
        {four("var a={1,2}\n0,1,0,0,0,a"), "7:11: the result 'a' stands for several states"},
        {four("var a={}"), "6:5: a variable needs a name and states"},
        {four("010001\nn_states:4"), "7:1: n_states must come before"},
        {tree("1 0 2"), "6:5: a state must be a number from 0 to 1"},
        {tree("1 0 1\n3 0 0"), "7:3: '0' is not the number of an earlier node of level 2"},
        {tree("1 0 1\n2 0"), "7:3: a node needs an entry for each of the 2 states"},
        {tree("1 0 1\n2 0 0"), "7:6: the tree ends after 2 of the 5 nodes"},
        {tree("1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1"), "10:6: the last node is the root"},
        {four("@ICONS\nXPM\n\"7 7 1 1\"\n\". c red\""), "9:2: expected a colour"},
        {four("@ICONS\nXPM\n\"7 7 1 1\"\n\". c #000000\"\n\"...x...\""), "10:5: 'x' is not one of"},
        {four("@ICONS\nXPM\n\"7 7 1 1\"\n\". c #000000\""), "9:14: the XPM block has fewer lines"},
    };
    for (const auto& [text, error] : cases) {
        CAPTURE(text);
        CHECK_THAT(errorOf(life::readRuleText(text, "T.rule")),
                   Catch::StartsWith("T.rule:" + error));
    }
}

TEST_CASE("a table past the limits is refused, and permute alone is not past them", "[tables]") {
    const std::string variables = variablesOfAll(200, "abcdefgh");
    CHECK_THAT(errorOf(life::readRuleText(
                   tableText(200, "Moore", "none", variables + "0,a,a,b,b,c,c,d,d,1"), "T.rule")),
               contains("T.rule:14:1:") && contains("400,000 rows"));

    // The first four neighbours must all be remembered until the last four are read.
    CHECK_THAT(
        errorOf(life::readRuleText(
            tableText(200, "Moore", "rotate8", variables + "0,a,b,c,d,a,f,g,h,1"), "T.rule")),
        contains("too intricate"));

    const life::Rule orderings = ruleOfText(tableText(9, "Moore", "permute", "0123456781"));
    CHECK(nextUnder(orderings, {8, 3, 5, 1, 0, 7, 2, 6, 4}) == 1);
    CHECK(nextUnder(orderings, {8, 3, 5, 1, 0, 7, 2, 6, 6}) == 0);
}

TEST_CASE("colours, names and icons are read as Golly reads them", "[tables]") {
    const auto withLooks = [](std::string_view looks) {
        return ruleOfText(tableText(4, "vonNeumann", "none", looks));
    };
    using Colours = std::vector<std::uint32_t>;
    CHECK(withLooks("").file()->colours == Colours{0x303030, 0xff0000, 0xff8000, 0xffff00});

    std::string looks =
        "@NAMES\n1 head of  line\n# 2 no\n9 no\n"
        "@COLORS\n0 0 1 0 0 4 ramp\n3 1 2 3 mine\n4 9 9 9\n0 9 9\n"
        "@ICONS\nXPM\n\"9 9 1 1\"\nXPM\n/* two */\n\"7 14 2 2\"\n\".. c #000000\"\n\"AB c "
        "#FF0000\"\n";
    for (int y = 0; y < 14; ++y)
        looks += y == 8 ? "\"..AB..........\",\n" : "\"..............\",\n";
    const life::Rule rule = withLooks(looks);
    CHECK(rule.file()->colours == Colours{0x303030, 1, 3, 0x010203});
    CHECK(rule.stateInfo(3).colour.rgb == 0x010203);
    CHECK(rule.stateInfo(1).name == "head of  line");
    CHECK(rule.stateInfo(2).name == "state 2");
    REQUIRE(rule.file()->icons.size() == 1);
    const life::StateIcons& icons = rule.file()->icons[0];
    Colours pixels(std::size_t{3} * 49);
    pixels[49 + 8] = pixels[98 + 8] = 0xff0000;
    CHECK(icons.pixels == pixels);
    CHECK_FALSE(icons.grey);

    const life::StateIcons circles = withLooks("@ICONS\ncircles").file()->icons.at(0);
    CHECK((circles.grey && circles.pixels[0] == 0 && circles.pixels[15 * 31 + 15] == 0xffffff));
}

TEST_CASE("editing rows changes only their lines", "[tables]") {
    const auto textWith = [](std::string_view rows) {
        return tableText(3, "vonNeumann", "none", fmt::format("{}\n@NAMES\n1 one", rows));
    };
    const life::Rule rule = ruleOfText(textWith("010001 # up\n# Keep\nvar a={1,2}\n0,0,a,0,0,a"));
    const life::RuleFile& file = *rule.file();
    std::vector<life::TableRow> rows = file.table->rows;
    rows[0].result.state = 2;
    const auto edited = [&](std::size_t first, std::size_t count, int row) {
        return life::withRowsReplaced(file, first, count,
                                      std::span{rows}.subspan(std::max(row, 0), row < 0 ? 0 : 1));
    };
    CHECK(must(edited(0, 1, 0)).file()->text ==
          textWith("0,1,0,0,0,2  # up\n# Keep\nvar a={1,2}\n0,0,a,0,0,a"));
    CHECK(nextUnder(must(edited(0, 1, 0)), {0, 1, 0, 0, 0, 0, 0, 0, 0}) == 2);
    CHECK(must(edited(0, 2, -1)).file()->text == textWith("# Keep\nvar a={1,2}"));
    CHECK(must(edited(2, 0, 1)).file()->text ==
          textWith("010001 # up\n# Keep\nvar a={1,2}\n0,0,a,0,0,a\n0,0,a,0,0,a"));
    CHECK_THAT(errorOf(edited(0, 0, 1)), contains("'a' is neither a state nor a variable"));
    CHECK(must(edited(0, 1, 0)) != rule);
    CHECK(must(edited(1, 1, 1)) == rule);
}

TEST_CASE("each built-in table is found by its name and its title", "[tables]") {
    for (const life::BuiltInRule& each : life::builtInRules()) {
        CAPTURE(each.name);
        CHECK(toString(rule(each.title)) == each.name);
        CHECK(rule(each.name).file()->builtIn);
        CHECK_FALSE(std::ranges::count(rule(each.name).file()->names, ""));
    }
    CHECK(toString(rule("modJvN-32")) == "Hutton32");
    CHECK_FALSE(
        must(withText(*rule("wireworld").file(), rule("wireworld").file()->text)).file()->builtIn);
}

}  // namespace vida::test
