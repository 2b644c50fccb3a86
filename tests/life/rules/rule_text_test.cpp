#include "life/rules/rule_text.hpp"

#include <set>

#include "life/rules/forum_rules.hpp"
#include "life/rules/hensel.hpp"
#include "life/rules/named_rules.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("each way of writing a rule gives the canonical text") {
    const auto [written, canonical] = GENERATE(table<const char*, const char*>({
        {"b3/s23", "B3/S23"},
        {"S23/B3", "B3/S23"},
        {"b3s23", "B3/S23"},
        {"23/3", "B3/S23"},
        {" B 3 / S 3 2 2 ", "B3/S23"},
        {"51/346", "B346/S15"},
        {"235678/3678", "B3678/S235678"},
        {"1358/357", "B357/S1358"},
        {"B2", "B2/S"},
        {"/2", "B2/S"},
        {"B/S", "B/S"},
        {"day and night", "B3678/S34678"},
        {"LONGLIFE", "B345/S5"},
        {"b2/s34h", "B2/S34H"},
        {"B13/S012v", "B13/S012V"},
        {"B2-A_S12", "B2-a/S12"},
        {"B3/S2cekain3", "B3/S23"},
        {"B2ka/S", "B2ak/S"},
        {"B2/S345/4", "345/2/4"},
        {"B2/S345/C4", "345/2/4"},
        {"g4b2s345", "345/2/4"},
        {"345/2/4h", "345/2/4H"},
        {"23/3/2", "B3/S23"},
        {"2-a/3/256", "2-a/3/256"},
        {"5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"},
        {"r5,c2,s33-57,b34-45", "R5,C0,M0,S33..57,B34..45,NM"},
        {"R2,C3,S2,5-7,B4,6-8,NN", "R2,C3,S2,5-7,B4,6-8,NN"},
        {"R2,C2,S,B3", "R2,C2,S,B3"},
        {"r2b7t9s7t12", "R2,C0,M1,S7..12,B7..9,NM"},
        {"g4r2b7t9s7t12", "R2,C4,M1,S7..12,B7..9,NM"},
        {"B2S345G4", "345/2/4"},
        {"B2a/S2-iG3", "2-i/2a/3"},
        {"B2a2k/S2-a2-a", "B2ak/S2-a"},
        {"LeapLife", "B2n3/S23-q"},
        {"dry life", "B37/S23"},
        {"Conway", "B3/S23"},
        {"Conway--", "B3/S2-ei3"},
        {"Conway++", "B3/S234c"},
        {"34 Life", "B34/S34"},
    }));
    CHECK(toString(test::rule(written)) == canonical);
}

TEST_CASE("a wrong rule names the character and why") {
    const auto [written, cause] = GENERATE(table<const char*, const char*>({
        {"B9/S23", "at character 2 ('9'), a neighbour count cannot exceed 8"},
        {"B3/S23x", "at character 7 ('x')"},
        {"B1a/S", "1 takes only the letters ce"},
        {"B5z/S", "('z')"},
        {"B0c/S", "0 takes no letters"},
        {"B2-/S", "letters after '-'"},
        {"B2a/S2V", "cannot be combined"},
        {"B5/S1V", "cannot exceed 4"},
        {"23", "expected '/'"},
        {"23/3/257", "from 2 to 256"},
        {"23/03/3", "needs a rule of two states"},
        {"", "empty"},
        {"MAPabc", "86 characters"},
        {"R501,C0,M1,S1..2,B1..2,NM", "the range must be from 1 to 500"},
        {"R2,C0,M0,S1..30,B1..2,NM", "cannot exceed 24"},
        {"R2,C2,S2,B3,NZ", "expected a neighbourhood"},
        {"B3-a23", "at character 6 ('3'), this contradicts the earlier 3"},
        {"B3/S22-a", "contradicts the earlier 2"},
        {"B2a2/S", "contradicts the earlier 2"},
        {"B2-a2-c/S", "contradicts the earlier 2"},
        {"g4b2s345/5", "both 4 and 5 states"},
        {"r2b7s7t12", "expected t between"},
        {"r1b3t3s3t10", "cannot exceed 9"},
        {"Life--", "'Life--' is unknown"},
        {"NoSuchHistory", "'NoSuchHistory' is unknown"},
        {"/2/3History", "History needs a rule of two states"},
        {"B03/S23Super", "Super allows birth on 0 neighbours only if"},
        {"Banks-IX", "'Banks-IX' is unknown"},
    }));
    CHECK_THAT(test::errorOf(parseRule(written)), test::contains(cause));
}

