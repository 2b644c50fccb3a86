#include "life/analysis/census.hpp"

#include "life/analysis/object_names.hpp"
#include "life/analysis/outcome_search.hpp"
#include "patterns.hpp"

namespace vida::test {
namespace {

std::string tally(const life::Engine& engine) {
    const life::Census census = must(life::takeCensus(patternIn(engine), 0));
    std::string text;
    for (const auto& entry : census.entries)
        text += fmt::format("{} {}, ", entry.places.size(),
                            entry.name.empty() ? entry.apgcode : entry.name);
    return text + census.otherCells.toString() + " other";
}

std::string codeOf(std::string_view name) {
    const auto engine = engineWith({{name, {}}});
    const life::Outcome outcome = must(life::findOutcome(*engine));
    return life::apgcodeOf(patternIn(*engine), outcome).value_or("none");
}

}  // namespace

TEST_CASE("apgcodes are those of Catagolue") {
    CHECK(codeOf("block") == "xs4_33");
    CHECK(codeOf("bi-block") == "xs8_rr");
    CHECK(codeOf("beehive") == "xs6_696");
    CHECK(codeOf("boat") == "xs5_253");
    CHECK(codeOf("eater") == "xs7_178c");
    CHECK(codeOf("blinker") == "xp2_7");
    CHECK(codeOf("toad") == "xp2_7e");
    CHECK(codeOf("beacon") == "xp2_318c");
    CHECK(codeOf("pulsar") == "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
    CHECK(codeOf("pentadecathlon") == "xp15_4r4z4r4");
    CHECK(codeOf("glider") == "xq4_153");
    CHECK(codeOf("lwss") == "xq4_6frc");
    CHECK(codeOf("gosper-gun") == "none");
}

TEST_CASE("every named code is the canonical one of its object") {
    for (const auto& [code, name] : life::objectNames({})) CHECK(codeOf(code) == code);
}

TEST_CASE("an object is counted once in each of its phases") {
    for (const char* name : {"beacon", "pulsar", "pentadecathlon", "lwss", "hwss", "figure-eight",
                             "queen-bee-shuttle", "xs6_39c"}) {
        const auto engine = engineWith({{name, {}}});
        const std::string first = tally(*engine);
        CHECK_THAT(first, Catch::Matches("1 [^,]*, 0 other"));
        for (int generation = 1; generation < 16; ++generation) {
            CAPTURE(name, generation);
            must(engine->advance(1));
            CHECK(tally(*engine) == first);
        }
    }
}

TEST_CASE("objects that are close but independent are counted apart") {
    CHECK(tally(*engineWith({{"bi-block", {}}})) == "2 Block, 0 other");
    const auto lights = engineWith({});
    must(lights->write(picture("ooo/.o."), {}));
    must(lights->advance(10));
    CHECK(tally(*lights) == "4 Blinker, 0 other");
}

TEST_CASE("the R-pentomino leaves its known ash") {
    const auto engine = engineWith({{"r-pentomino", {}}, {"glider", {-2000, 900}}});
    must(engine->advance(1103));
    CHECK(tally(*engine) ==
          "8 Block, 7 Glider, 4 Blinker, 4 Beehive, 1 Boat, 1 Ship, 1 Loaf, 0 other");
}

TEST_CASE("what is still changing is no object, and does not hide those that are") {
    const auto engine = engineWith({{"r-pentomino", {}}, {"boat", {90, -7}}});
    must(engine->write(picture("oo/o."), {-90, 0}));
    CHECK(tally(*engine) == "1 Boat, 8 other");
    CHECK(must(life::takeCensus(patternIn(*engine), 0)).entries[0].places ==
          std::vector<Rect>{{90, -7, 3, 3}});
}

TEST_CASE("an object that lies across an edge is one object") {
    const auto engine = engineWith({{"glider", {}}}, grid(GENERATE("T40,40", "K40*,40")));
    for (int generation = 0; generation < 100; generation += 3) {
        CHECK(tally(*engine) == "1 Glider, 0 other");
        must(engine->advance(3));
    }
}

TEST_CASE("other families of rule have their objects too") {
    for (const char* name : {"brain-ship", "bosco", "just-friends-glider"}) {
        const life::Pattern pattern = must(life::findPattern(name));
        const auto census = must(life::takeCensus(pattern, 0));
        REQUIRE(census.objects() == 1);
        CHECK(census.entries[0].name == pattern.description.name);
    }
}

}  // namespace vida::test
