#include <cmath>
#include <limits>
#include <utility>

#include "lenia/fixtures.hpp"
#include "lenia/model/measures.hpp"

namespace vida::lenia {

using test::contains;
using test::errorOf;
using test::must;

TEST_CASE("Orbium's kernel has its 516 weights, and Life's has 2/17 and 1/17") {
    const Stencil orbium = stencilsOf(Rule{})[0];
    int weights = 0;
    double total = 0;
    for (int y = -13; y <= 13; ++y) {
        for (int x = -13; x <= 13; ++x) {
            weights += orbium.at(x, y) > 0 ? 1 : 0;
            total += orbium.at(x, y);
        }
    }
    CHECK(weights == 516);
    CHECK(total == Approx(1));

    const Stencil conway = stencilsOf(conwayRule())[0];
    CHECK(conway.reach == 1);
    CHECK(conway.at(0, 0) == Approx(1.0 / 17));
    CHECK(conway.at(-1, 1) == Approx(2.0 / 17));
}

TEST_CASE("a wrong Lenia parameter is refused by name") {
    for (const auto& [setting, message] : {std::pair{"R=1", "R must be from 2 to 64"},
                                           {"R=65", "R must"},
                                           {"T=0", "T must"},
                                           {"m=1.5", "m must"},
                                           {"m=0,15", "m: '0,15' is not a number"},
                                           {"s=0", "s must"},
                                           {"s=nan", "s: 'nan'"},
                                           {"b=1/0", "b: '1/0'"},
                                           {"b=1,,1", "b: ''"},
                                           {"b=2", "b must"},
                                           {"b=0,0", "b gives no cell"},
                                           {"b=1,1,1,1,1,1,1,1,1", "b must have"},
                                           {"kn=5", "kn must"},
                                           {"gn=1.5", "gn: '1.5'"},
                                           {"c=0,4", "c must"},
                                           {"c=1", "c must be two"},
                                           {"h=-1", "h must"},
                                           {"r=0.02", "b gives no cell"},
                                           {"2.s=7", "kernel 2: s must"},
                                           {"3.m=0", "kernel must"},
                                           {"mu=0.1", "'mu' is not a parameter"},
                                           {"m", "'m' is not a setting"}}) {
        Rule rule;
        CHECK_THAT(
            errorOf(assignParameter(rule, setting).and_then([&] { return checkRule(rule); })),
            Catch::StartsWith(message));
    }
    Rule rule = smoothLifeRule(SmoothLife::Mix::Outcomes);
    CHECK_THAT(errorOf(assignParameter(rule, "m=0.1")), contains("not a parameter of SmoothLife"));
    rule.smoothLife->ringSoftness = std::nan("");
    CHECK_THAT(errorOf(checkRule(rule)), contains("an must"));
}

TEST_CASE("a Lenia field holds no NaN, wraps what crosses its edges, and stores no empty tile") {
    Field field{{70, 9}};
    const Field before = field;
    field.write(0, {68, -1, 4, 1}, {std::nanf(""), std::numeric_limits<float>::infinity(), 0.5, -3},
                Edges::Wrap);
    CHECK(field.read(0, {-2, 8, 4, 1}, Edges::Wrap) == std::vector<float>{0, 1, 0.5, 0});
    CHECK(field.read(0, {-2, 8, 4, 1}, Edges::Wall) == std::vector<float>{0, 0, 0.5, 0});
    CHECK(field.tileCount() == 2);
    CHECK(before.empty());

    const World world{.field = field};
    CHECK(extentOf(world) == Rect{69, 8, 2, 1});
    CHECK(centreOf(world)->x == Approx(69.5 + 1.0 / 3));
    field.write(0, {69, 8, 1, 1}, {0});
    CHECK(field.tileCount() == 1);
}

TEST_CASE("one Lenia creature can be cut out from among others, across an edge") {
    const Creature orbium = species("Orbium");
    World world{.field = Field{{120, 80}}};
    stamp(world, orbium.cells, {2, 78});
    stamp(world, orbium.cells, {45, 70});
    CHECK(creatureAt(world, {110, 5}) == orbium.cells);
    CHECK(massOf(refitted(orbium.cells, {99, 131}, 2)) == Approx(massOf(orbium.cells)));
}

}  // namespace vida::lenia