TEST_CASE("random rules of every family survive print and parse") {
    Random random{21};
    for (const test::RuleKind kind : test::kRuleKinds) {
        for (int i = 0; i < 50; ++i) {
            const Rule rule = test::randomRule(kind, random);
            CAPTURE(toString(rule));
            REQUIRE(test::rule(toString(rule)) == rule);
        }
    }
}

TEST_CASE("other notations of Life have Life's table") {
    for (const char* text : {"1,3,3,3,4", "R1,C2,S2-3,B3",
                             "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaI"
                             "DogIAAgACAAIAAAAAAAA=="})
        CHECK(test::rule(text).transition() == Rule{}.transition());
}

TEST_CASE("the Hensel classes cover every arrangement exactly once") {
    BlockSet seen;
    for (int count = 0; count <= 8; ++count) {
        for (const HenselClass& each : henselClasses(count)) {
            BlockSet members;
            setClass(members, each.example, true);
            CHECK(std::popcount(each.example) == count);
            CHECK((members & seen).none());
            seen |= members;
        }
    }
    CHECK(seen.count() == 256);
}

TEST_CASE("named rules are distinct, canonical and described") {
    std::set<std::string_view> texts;
    for (const NamedRule& named : namedRules()) {
        CAPTURE(named.name);
        CHECK(findNamedRule(test::rule(named.name)) == &named);
        CHECK((named.density > 0 && named.density < 1 && named.description.ends_with('.')));
        texts.insert(named.text);
    }
    CHECK(texts.size() >= 40);
}

TEST_CASE("a B0 rule steps what differs from its background by a rule without B0") {
    const auto stepsOf = [](const Rule& rule) {
        const auto [even, odd] = storedSteps(std::get<BlockTable>(rule.transition()));
        return toString(Rule::fromTable(even.lives)) + " " + toString(Rule::fromTable(odd.lives));
    };
    const Rule antiLife = test::rule("B0123478/S01234678");
    CHECK(antiLife.background() == Background::Alive);
    CHECK(stepsOf(antiLife) == "B3/S23 B3/S23");
    const Rule strobing = test::rule("B03/S23");
    CHECK(strobing.background() == Background::Strobing);
    CHECK(stepsOf(strobing) == "B1245678/S0145678 B56/S58");
}

TEST_CASE("Larger than Life of range 1 runs as a table, and is still written as counts") {
    const Rule near = test::rule("R1,C0,M1,S3..4,B3..3,NM");
    CHECK(std::holds_alternative<BlockTable>(near.transition()));
    CHECK(toString(near) == "R1,C0,M1,S3..4,B3..3,NM");
    CHECK(std::holds_alternative<RangeCounts>(test::rule("Bosco").transition()));
}

TEST_CASE("each state has a name and a colour, and only one is alive") {
    using Role = StateColour::Role;
    const Rule rule = test::rule(GENERATE("345/2/7", "R2,C7,M1,S5..9,B6..7,NM"));
    std::string names;
    for (int state = 0; state < rule.states(); ++state) {
        const StateInfo info = rule.stateInfo(state);
        names += info.name + ";";
        CHECK(info.alive == (state == 1));
        CHECK(info.colour.role == (state == 0   ? Role::Dead
                                   : state == 1 ? Role::Alive
                                                : Role::Dying));
    }
    CHECK(names == "dead;alive;dying 1;dying 2;dying 3;dying 4;dying 5;");
    CHECK(rule.stateInfo(2).colour.fade == 0);
    CHECK(rule.stateInfo(3).colour.fade == 0.5F);
    CHECK(rule.stateInfo(6).colour.fade == 1);
    CHECK(rule.withStates(3).stateInfo(2).name == "dying");
}

TEST_CASE("discs have the sizes that Golly gives them") {
    const auto [range, cells] =
        GENERATE(table<int, int>({{1, 9}, {2, 21}, {3, 37}, {4, 69}, {5, 97}}));
    CHECK(neighbourCount(Neighbourhood::Disc, range) + 1 == cells);
}

TEST_CASE("each name from the forums gives its own rule") {
    for (const ForumRule& each : forumRules()) {
        CAPTURE(each.name);
        CHECK(findNamedRule(each.name) == nullptr);
        CHECK(test::rule(each.name) == test::rule(each.text));
    }
    CHECK(forumRules().size() >= 100);
    for (const ForumRule& each : disputedRules())
        CHECK(test::rule(each.name) != test::rule(each.text));
}

}  // namespace vida::life
