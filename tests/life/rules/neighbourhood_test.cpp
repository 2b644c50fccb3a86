#include "life/rules/neighbourhood.hpp"

#include "life/rules/hensel.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/neighbourhoods.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("each neighbourhood's size is the sum of its weights", "[neighbourhoods]") {
    for (const NeighbourhoodInfo& info : neighbourhoods()) {
        for (int range = 1; range <= 7 && !listsWeights(info.shape); ++range) {
            const RangeCounts counts{.shape = info.shape, .range = range};
            const Coord reach = reachOf(counts) + 1;
            int sum = 0;
            for (Coord y = -reach; y <= reach; ++y)
                for (Coord x = -reach; x <= reach; ++x) sum += weightAt(counts, {x, y});
            CAPTURE(info.name, range);
            CHECK(sum == neighbourCount(info.shape, range));
        }
    }
}

TEST_CASE("rules of every neighbourhood are written as they are read", "[neighbourhoods]") {
    for (const char* text : {"R2,C2,S2-3,B3,N+", "R3,C0,M1,S24..31,B24..28,NG",
                             "R1,C2,S1,B1,10-12,NL", "R2,C2,S,B3,N@891891H",
                             "R1,C4,S6,B5-14,NW123401323,012aL", "R1,C2,S1,B2,NW0810080a850a081008",
                             "W0", "W110", "B2o/S2m34H", "B2om3p/S4mpH", "2o/2m3/5H"})
        CHECK(toString(test::rule(text)) == text);
    for (const auto& [text, canonical] :
         {std::pair{"r2, c0, s2-3, b3, nx", "R2,C2,S2-3,B3,NX"},
          {"R2,C0,M0,S2..3,B3..3,N*", "R2,C2,S2-3,B3,N*"},
          {"R1,C2,S1,B2,NW010281000000800101", "R1,C2,S1,B2,NW129000011"},
          {"R1,C0,M1,S2..3,B3..3,NW111101111", "R1,C2,S2-3,B3,NW111101111"},
          {"w030", "W30"},
          {"b2-ps2omp3h", "B2om/S23H"},
          {"B2omp/S34H", "B2/S34H"},
          {"g4b2os2mh", "2m/2o/4H"}})
        CHECK(toString(test::rule(text)) == canonical);

    Random random{66};
    for (const NeighbourhoodInfo& info : neighbourhoods()) {
        for (int range = 1; range <= 4; ++range) {
            const RangeCounts counts = test::randomFates(info.shape, range, range + 1, random);
            const Rule rule = Rule::largerThanLife(counts);
            // A list of counts is always written without the centre.
            if (!counts.countsCentre) CHECK(test::rule(toString(rule)) == rule);
        }
    }
}

TEST_CASE("a wrong neighbourhood, letter or number is refused with its cause", "[neighbourhoods]") {
    for (const auto& [text, cause] :
         {std::pair{"R2,C2,S2,B3,NQ", "('Q'), expected a neighbourhood, one of M N C 2 + X"},
          {"R2,C2,S2,B3,N", "at the end, expected a neighbourhood"},
          {"R2,C2,S2,B3,N+H", "expected nothing after the neighbourhood"},
          {"R2,C2,S9,B3,N+", "the count 9 cannot exceed 8"},
          {"R51,C2,S2,B3,NG", "the range of NG must be from 1 to 50"},
          {"R251,C2,S2,B3,NL", "the range of NL must be from 1 to 250"},
          {"R2,C2,S2,B3,N@89189", "has 6 hexadecimal digits, not 5"},
          {"R1,C2,S2,B3,NW1111", "has 9 or 18 hexadecimal digits, not 4"},
          {"R1,C3,S2,B3,NW111101111,01", "3 states, so it needs as many state weights, not 2"},
          {"R1,C3,S2,B8,NW111101111,121", "empty space counts 8"},
          {"W111", "an odd number makes a cell from nothing"},
          {"W256", "must be from 0 to 255"},
          {"B2a/S34H", "2 takes only the letters omp in a hexagonal rule"},
          {"B1o/S34H", "1 takes no letters"},
          {"B2o/S34", "for o, m and p, end the rule with H"}}) {
        const Result<Rule> rule = parseRule(text);
        CAPTURE(text);
        REQUIRE_FALSE(rule);
        CAPTURE(rule.error().message);
        CHECK(rule.error().message.find(cause) != std::string::npos);
    }
    const auto heavy = parseRule("R40,C2,S2,B3,NW" + std::string(2 * 81 * 81, '7') + ",0f");
    REQUIRE_FALSE(heavy);
    CHECK(heavy.error().message.find("vida's limit is 8000000") != std::string::npos);
}

TEST_CASE("the hexagonal letters share out every arrangement", "[neighbourhoods]") {
    std::vector<std::size_t> sizes;
    BlockSet all;
    for (int count = 0; count <= 6; ++count) {
        for (const HenselClass& each : henselClasses(count, Neighbourhood::Hexagonal)) {
            BlockSet members;
            setClass(members, each.example, true, Neighbourhood::Hexagonal);
            CHECK(isIsotropic(members, Neighbourhood::Hexagonal));
            sizes.push_back(members.count() / 4);  // Two corners of a block make no difference.
            all |= members;
        }
    }
    CHECK(sizes == std::vector<std::size_t>{1, 6, 6, 6, 3, 6, 12, 2, 6, 6, 3, 6, 1});
    CHECK(all.count() == kBlockCount / 2);
}

TEST_CASE("a rule is isotropic only if it has the square's symmetries", "[neighbourhoods]") {
    for (const char* text : {"R2,C2,S2,B3,N#", "R2,C2,S2,B3,NG", "R2,C2,S2,B3,N@891891"})
        CHECK(test::rule(text).isotropic());
    for (const char* text : {"R2,C2,S2,B3,N3", "R2,C2,S2,B3,NH", "R1,C2,S2,B3,NL",
                             "R2,C2,S2,B3,N@891890", "R2,C2,S2,B3,N@891891L", "W90", "B2o/S2H"})
        CHECK_FALSE(test::rule(text).isotropic());
}

}  // namespace vida::life
