#include "life/rules/marked.hpp"

#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

/// The neighbours fill the block in reading order.
int nextAmong(std::string_view ruleText, int state, std::vector<std::uint8_t> neighbours) {
    neighbours.resize(8);
    neighbours.insert(neighbours.begin() + life::place::kCentre, static_cast<std::uint8_t>(state));
    life::NineStates cells;
    std::ranges::copy(neighbours, cells.begin());
    return nextState(std::get<life::MarkedTable>(rule(ruleText).transition()), cells);
}

}  // namespace

TEST_CASE("History and Super are written after any rule of two states and range 1", "[marked]") {
    const auto [text, canonical, states] = GENERATE(table<std::string, std::string, int>({
        {"lifehistory", "LifeHistory", 7},
        {"B3/S23 History", "LifeHistory", 7},
        {"23/36SUPER", "B36/S23Super", 26},
        {"HighLifeHistory", "B36/S23History", 7},
        {"B2-a/S12History", "B2-a/S12History", 7},
        {"B2/S34HHistory", "B2/S34HHistory", 7},
        {"B13/S012VSuper", "B13/S012VSuper", 26},
        {"B0123478/S01234678History", "B0123478/S01234678History", 7},
    }));
    CHECK(toString(rule(text)) == canonical);
    CHECK(rule(canonical) == rule(text));
    CHECK(rule(text).states() == states);
    CHECK(must(withMarks(withoutMarks(rule(text)), *marksOf(rule(text)))) == rule(text));
}

TEST_CASE("under B0, History marks the cells that differ from the background", "[marked]") {
    CHECK(rule("AntiLifeHistory").transition() == rule("LifeHistory").transition());
}

TEST_CASE("History keeps marks and trails, and its walls kill", "[marked]") {
    const std::vector<int> withThree{1, 1, 1, 3, 3, 5, 6};
    const std::vector<int> alone{0, 2, 2, 4, 4, 4, 6};
    const std::vector<int> byWall{1, 2, 1, 4, 3, 4, 6};
    for (int state = 0; state < 7; ++state) {
        CAPTURE(state);
        CHECK(nextAmong("LifeHistory", state, {1, 3, 5, 2, 4}) == withThree[state]);
        CHECK(nextAmong("LifeHistory", state, {2, 4, 2}) == alone[state]);
        CHECK(nextAmong("LifeHistory", state, {1, 3, 5, 6}) == byWall[state]);
    }
    // North-east is no neighbour of a hexagon.
    CHECK(nextAmong("B/S0HHistory", 1, {0, 0, 6}) == 1);
    CHECK(nextAmong("B/S0HHistory", 1, {6}) == 2);
}

TEST_CASE("Super's newborn take their parents' colour, and its labels change", "[marked]") {
    const auto [state, neighbours, next] = GENERATE(table<int, std::vector<std::uint8_t>, int>({
        {0, {9, 9, 9}, 9},   {2, {3, 15, 15}, 15}, {10, {7, 11, 7}, 11},
        {0, {7, 7, 7}, 13},  {0, {15, 17, 7}, 13}, {0, {3, 9, 9}, 1},
        {0, {3, 15, 17}, 1}, {0, {9, 11, 9}, 1},   {0, {5, 5, 5}, 1},
        {4, {9, 9, 9}, 3},   {8, {9, 9, 9}, 7},    {24, {9, 9, 9}, 9},
        {7, {}, 8},          {11, {}, 12},         {5, {}, 4},
        {25, {}, 0},         {7, {1, 1, 6}, 0},    {9, {1, 1, 6}, 10},
        {8, {6}, 0},         {16, {6}, 0},         {12, {1, 1, 1, 6}, 1},
        {14, {}, 0},         {16, {1}, 14},        {16, {18}, 16},
        {18, {22}, 22},      {20, {18}, 18},       {22, {20}, 20},
        {24, {14}, 18},
    }));
    CAPTURE(state, neighbours);
    CHECK(nextAmong("LifeSuper", state, neighbours) == next);
}

TEST_CASE("the tree of History or Super gives what the definition gives", "[marked]") {
    const life::Rule marked = rule(GENERATE("B2-a3/S12History", "B1234/S23Super", "B23/S34HSuper"));
    const auto& definition = std::get<life::MarkedTable>(marked.transition());
    const life::StateTree tree = treeOf(definition);
    Random random{3};
    int wrong = 0;
    for (int trial = 0; trial < 100'000; ++trial) {
        // The rarer clauses need neighbours of few kinds.
        std::array<std::uint8_t, 5> kinds{};
        for (int i = random.between(0, 3); i >= 0; --i) kinds[i] = random.below(marked.states());
        life::NineStates cells;
        for (auto& cell : cells) cell = kinds[random.below(kinds.size())];
        cells[life::place::kCentre] = random.below(marked.states());
        if (tree.next(cells) != nextState(definition, cells)) ++wrong;
    }
    CHECK(wrong == 0);
}

TEST_CASE("turning History on or off keeps the live cells", "[marked]") {
    const auto converted = [](const char* from, const char* to) {
        std::vector<int> states;
        for (std::uint8_t state = 0; state < std::min(rule(from).states(), 10); ++state)
            states.push_back(convertedState(rule(from), rule(to), state));
        return states;
    };
    CHECK(converted("Life", "LifeHistory") == std::vector{0, 1});
    CHECK(converted("LifeHistory", "Life") == std::vector{0, 1, 0, 1, 0, 1, 0});
    CHECK(converted("LifeHistory", "LifeSuper") == std::vector{0, 1, 2, 3, 4, 5, 6});
    CHECK(converted("LifeSuper", "LifeHistory") == std::vector{0, 1, 2, 3, 4, 5, 6, 1, 0, 1});
    CHECK(converted("345/2/4", "LifeHistory") == std::vector{0, 1, 0, 0});
}

}  // namespace vida::test
