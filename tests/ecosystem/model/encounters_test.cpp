#include "world_fixture.hpp"

namespace vida::ecosystem {

TEST_CASE("food appears at its rate, up to a square's limit", "[food]") {
    WorldFixture fixture{"world.width=50", "world.height=20", "food.rate=7", "food.portion=10"};
    fixture.run(3);
    CHECK(fixture.world.state().food.total() == 3 * 7 * 10);

    WorldFixture full{"world.width=1", "world.height=1", "food.rate=1000", "food.portion=10",
                      "food.limit=25"};
    full.run(5);
    CHECK(full.food({0, 0}) == 25);
}

TEST_CASE("oases and seasons decide where and when food appears", "[food]") {
    WorldFixture fixture{"food.rate=100", "food.oases=1", "food.oasis_radius=2",
                         "food.oasis_share=1"};
    fixture.run(5);
    const Square centre = oasisCentre(fixture.world.parameters(), 0);
    std::int64_t inOasis = 0;
    for (int y = -2; y <= 2; ++y)
        for (int x = -2; x <= 2; ++x)
            inOasis += fixture.food(fixture.world.state().grid().wrapped(centre + Square{x, y}));
    CHECK(inOasis > 0);
    CHECK(inOasis == fixture.world.state().food.total());

    const Parameters seasons =
        with({"food.rate=8", "food.season_turns=100", "food.season_depth=0.5"});
    CHECK(foodRateAt(seasons, 0) == 8);
    CHECK(foodRateAt(seasons, 50) == 4);
    CHECK(foodRateAt(seasons, 175) == 6);
}

TEST_CASE("a cell stays on food and takes a bite each phase", "[eating]") {
    WorldFixture fixture{"world.phases=4"};
    const CellId cell = fixture.add({5, 5}, kEast);
    fixture.world.setFood({5, 5}, 450);
    fixture.run();
    CHECK(fixture[cell].square == Square{5, 5});
    CHECK(fixture[cell].energy == 500);
    CHECK(fixture[cell].actions == (kStayed | kAte));
    CHECK(fixture.food({5, 5}) == 50);
}

TEST_CASE("only the square where a phase ends is eaten", "[eating]") {
    WorldFixture fixture;
    const CellId cell = fixture.add({5, 5}, kEast, genomeWith({{kSpeed, 1}}));
    for (int y = 4; y <= 6; ++y) fixture.world.setFood({6, y}, 100);
    fixture.run();
    CHECK(fixture[cell].square.x == 7);
    CHECK(fixture.world.state().food.total() == 300);
}

TEST_CASE("cells on one square split the food equally", "[eating]") {
    WorldFixture fixture;
    for (int cell = 0; cell < 3; ++cell) fixture.add({5, 5}, kEast);
    fixture.world.setFood({5, 5}, 101);
    fixture.run();
    for (const Cell& cell : fixture.world.cells()) CHECK(cell.energy == 133);
    CHECK(fixture.food({5, 5}) == 0);
    CHECK(fixture.world.state().totals.spent == 2);
}

TEST_CASE("the reserve gene limits what a cell stores", "[eating]") {
    WorldFixture fixture{"division.threshold=1"};
    const CellId small = fixture.add({5, 5}, kEast, genomeWith({}), 970);
    const CellId large = fixture.add({5, 5}, kEast, genomeWith({{kReserve, 1}}), 970);
    fixture.world.setFood({5, 5}, 200);
    fixture.run();
    CHECK(fixture[small].energy == 1000);
    CHECK(fixture[large].energy == 1070);
    CHECK(fixture.food({5, 5}) == 70);
}

TEST_CASE("an attack takes life from a weaker cell and keeps it from eating", "[attack]") {
    WorldFixture fixture;
    const CellId victim = fixture.add({5, 5}, kEast, genomeWith({{kAttack, 1}}), 150);
    const CellId attacker = fixture.add({5, 5}, kEast, genomeWith({{kAttack, 2}}));
    fixture.world.setFood({5, 5}, 1000);
    fixture.run();
    CHECK(fixture[victim].energy == 50);
    CHECK(fixture[attacker].energy == 100 + 50 + 100);
    fixture.run();
    CHECK(fixture.world.find(victim) == nullptr);
    CHECK(fixture.deaths(kKilled) == 1);
    CHECK(fixture[attacker].energy == 250 + 25 + 100);
}

TEST_CASE("equals do not attack each other", "[attack]") {
    WorldFixture fixture;
    for (int cell = 0; cell < 2; ++cell) fixture.add({5, 5}, kEast, genomeWith({{kAttack, 3}}));
    fixture.world.setFood({5, 5}, 1000);
    fixture.run();
    for (const Cell& cell : fixture.world.cells()) CHECK(cell.energy == 200);
}

TEST_CASE("a carnivore chases its prey and leaves the food", "[attack]") {
    WorldFixture fixture{"attack.hunting=true", "attack.carnivores=true"};
    const CellId prey = fixture.add({8, 5}, kEast);
    const CellId hunter =
        fixture.add({5, 5}, kEast, genomeWith({{kAttack, 1}, {kVision, 2}, {kSpeed, 3}}));
    fixture.world.setFood({6, 5}, 100);
    fixture.world.setFood({8, 5}, 100);
    fixture.run();
    CHECK(fixture[hunter].square == Square{8, 5});
    CHECK(fixture[hunter].energy == 125);
    CHECK(fixture[prey].energy == 50);
    CHECK(fixture.world.state().food.total() == 200);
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
    WorldFixture fixture{"cooperation.enabled=true", "cooperation.gift=0.2", memory};
    const CellId a = fixture.add({5, 5}, kEast, genomeWith({{kStrategy, first}}));
    const CellId b = fixture.add({6, 5}, kEast, genomeWith({{kStrategy, second}}));
    const CellId loner = fixture.add({20, 20}, kEast);
    for (const Cell& cell : fixture.world.cells()) fixture.world.setFood(cell.square, 1000);
    fixture.run(3);
    CHECK(fixture[a].energy == 100 + firstGain);
    CHECK(fixture[b].energy == 100 + secondGain);
    CHECK(fixture[loner].energy == 400);
}

TEST_CASE("tit for tat forgives a partner who shares again", "[cooperation]") {
    WorldFixture fixture{"cooperation.enabled=true"};
    const CellId partner = fixture.add({6, 5}, kEast, genomeWith({{kStrategy, kCooperate}}));
    const CellId cell = fixture.add({5, 5}, kEast, genomeWith({{kStrategy, kTitForTat}}));
    fixture.world.setFood({5, 5}, 1000);
    fixture.world.setFood({6, 5}, 1000);
    State state = fixture.world.state();
    state.cells[1].grudges[state.cells[1].grudgeCount++] = static_cast<std::uint32_t>(partner);
    fixture.world = World{state};
    fixture.run();
    CHECK(fixture[cell].grudgeCount == 0);
    CHECK(fixture[partner].energy == fixture[cell].energy);
}

}  // namespace vida::ecosystem
