#include "world_fixture.hpp"

namespace vida::ecosystem {

TEST_CASE("food appears at its rate, up to a square's limit", "[food]") {
    Stage stage{"world.width=50", "world.height=20", "food.rate=7", "food.portion=10"};
    stage.run(3);
    CHECK(stage.world.state().food.total() == 3 * 7 * 10);

    Stage full{"world.width=1", "world.height=1", "food.rate=1000", "food.portion=10",
               "food.limit=25"};
    full.run(5);
    CHECK(full.food({0, 0}) == 25);
}

TEST_CASE("oases and seasons decide where and when food appears", "[food]") {
    Stage stage{"food.rate=100", "food.oases=1", "food.oasis_radius=2", "food.oasis_share=1"};
    stage.run(5);
    const Square centre = oasisCentre(stage.world.parameters(), 0);
    std::int64_t inOasis = 0;
    for (int y = -2; y <= 2; ++y)
        for (int x = -2; x <= 2; ++x)
            inOasis += stage.food(stage.world.state().grid().wrapped(centre + Square{x, y}));
    CHECK(inOasis > 0);
    CHECK(inOasis == stage.world.state().food.total());

    const Parameters seasons =
        with({"food.rate=8", "food.season_turns=100", "food.season_depth=0.5"});
    CHECK(foodRateAt(seasons, 0) == 8);
    CHECK(foodRateAt(seasons, 50) == 4);
    CHECK(foodRateAt(seasons, 175) == 6);
}

TEST_CASE("a cell stays on food and takes a bite each phase", "[eating]") {
    Stage stage{"world.phases=4"};
    const CellId cell = stage.add({5, 5}, kEast);
    stage.world.setFood({5, 5}, 450);
    stage.run();
    CHECK(stage[cell].square == Square{5, 5});
    CHECK(stage[cell].energy == 500);
    CHECK(stage[cell].actions == (kStayed | kAte));
    CHECK(stage.food({5, 5}) == 50);
}

TEST_CASE("only the square where a phase ends is eaten", "[eating]") {
    Stage stage;
    const CellId cell = stage.add({5, 5}, kEast, genomeWith({{kSpeed, 1}}));
    for (int y = 4; y <= 6; ++y) stage.world.setFood({6, y}, 100);
    stage.run();
    CHECK(stage[cell].square.x == 7);
    CHECK(stage.world.state().food.total() == 300);
}

TEST_CASE("cells on one square split the food equally", "[eating]") {
    Stage stage;
    for (int cell = 0; cell < 3; ++cell) stage.add({5, 5}, kEast);
    stage.world.setFood({5, 5}, 101);
    stage.run();
    for (const Cell& cell : stage.world.cells()) CHECK(cell.energy == 133);
    CHECK(stage.food({5, 5}) == 0);
    CHECK(stage.world.state().totals.spent == 2);
}

TEST_CASE("the reserve gene limits what a cell stores", "[eating]") {
    Stage stage{"division.threshold=1"};
    const CellId small = stage.add({5, 5}, kEast, genomeWith({}), 970);
    const CellId large = stage.add({5, 5}, kEast, genomeWith({{kReserve, 1}}), 970);
    stage.world.setFood({5, 5}, 200);
    stage.run();
    CHECK(stage[small].energy == 1000);
    CHECK(stage[large].energy == 1070);
    CHECK(stage.food({5, 5}) == 70);
}

TEST_CASE("an attack takes life from a weaker cell and keeps it from eating", "[attack]") {
    Stage stage;
    const CellId victim = stage.add({5, 5}, kEast, genomeWith({{kAttack, 1}}), 150);
    const CellId attacker = stage.add({5, 5}, kEast, genomeWith({{kAttack, 2}}));
    stage.world.setFood({5, 5}, 1000);
    stage.run();
    CHECK(stage[victim].energy == 50);
    CHECK(stage[attacker].energy == 100 + 50 + 100);
    stage.run();
    CHECK(stage.world.find(victim) == nullptr);
    CHECK(stage.deaths(kKilled) == 1);
    CHECK(stage[attacker].energy == 250 + 25 + 100);
}

TEST_CASE("equals do not attack each other", "[attack]") {
    Stage stage;
    for (int cell = 0; cell < 2; ++cell) stage.add({5, 5}, kEast, genomeWith({{kAttack, 3}}));
    stage.world.setFood({5, 5}, 1000);
    stage.run();
    for (const Cell& cell : stage.world.cells()) CHECK(cell.energy == 200);
}

TEST_CASE("a carnivore chases its prey and leaves the food", "[attack]") {
    Stage stage{"attack.hunting=true", "attack.carnivores=true"};
    const CellId prey = stage.add({8, 5}, kEast);
    const CellId hunter =
        stage.add({5, 5}, kEast, genomeWith({{kAttack, 1}, {kVision, 2}, {kSpeed, 3}}));
    stage.world.setFood({6, 5}, 100);
    stage.world.setFood({8, 5}, 100);
    stage.run();
    CHECK(stage[hunter].square == Square{8, 5});
    CHECK(stage[hunter].energy == 125);
    CHECK(stage[prey].energy == 50);
    CHECK(stage.world.state().food.total() == 200);
}

TEST_CASE("strategies decide who shares a meal", "[cooperation]") {
    // Each eats 100 a turn for three turns; a gift costs 20 and is worth 60. The first offers
    // first.
    const auto [first, second, memory, firstGain, secondGain] =
        GENERATE(table<Strategy, Strategy, std::string_view, int, int>({
            {kCooperate, kCooperate, "cooperation.memory=4", 420, 420},
            {kCooperate, kDefect, "cooperation.memory=4", 240, 480},
            {kDefect, kDefect, "cooperation.memory=4", 300, 300},
            {kTitForTat, kTitForTat, "cooperation.memory=4", 420, 420},
            {kTitForTat, kDefect, "cooperation.memory=4", 280, 360},
            {kTitForTat, kDefect, "cooperation.memory=0", 240, 480},
        }));
    Stage stage{"cooperation.enabled=true", "cooperation.gift=0.2", memory};
    const CellId a = stage.add({5, 5}, kEast, genomeWith({{kStrategy, first}}));
    const CellId b = stage.add({6, 5}, kEast, genomeWith({{kStrategy, second}}));
    const CellId loner = stage.add({20, 20}, kEast);
    for (const Cell& cell : stage.world.cells()) stage.world.setFood(cell.square, 1000);
    stage.run(3);
    CHECK(stage[a].energy == 100 + firstGain);
    CHECK(stage[b].energy == 100 + secondGain);
    CHECK(stage[loner].energy == 400);
}

TEST_CASE("tit for tat forgives a partner who shares again", "[cooperation]") {
    Stage stage{"cooperation.enabled=true"};
    const CellId partner = stage.add({6, 5}, kEast, genomeWith({{kStrategy, kCooperate}}));
    const CellId cell = stage.add({5, 5}, kEast, genomeWith({{kStrategy, kTitForTat}}));
    stage.world.setFood({5, 5}, 1000);
    stage.world.setFood({6, 5}, 1000);
    State state = stage.world.state();
    state.cells[1].grudges[state.cells[1].grudgeCount++] = static_cast<std::uint32_t>(partner);
    stage.world = World{state};
    stage.run();
    CHECK(stage[cell].grudgeCount == 0);
    CHECK(stage[partner].energy == stage[cell].energy);
}

}  // namespace vida::ecosystem
