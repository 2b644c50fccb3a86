// Verdicts and explanations under History, Super and tables.
#include <algorithm>

#include "life/analysis/census.hpp"
#include "life/analysis/explanation.hpp"
#include "life/analysis/live_world.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/cell_states.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/state_blocks.hpp"
#include "patterns.hpp"

namespace vida::test {
namespace {

using Verdict = life::Outcome::Kind;

std::unique_ptr<life::Engine> engineWithRows(std::string_view rows, const life::Rule& under) {
    auto engine = engineWith({}, {}, under);
    must(engine->write(picture(rows), {-1, -1}));
    return engine;
}

std::string whyUnder(std::string_view ruleText, std::string_view rows) {
    const life::Explanation why = life::explainCell(*engineWithRows(rows, rule(ruleText)), {});
    return why.title + ": " + why.reason;
}

}  // namespace

TEST_CASE("under History and Super the verdict is that of the live cells") {
    const life::Rule marked = rule(GENERATE("LifeHistory", "LifeSuper"));
    const auto name = GENERATE("glider", "diehard", "pulsar");
    CAPTURE(name);
    const auto plain = engineWith({{name, {}}});
    const auto engine = engineWith({{name, {}}}, {}, marked);
    const life::Outcome expected = must(life::findOutcome(*plain));
    const life::Outcome outcome = must(life::findOutcome(*engine));
    CHECK(describe(outcome) == describe(expected));
    CHECK(engine->generation() == plain->generation());
    CHECK(life::judgedPopulation(*engine) == plain->population());
    CHECK(life::apgcodeOf(patternIn(*engine), outcome) ==
          life::apgcodeOf(patternIn(*plain), expected));
}

TEST_CASE("a census names marked objects, and overlooks the marks") {
    const auto engine = engineWithRows("33.2222/55.4..6", rule("LifeHistory"));
    const life::Census census = must(life::takeCensus(patternIn(*engine), 1));
    REQUIRE(census.objects() == 1);
    CHECK(census.entries[0].name == "Block");
    CHECK(census.otherCells.isZero());
}

TEST_CASE("a census counts no object that a wall changes") {
    const life::Rule marked = rule(GENERATE("LifeHistory", "LifeSuper"));
    const auto otherCells = [&](std::string_view rows) {
        return must(life::takeCensus(patternIn(*engineWithRows(rows, marked)), 0)).otherCells;
    };
    CHECK(otherCells("oo6...oo/oo....oo") == 4);
    CHECK(otherCells(".6./ooo") == 3);
    // The cell that is born beside this wall would die anyway.
    CHECK(otherCells(".6./.../ooo") == 0);
    const life::Pattern walled = patternIn(*engineWithRows("oo6/oo.", marked));
    CHECK_FALSE(life::apgcodeOf(walled, {Verdict::Still, 1}));

    const auto engine = must(life::reference::makeReferenceEngine(grid("T8,8"), marked));
    must(engine->write(picture("oo.....6/oo......"), {-4, 0}));
    CHECK(must(life::takeCensus(patternIn(*engine), 0)).objects() == 0);
}

TEST_CASE("a glider that a wall will kill is not said to fly for ever") {
    const auto engine = engineWithRows(".o./..o/ooo", rule("LifeHistory"));
    life::Field wall{{40, 1}};
    wall.fill(wall.area(), 6);
    must(engine->write(wall, {60, 80}));
    const life::Outcome outcome = must(life::findOutcome(*engine));
    CHECK(outcome.kind == Verdict::Extinct);
    CHECK(outcome.since > 300);
    CHECK(life::judgedPopulation(*engine).isZero());
}

TEST_CASE("without its record, a world with walls has the same live cells") {
    Random random{5};
    const life::Rule marked = rule(GENERATE("LifeHistory", "LifeSuper", "B2/S34HSuper"));
    const life::Topology torus = grid("T40,30");
    const auto engine = must(life::reference::makeReferenceEngine(torus, marked));
    must(engine->write(randomCells(torus.size, marked.states(), random), torus.area().corner()));
    const life::Pattern bare = must(life::withoutRecord(patternIn(*engine))).pattern;
    const auto copy = must(life::reference::makeReferenceEngine(torus, *bare.rule));
    must(copy->load(bare.content));
    for (int generation = 1; generation <= 5; ++generation) {
        must(engine->advance(1));
        must(copy->advance(1));
        REQUIRE(cellsInStates(copy->read(torus.area()), life::StateSet{2}) ==
                cellsInStates(engine->read(torus.area()), liveStates(marked)));
    }
}

TEST_CASE("a table's clock has its period, and is one object") {
    const auto engine = engineWithRows(".2o./3..3/.33.", rule("WireWorld"));
    const life::Outcome outcome = must(life::findOutcome(*engine));
    CHECK(describe(outcome) == describe(life::Outcome{Verdict::Oscillating, 6}));
    const life::Census census = must(life::takeCensus(patternIn(*engine), outcome.period));
    REQUIRE(census.objects() == 1);
    CHECK(census.entries[0].behaviour == "period 6");
}

TEST_CASE("an empty field that a table fills is not extinct") {
    const life::Rule flashing = must(life::readRuleText(
        "n_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0001\n1110\n", "Flash.table"));
    const life::Outcome outcome = must(life::findOutcome(*engineWith({}, grid("T8,8"), flashing)));
    CHECK(outcome.kind == Verdict::Oscillating);
    CHECK(outcome.period == 2);
}

TEST_CASE("a cell's fate under History, Super, a table or a tree is put in words") {
    CHECK(whyUnder("LifeHistory", "o35/.4./2..") ==
          "Birth: It has 3 live neighbours. Birth takes 3, so it is born. It goes from state 4 "
          "(marked, dead) to 3 (marked, alive).");
    CHECK_THAT(whyUnder("LifeHistory", "oo6/.o./..."), contains("Wall: It is beside a wall"));
    CHECK_THAT(whyUnder("LifeHistory", "ooo/.6./..."), contains("Wall: A wall never changes"));
    CHECK_THAT(whyUnder("LifeSuper", "999/.../..."), contains("takes after its live neighbours"));
    CHECK_THAT(whyUnder("WireWorld", "o../.3./..."), contains("is the first to match"));
    CHECK_THAT(whyUnder("WireWorld", "ooo/.3./..."), contains("No row: "));
    CHECK_THAT(whyUnder("JvN29", "o../.o./..."), contains("has no rows"));

    const life::Rule wire = rule("WireWorld");
    const life::Explanation why = life::explainCell(*engineWithRows("..o/.3./o..", wire), {});
    CHECK(why.next == 1);
    CHECK(wire.file()->table->rows.at(why.match.value().row).result.state == 1);
}

TEST_CASE("states are counted and changed alike in a list of cells and in a tree") {
    Random random{3};
    life::Cells cells{randomCells({70, 20}, 256, random), {-30, -5}};
    cells.set({5000, 5000}, 2);
    std::vector<Count> counts(256);
    life::StateMap map{};
    for (std::size_t state = 1; state < map.size(); state += 2) map[state] = 256 - state;
    life::Cells mapped;
    cells.forEach([&](Point cell, life::State state) {
        counts[state] += 1;
        mapped.set(cell, map[state]);
    });
    for (const auto& content : {life::Content{cells}, {life::QuadTree::fromCells(cells)}}) {
        CHECK(life::countStates(content) == counts);
        CHECK(must(life::toCells(withStatesMapped(content, map))) == mapped);
        CHECK(must(life::boundsOf(withStatesMapped(content, map))) == mapped.bounds());
        CHECK(life::populationOf(withStatesMapped(content, life::StateMap{})).isZero());
    }
}

TEST_CASE("a block keeps its live cells apart from its resting ones") {
    const auto engine = engineWith({}, {}, rule("LifeHistory"));
    must(engine->write(picture("22/o4"), {0, 0}));
    must(engine->write(picture("336"), {1024, 512}));
    const int level = GENERATE(1, 3, 7);
    const Coord across = 2048 >> level;
    std::vector<life::StateBlock> blocks(across * across);
    // The lower limit has it read only round the cells.
    describeStates(*engine, {{}, {across, across}, level}, blocks, GENERATE(1 << 15, 1 << 25));
    CHECK(blocks[0] == life::StateBlock{2, life::shadeOf(3, level), 1, life::shadeOf(1, level)});
    const life::StateBlock far = blocks[(512 >> level) * across + (1024 >> level)];
    CHECK(far.live == 3);
    CHECK(far.liveShare == life::shadeOf(2, level));

    describeStates(*engine, {{}, {across, across}, level}, blocks, 1);
    CHECK(blocks[0].restingShare == life::shadeOf(4, level));
}

TEST_CASE("the shares of every block are those of its cells") {
    Random random{8};
    const life::Rule marked = rule("LifeSuper");
    const auto engine = engineWith({}, grid("T150,70"), marked);
    const Rect area = engine->topology().area();
    const life::Field cells = randomCells(area.size(), marked.states(), random);
    must(engine->write(cells, area.corner()));
    const int level = GENERATE(0, 1, 2, 3, 5);
    const Coord side = Coord{1} << level;
    const Size size{ceilDiv(area.width, side), ceilDiv(area.height, side)};
    std::vector<life::StateBlock> blocks(size.width * size.height);
    describeStates(*engine, {area.corner(), size, level}, blocks);
    std::vector<life::Shade> live(blocks.size());
    std::vector<life::Shade> resting(blocks.size());
    // At level 0 a shade is a state, which for these fields is 1 where a share is 255.
    const int scale = level == 0 ? 255 : 1;
    shadeField(cellsInStates(cells, liveStates(marked)), level, size.width, live);
    shadeField(cellsInStates(cells, ~liveStates(marked)), level, size.width, resting);
    CHECK(std::ranges::equal(blocks, live, [&](life::StateBlock block, life::Shade share) {
        return block.liveShare == share * scale && (block.live % 2 != 0) == (share != 0);
    }));
    CHECK(std::ranges::equal(blocks, resting, [&](life::StateBlock block, life::Shade share) {
        return block.restingShare == share * scale;
    }));
}

}  // namespace vida::test
