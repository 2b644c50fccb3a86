#include "life/session/rule_editing.hpp"

#include <map>
#include <set>

#include "life/rules/rule_text.hpp"
#include "life/session/atlas.hpp"
#include "life/session/range_editing.hpp"
#include "life/session/world.hpp"
#include "support/catch.hpp"
#include "support/neighbourhoods.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("toggles edit counts, letters and blocks") {
    const auto form = [](const char* text) {
        return std::get<WrittenTable>(test::rule(text).written());
    };
    CHECK(toString(toggled(form("B/SH"), {true, 2})) == "B/S2H");
    CHECK(toString(toggled(form("B2/SH"), {false, 2})) == "B/SH");
    CHECK(toString(toggled(form("B3/S23"), {false, 6})) == "B36/S23");
    CHECK(toString(toggled(form("B2-a/S12"), {false, 2})) == "B2/S12");
    CHECK(toString(toggledBlock(conwayTable(), 0b000'110'000 | 8, true).value()) == "B3/S2-i3");
    CHECK_FALSE(toggledBlock(form("23/3/5").table, 0, false));
    CHECK(toggledBlock(conwayTable(), 1, false).value().family() == Family::Map);
    CHECK(toString(withStates(test::rule("B03/S23"), 5)) == "23/3/5");
    CHECK(toString(asTotalistic(test::rule("B368/S2-i7"), Neighbourhood::Hexagonal)) == "B36/S2H");
    CHECK(toString(asLargerThanLife(test::rule("Bosco"), Neighbourhood::Square, 10)) ==
          "R10,C0,M1,S124..211,B124..164,NM");
}

TEST_CASE("every edit of any rule gives a rule that can be written and read back") {
    Random random{41};
    for (const test::RuleKind kind : test::kRuleKinds) {
        for (int i = 0; i < 10; ++i) {
            const Rule rule = test::randomRule(kind, random);
            std::vector<Rule> edits{
                mutated(rule, random), randomRuleLike(rule, random), withStates(rule, 7),
                asTotalistic(rule, Neighbourhood::Diamond),
                asLargerThanLife(rule, Neighbourhood::Disc, random.between(1, 50))};
            for (const Variant& variant : variantsOf(rule)) edits.push_back(variant.rule);
            CAPTURE(toString(rule));
            CHECK(edits.front() != rule);
            for (const Rule& edit : edits)
                REQUIRE(toString(test::rule(toString(edit))) == toString(edit));
        }
    }
}

TEST_CASE("a neighbourhood is reshaped with its counts, and drawn cell by cell") {
    const auto counts = [](const char* text) {
        return std::get<RangeCounts>(test::rule(text).written());
    };
    const Rule cross = test::rule("R2,C2,S2-3,B3,N+");
    CHECK(toString(asLargerThanLife(cross, Neighbourhood::Star, 2)) == "R2,C2,S4-6,B6,N*");
    CHECK(toString(asLargerThanLife(cross, Neighbourhood::Custom, 2)) == "R2,C2,S2-3,B3,N@213c84");
    CHECK(asLargerThanLife(cross, Neighbourhood::Gaussian, 99).range() == 50);
    CHECK(toString(withWeight(counts("R1,C2,S2-4,B3,NN"), {0, -1}, 0)) == "R1,C2,S2-3,B3,N@1a");
    CHECK(toString(withWeight(counts("R1,C2,S2,B3,NH"), {1, 0}, -9)) ==
          "R1,C2,S2,B3,NW010100010089000101H");
    CHECK(toString(withStates(test::rule("R1,C2,S1,B8-9,NW111101111,12"), 3)) ==
          "R1,C3,S1,B9,NW111101111,120");

    Random random{42};
    for (const NeighbourhoodInfo& from : neighbourhoods()) {
        const Rule rule = Rule::largerThanLife(test::randomFates(from.shape, 2, 3, random));
        std::vector<Rule> edits{mutated(rule, random), randomRuleLike(rule, random),
                                withStates(rule, 2), withStates(rule, 9)};
        for (const NeighbourhoodInfo& to : neighbourhoods())
            edits.push_back(asLargerThanLife(rule, to.shape, random.between(1, 4)));
        for (const Rule& edit : edits)
            REQUIRE(toString(test::rule(toString(edit))) == toString(edit));
    }
}

