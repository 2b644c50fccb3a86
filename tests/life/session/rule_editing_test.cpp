#include "life/session/rule_editing.hpp"

#include <map>

#include "life/rules/rule_text.hpp"
#include "life/session/atlas.hpp"
#include "support/catch.hpp"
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
