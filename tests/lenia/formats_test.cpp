#include <string>
#include <utility>
#include <variant>

#include "lenia/fixtures.hpp"
#include "lenia/formats/files.hpp"
#include "lenia/formats/json.hpp"
#include "lenia/model/measures.hpp"
#include "support/program.hpp"

namespace vida::lenia {
namespace {

constexpr std::string_view kPlainParams = R"("R":13,"T":10,"b":"1/2,1","m":0.15,"s":0.015)";

std::string entryOf(std::string_view params, std::string_view cells, std::string_view code = "X") {
    return fmt::format(R"({{"code":"{0}","name":"Name {0}","params":{{{1}}},"cells":{2}}})", code,
                       params, cells);
}

Catalogue catalogueOf(const std::string& text) {
    return std::get<Catalogue>(test::must(decodeFile(text, "a.json")));
}

}  // namespace

TEST_CASE("Chan's cells are read as 255ths, however the file was saved") {
    const std::string clean = entryOf(kPlainParams, R"("2.A$pAyO2$bo!")");
    const Creature creature = catalogueOf(clean).creatures.at(0);
    CHECK(creature.rule == ruleWith({"b=0.5,1"}));
    CHECK(creature.cells.read(0, creature.cells.area()) ==
          std::vector<float>{0, 0, 1 / 255.0F, 25 / 255.0F, 1, 0, 0, 0, 0, 0, 1, 0});

    std::string wide = "\xff\xfe";
    for (const char letter : clean) wide += {letter, '\0'};
    for (const std::string& text :
         {"\xef\xbb\xbf" + clean + "\r\n", wide, R"([{"code":">1","name":"class"},)" + clean + "]",
          "\"a remark\",\n" + clean + ",\n", entryOf(kPlainParams, R"(["2.A$p", "AyO2$ bo!"])")})
        CHECK(catalogueOf(text).creatures.at(0).cells == creature.cells);
}

TEST_CASE("a species is picked by code or name, and a wrong entry spoils only itself") {
    const Catalogue catalogue = catalogueOf(
        fmt::format("[{},{},{}]", entryOf(kPlainParams, R"("o!")", "ab"),
                    entryOf(kPlainParams, R"("2o!")", "AB"), entryOf(R"("R":9)", R"("o!")", "c")));
    CHECK(test::must(findCreature(catalogue, "")).code == "ab");
    CHECK(test::must(findCreature(catalogue, "AB")).code == "AB");
    CHECK(test::must(findCreature(catalogue, "name a")).code == "ab");
    CHECK(test::errorOf(findCreature(catalogue, "c")) == "Name c: the parameter T is missing");
    CHECK_THAT(test::errorOf(findCreature(catalogue, "zz")), test::contains("'zz'"));
}

TEST_CASE("a wrong Lenia file is refused with its name and the cause") {
    const std::string save = encodeSave(noisyWorld(Rule{}, {9, 9}));
    const auto edited = [&](std::string_view from, std::string_view to) {
        return std::string{save}.replace(save.find(from), from.size(), to);
    };
    std::string flipped = save;
    flipped[save.size() - 2] ^= 1;
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "empty"},
             {"x = 3, y = 3\nbo!", "neither"},
             {"{\"params\": {\n\"R\": NaN}}", "line 2"},
             {"[1, 2]", "no entry"},
             {R"({"params":{}})", "'cells' is missing"},
             {entryOf(R"("R":13,"T":10,"b":"1","m":0.1,"s":null)", R"("o!")"), "s: 'null'"},
             {entryOf(R"("R":1e9,"T":10,"b":"1","m":0.1,"s":1)", R"("o!")"), "R must"},
             {entryOf(kPlainParams, R"("AyP!")"), "'yP' at character 2"},
             {entryOf(kPlainParams, R"("3A$2")"), "cut short"},
             {entryOf(kPlainParams, R"("A%A!")"), "dimensions"},
             {entryOf(kPlainParams, R"("99999999999999999999999o!")"), "4096 across"},
             {entryOf(kPlainParams, R"(["o!","o!"])"), "c is missing"},
             {edited("lenia 1", "lenia 2"), "version 2"},
             {edited("\n", "\r\n"), "line ends"},
             {edited("\"width\":9", "\"width\":-9"), "'width'"},
             {edited("\"s\":0.015", "\"s\":0"), "s must"},
             {save.substr(0, save.size() - 30), "cut short"},
             {save + "more", "other data"},
             {flipped, "fail their check"}}) {
        const std::string message = test::errorOf(decodeFile(bytes, "a.file"));
        CHECK_THAT(message, Catch::StartsWith("a.file: ") && test::contains(cause));
    }
}

TEST_CASE("a Lenia save keeps every bit, and Chan's JSON keeps the rule and 255ths") {
    for (const Rule& rule :
         {ruleWith({"asymptotic=1", "b=0.123,1/7"}), manyKernelRule(), ruleWith({"c=1,1", "c=0,0"}),
          smoothLifeRule(SmoothLife::Mix::Sharp)}) {
        World world = noisyWorld(rule, {70, 11}, Edges::Wall);
        world.step = 1234;
        world.name = "A \"name\", é";
        CHECK(std::get<World>(test::must(decodeFile(encodeSave(world), "a"))) == world);
    }
    const World world = noisyWorld(manyKernelRule(), {12, 9});
    const Creature creature{"c", "n", world.rule, world.field};
    const Creature back = catalogueOf(test::must(writeCatalogue({&creature, 1}))).creatures.at(0);
    CHECK(back.rule == world.rule);
    for (int channel = 0; channel < 3; ++channel)
        CHECK(back.cells.at(channel, {11, 8}) ==
              Approx(world.field.at(channel, {11, 8})).margin(0.5 / 255));
}

TEST_CASE("a Lenia save of version 1 still opens") {
    const World world = std::get<World>(
        test::must(loadFile(test::sourcePath("tests/lenia/samples/version_1.lenia"))));
    CHECK(world.rule == Rule{});
    CHECK(world.field.size() == Size{80, 48});
    CHECK(world.step == 25);
    CHECK(massOf(world.field) == Approx(75.16124));
}

}  // namespace vida::lenia