TEST_CASE("the groups of variants hold every letter once, and keep History") {
    for (const auto& [text, letters, one] : {std::tuple{"B3/S2-i34q", 98U, "B3/S2-i3"},
                                             {"B2o/S2m34H", 18U, "B2o/S2m3om4H"},
                                             {"LifeHistory", 98U, "B3/S2-i3History"}}) {
        const Rule rule = test::rule(text);
        std::set<std::string> found;
        for (std::size_t group = 1; group < variantGroups(rule).size(); ++group)
            for (const Variant& variant : variantsOf(rule, group))
                CHECK(found.insert(toString(variant.rule)).second);
        CHECK(found.size() == letters);
        CHECK(found.contains(one));
    }
    CHECK(variantGroups(test::rule("B2/S1V")).size() == 1);
    CHECK(toString(variantsOf(test::rule("W110")).front().rule) == "W238");
}

TEST_CASE("triangles keep their way up when a pattern is opened, and on a field of another size") {
    Pattern pattern{.rule = test::rule("R1,C2,S3-5,B4,NL")};
    Cells cells;
    cells.write(test::picture("o..oo.o/.oo...o/oo.o.o./...oo.o/o.o..o."), {});
    pattern.content = cells;
    simulation::Notices notices;
    const auto later = [](const World& world) {
        test::must(world.engine->advance(4));
        return world.engine->read(test::must(world.engine->bounds()));
    };
    const auto opened = [&](std::optional<Size> size) {
        return test::must(openWorld(pattern, {.size = size, .engine = "simd"}, {}, notices));
    };
    const auto alone = test::must(makeEngine("simd", {}, *pattern.rule, {})).engine;
    test::must(alone->load(cells));
    test::must(alone->advance(4));
    const Field expected = alone->read(test::must(alone->bounds()));
    REQUIRE(expected.population() > 0);

    CHECK(later(opened(std::nullopt)) == expected);
    CHECK(later(opened(Size{40, 40})) == expected);
    CHECK(later(opened(Size{42, 40})) == expected);
    CHECK(later(test::must(copyWorld(opened(Size{40, 40}), test::grid("T42,40"), "simd", {}))) ==
          expected);
}

TEST_CASE("the history of rules goes back and forward, and a new rule drops what lay ahead") {
    RuleHistory history;
    for (const char* rule : {"B3/S23", "B36/S23", "B36/S23", "B2/S"})
        history.visit(test::rule(rule));
    history.move(-1);
    CHECK(toString(*history.peek(-1)) == "B3/S23");
    CHECK(toString(*history.peek(1)) == "B2/S");
    history.visit(test::rule("B1/S"));
    CHECK(history.peek(1) == nullptr);
    CHECK(toString(*history.peek(-1)) == "B36/S23");
}

TEST_CASE("the atlas of Life runs 19 rules from one patch and tells what each does") {
    const Field patch = Soup{0.45, 1}.field(Atlas::kPatchSize);
    Atlas atlas = test::must(Atlas::open({}, patch));
    REQUIRE(atlas.tiles().size() == 19);
    while (test::must(atlas.judgeNext({}))) continue;
    std::map<std::string, std::string_view> verdicts;
    for (const Atlas::Tile& tile : atlas.tiles()) {
        CHECK(tile.engine->read(Rect::centred(Atlas::kPatchSize)) == patch);
        verdicts[toString(tile.engine->rule())] = nameOf(tile.behaviour.value());
    }
    CHECK(verdicts.at("B3/S3") == "dies");
    CHECK(verdicts.at("B3/S23") == "settles");
    CHECK(verdicts.at("B34/S23") == "chaotic");
    CHECK(verdicts.at("B3/S234") == "fills");
}

}  // namespace vida::life
