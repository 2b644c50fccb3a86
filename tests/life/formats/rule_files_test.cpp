// Patterns whose rule is a file: finding it, carrying it, and zip bundles.
#include <zip.h>

#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "reading.hpp"
#include "support/scratch.hpp"

namespace vida::test {
namespace {

std::string tableBody(int states) {
    return fmt::format("n_states:{}\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n",
                       states);
}

/// Its number of states tells which file was read.
std::string ruleFile(std::string_view name, int states) {
    return fmt::format("@RULE {}\n\n@TABLE\n{}", name, tableBody(states));
}

std::string patternUnder(std::string_view ruleName) {
    return fmt::format("x = 2, y = 1, rule = {}\nAB!\n", ruleName);
}

using Files = std::vector<std::pair<std::string, std::string>>;

std::string zipOf(const Files& files) {
    const ScratchFolder folder;
    zip_t* archive = zip_open(folder.file("a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files)
        zip_file_add(archive, name.c_str(),
                     zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    REQUIRE(zip_close(archive) == 0);
    return folder.read("a.zip");
}

/// `--rule-dir`, for as long as it lives.
struct GivenRuleFolder : ScratchFolder {
    GivenRuleFolder() { life::setRuleFolders({path()}); }
    ~GivenRuleFolder() { life::setRuleFolders({}); }
};

}  // namespace

TEST_CASE("a rule is sought beside the pattern, then in the given folders", "[rule files]") {
    const ScratchFolder beside;
    const GivenRuleFolder given;
    const std::string pattern = beside.write("a.rle", patternUnder("Mine:T9,9"));
    const auto states = [&] { return must(life::loadPattern(pattern)).rule->states(); };
    CHECK_THAT(errorOf(life::loadPattern(pattern)),
               contains(fmt::format("a.rle:1:22: rule 'Mine' is unknown")) &&
                   contains(fmt::format("no Mine.rule in {}, {}", beside.path().string(),
                                        given.path().string())));
    given.write("Mine.table", tableBody(3));
    CHECK(states() == 3);
    given.write("Mine.rule", ruleFile("Mine", 4));
    CHECK(states() == 4);
    CHECK(rule("Mine").file()->path == given.file("Mine.rule"));
    CHECK(std::ranges::count(life::listRuleFiles(), given.path() / "Mine.rule") == 1);

    beside.write("Mine.rule", "@RULE Mine\n@COLORS\n1 1 2 3\n");
    CHECK(states() == 4);
    CHECK(must(life::loadPattern(pattern)).rule->file()->colours[1] == 0x010203);
    beside.write("Mine.rule", ruleFile("Mine", 5));
    CHECK(states() == 5);
    beside.write("Mine.rule", ruleFile("Other", 5));
    CHECK_THAT(errorOf(life::loadPattern(pattern)), contains("names Other, not Mine"));
    beside.write("Mine.rule", ruleFile("Mine", 5) + "0,7,0,0,0,1");
    CHECK_THAT(errorOf(life::loadPattern(pattern)), contains("Mine.rule:8:3: a state must be"));
}

TEST_CASE("a user's file beats a name of vida's, but never a notation", "[rule files]") {
    const GivenRuleFolder given;
    for (const char* name : {"WireWorld", "Seeds", "Life", "LifeHistory", "B3_S23"})
        given.write(fmt::format("{}.rule", name), ruleFile(name, 9));
    CHECK(rule("WireWorld").states() == 9);
    CHECK(rule("Seeds").states() == 9);
    CHECK(rule("Life").states() == 2);
    CHECK(rule("B3/S23").states() == 2);
    CHECK(rule("LifeHistory").states() == 7);
}

TEST_CASE("a user may give a rule file by its path, and a pattern may not", "[rule files]") {
    const ScratchFolder folder;
    const std::string path = folder.write("any name.rule", ruleFile("Mine", 3));
    const life::RuleAndGrid parsed = must(life::parseRuleAndGrid(path + ":T9,8"));
    CHECK(toString(parsed.rule) == "Mine");
    CHECK(rule(life::lastingNameOf(parsed.rule).value()) == parsed.rule);
    CHECK(parsed.topology == grid("T9,8"));
    CHECK_THAT(refusal(patternUnder(path)), contains("in:1:22: rule '"));
    CHECK_THAT(errorOf(life::loadPattern(path)), contains("name it with --rule"));
}

TEST_CASE("a saved pattern opens again when its rule's files are gone", "[rule files]") {
    const std::string name = GENERATE("a.rle", "a.mc", "a.rle.gz", "a.lif");
    const bool bare = GENERATE(false, true);
    CAPTURE(name, bare);
    Random random{2};
    life::Pattern pattern{
        life::Cells{randomCells({40, 30}, name == "a.lif" ? 2 : 256, random), {-7, 3}}};
    {
        const ScratchFolder gone;
        gone.write("Big-shared.rule", "@RULE Big-shared\n@NAMES\n255 last \\$ é\n");
        gone.write("Big-1.colors", "color = 255 1 2 3\n");
        pattern.rule = must(life::loadRuleFile(
            bare ? gone.write("Big-1.table", tableBody(256))
                 : gone.write("Big-1.rule", ruleFile("Big-1", 256) + "#R x = 1, y = 1\n")));
    }
    const ScratchFolder folder;
    must(life::savePattern(pattern, folder.file(name)));
    const life::Pattern again = must(life::loadPattern(folder.file(name)));
    CHECK(cellsOf(again) == cellsOf(pattern));
    CHECK(again.rule->transition() == pattern.rule->transition());
    CHECK(again.rule->stateInfo(255).name == "last \\$ é");
    CHECK(again.rule->stateInfo(255).colour.rgb == 0x010203);
    CHECK(again.description == pattern.description);
    CHECK(life::whatReplacingLoses(folder.file(name), {}).empty());
    CHECK(must(life::toRle(again)) == must(life::toRle(pattern)));
}

TEST_CASE("a built-in rule is saved by its name, unless it was edited", "[rule files]") {
    life::Pattern pattern = read(patternUnder("WireWorld"));
    CHECK_THAT(must(life::toRle(pattern)), Catch::EndsWith("rule = WireWorld\nAB!\n"));
    pattern.rule = must(life::withRowsReplaced(*pattern.rule->file(), 3, 1, {}));
    CHECK(read(must(life::toRle(pattern))).rule == pattern.rule);
}

TEST_CASE("the rule that a pattern carries beats a file, and says so", "[rule files]") {
    const GivenRuleFolder given;
    const std::string text = patternUnder("Mine") + ruleFile("Mine", 3);
    given.write("Mine.rule", ruleFile("Mine", 3));
    CHECK(read(text).rule->file()->path == given.file("Mine.rule"));
    CHECK(warningsOf(text).empty());

    given.write("Mine.rule", ruleFile("Mine", 4));
    CHECK(read(text).rule->states() == 3);
    CHECK_THAT(warningsOf(text), contains("its own copy of the rule Mine"));
    CHECK_THAT(refusal(text + "0,1,0"), contains("in:10:6: this row has 3"));
    CHECK_THAT(warningsOf(patternUnder("WireWorld") + ruleFile("Mine", 3)),
               contains("its @RULE Mine was not used"));
}

TEST_CASE("a bundle gives its pattern under its rule, and runs and writes nothing", "[bundles]") {
    const ScratchFolder folder;
    const std::string path =
        folder.write("b.zip", zipOf({{"__MACOSX/._a.rle", "junk"},
                                     {"README", "Words."},
                                     {"a.ruel", "junk"},
                                     {"../rules/Mine.rule", ruleFile("Mine", 5)},
                                     {"init.lua", "local g = golly()"},
                                     {"more/a.rle", "3o!"},
                                     {"main.rle", patternUnder("Mine")}}));
    std::vector<std::string> warnings;
    const life::Pattern pattern = must(life::loadPattern(path, {.warnings = &warnings}));
    CHECK(cellsOf(pattern) == drawn("o2"));
    CHECK(read(must(life::toRle(pattern))).rule->states() == 5);
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0], contains("also has more/a.rle and a.ruel"));
    CHECK_THAT(warnings[1], contains("init.lua had no effect"));
    CHECK(folder.names() == std::vector<std::string>{"b.zip"});

    CHECK(cellsOf(must(life::loadPattern(path + "/more/a.rle"))) == drawn("ooo"));
    CHECK_THAT(errorOf(life::loadPattern(path + "/b.rle")), contains("has no b.rle; it has main"));
}

TEST_CASE("a bundle that is damaged, empty or too large is refused", "[bundles]") {
    const std::string good = zipOf({{"a.rle", "3o!"}});
    CHECK_THAT(refusal(good.substr(0, good.size() - 9)), contains("damaged or cut short"));
    CHECK_THAT(refusal(zipOf({{"a.rle", "x = 1, y = 1\n0o!"}})), contains("in:a.rle:2:1:"));
    CHECK_THAT(refusal(zipOf({{"a.lua", "g.new()"}})), contains("runs no scripts"));
    CHECK_THAT(refusal(zipOf({{"A.rule", ruleFile("A", 2)}})), contains("only rules"));
    CHECK_THAT(refusal(zipOf({{"inner", good}})), contains("a zip within"));

    // Fields of the file's record in the archive's list.
    const auto changed = [&](std::size_t offset, char value) {
        std::string bytes = good;
        bytes[bytes.find("PK\1\2") + offset] = value;
        return bytes;
    };
    constexpr std::size_t kChecksum = 16;
    constexpr std::size_t kSize = 24;
    CHECK_THAT(refusal(changed(kChecksum, 1)), contains("cannot unpack a.rle: CRC error"));
    CHECK_THAT(refusal(changed(kSize + 3, 9)), contains("limit of 128 MiB"));
    CHECK_THAT(refusal(changed(kSize + 1, 9)), contains("cannot unpack a.rle"));
}

}  // namespace vida::test
