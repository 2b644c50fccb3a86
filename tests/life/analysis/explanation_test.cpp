#include "life/analysis/explanation.hpp"

#include "life/analysis/shape.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/true_cells.hpp"
#include "patterns.hpp"

namespace vida::test {
namespace {

std::string whyMiddle(std::string_view rows, std::string_view ruleText = "B3/S23") {
    const auto engine = engineWith({}, {}, rule(ruleText));
    must(engine->write(picture(rows), {-1, -1}));
    const life::Explanation why = life::explainCell(*engine, {});
    return why.title + ": " + why.reason;
}

}  // namespace

TEST_CASE("a cell's fate is put in the words of its rule") {
    CHECK(whyMiddle("ooo/.../...") ==
          "Birth: It has 3 live neighbours. Birth takes 3, so it is born.");
    CHECK(whyMiddle("oo./.../...") ==
          "No birth: It has 2 live neighbours. Birth takes 3, so it stays dead.");
    CHECK(whyMiddle("oo./.o./...") ==
          "Survival: It has 2 live neighbours. Survival takes 2 or 3, so it lives on.");
    CHECK(whyMiddle("o../.o./...") ==
          "Loneliness: It has 1 live neighbour. Survival takes 2 or 3, so it dies.");
    CHECK(whyMiddle("ooo/oo./...") ==
          "Overcrowding: It has 4 live neighbours. Survival takes 2 or 3, so it dies.");
    CHECK(whyMiddle("ooo/ooo/...", "B3678/S34678") ==
          "No survival: It has 5 live neighbours. Survival takes 3, 4 or 6 to 8, so it dies.");
    CHECK_THAT(whyMiddle("oo./.../...", "B2-a/S12"),
               contains("in the arrangement 2a. Birth does not allow it"));
    CHECK_THAT(whyMiddle("oo./.2./...", "/2/3"), contains("Decay"));
}

TEST_CASE("the next state that is explained is the one that the reference computes") {
    Random random{11};
    for (const RuleKind kind : kRuleKinds) {
        for (const life::Edges edges : {life::Edges::Wrap, life::Edges::Wall, life::Edges::Klein}) {
            const life::Rule chosen = randomRule(kind, random);
            const auto engine = must(life::reference::makeReferenceEngine(
                randomTopology(edges, {9, 7}, random), chosen));
            const Rect area = engine->topology().area();
            engine->setGeneration(random.next() % 2);
            must(engine->write(randomCells(area.size(), chosen.states(), random), area.corner()));
            life::Field explained{area.size()};
            for (Coord y = 0; y < area.height; ++y)
                for (Coord x = 0; x < area.width; ++x)
                    explained.set({x, y},
                                  life::explainCell(*engine, {area.x + x, area.y + y}).next);
            must(engine->advance(1));
            if (life::backgroundAlive(*engine)) explained.invert();
            CHECK(explained == engine->read(area));
        }
    }
}

TEST_CASE("a shape steps as it does in an engine") {
    Random random{12};
    for (const RuleKind kind : kRuleKinds) {
        const life::Rule chosen = randomRule(kind, random);
        const auto engine = engineWith({}, {}, chosen);
        must(engine->write(randomCells({12, 9}, chosen.states(), random), {}));
        const auto inEngine = [&] {
            return life::shapeOf(must(life::toCells(engine->snapshot())));
        };
        life::ShapeRunner runner{chosen};
        for (const bool odd : {false, true, false}) {
            const life::Shape next = runner.next(inEngine(), odd);
            must(engine->advance(1));
            CHECK((next == inEngine()));
        }
    }
}

}  // namespace vida::test
