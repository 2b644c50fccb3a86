#include <set>

#include "ecosystem/model/chance.hpp"
#include "world_fixture.hpp"

namespace vida::ecosystem {

TEST_CASE("a step goes into one of the three squares ahead", "[behaviour]") {
    const int facing = GENERATE(range(0, 8));
    WorldFixture fixture;
    for (int cell = 0; cell < 60; ++cell) fixture.add({20, 20}, facing);
    fixture.run();
    std::set<int> turns;
    for (const Cell& cell : fixture.world.cells()) {
        const Square way = cell.square - Square{20, 20};
        REQUIRE(way == kDirections[directionOf(way)]);
        REQUIRE(cell.facing == facing);
        turns.insert((directionOf(way) - facing + 8) % 8);
    }
    CHECK(turns == std::set{7, 0, 1});
}

TEST_CASE("speed is the number of steps in each of a turn's phases", "[behaviour]") {
    WorldFixture fixture{"world.phases=4"};
    const CellId slow = fixture.add({0, 20}, kEast);
    const CellId fast = fixture.add({0, 20}, kEast, genomeWith({{kSpeed, 2}}));
    fixture.run();
    CHECK(fixture[slow].square.x == 4);
    CHECK(fixture[fast].square.x == 12);
}

TEST_CASE("a cell that turns does not also move", "[behaviour]") {
    WorldFixture fixture{"cells.turn_chance=1"};
    const CellId cell = fixture.add({5, 5}, kEast);
    fixture.run();
    CHECK(fixture[cell].square == Square{5, 5});
    CHECK(fixture[cell].facing != kEast);
    CHECK(fixture[cell].actions == kTurned);
}

TEST_CASE("edges wrap or stop a cell", "[behaviour]") {
    WorldFixture wrapped;
    const CellId through = wrapped.add({40, 5}, kEast);
    wrapped.run();
    CHECK(wrapped[through].square.x == 0);

    WorldFixture walled{"world.edges=wall"};
    const CellId stopped = walled.add({40, 5}, kEast);
    walled.run();
    CHECK(walled[stopped].square == Square{40, 5});
    CHECK(walled[stopped].actions == kTurned);
}

TEST_CASE("vision finds food only ahead and within range", "[behaviour]") {
    const auto [offset, seen] = GENERATE(table<Square, bool>(
        {{{4, 0}, true}, {{3, -3}, true}, {{5, 0}, false}, {{1, 2}, false}, {{-1, 0}, false}}));
    WorldFixture fixture;
    const CellId cell = fixture.add({20, 20}, kEast, genomeWith({{kVision, 2}}));
    fixture.world.setFood(Square{20, 20} + offset, 100);
    fixture.run();
    CHECK((fixture[cell].motive == Motive::Food) == seen);
}

TEST_CASE("smell finds food all round, and the cell turns and then goes to it", "[behaviour]") {
    WorldFixture fixture;
    const CellId cell = fixture.add({20, 20}, kEast, genomeWith({{kSmell, 3}, {kSpeed, 7}}));
    fixture.world.setFood({17, 20}, 100);
    fixture.world.setFood({24, 20}, 100);  // Ahead, but out of range.
    fixture.run();
    CHECK(fixture[cell].facing == kWest);
    CHECK(fixture[cell].square == Square{20, 20});
    fixture.run();
    CHECK(fixture[cell].square == Square{17, 20});  // It stops on the food with steps to spare.
    CHECK(fixture[cell].energy == 200);
}

TEST_CASE("senses reach across a wrapped edge and not through a wall", "[behaviour]") {
    const bool wraps = GENERATE(true, false);
    WorldFixture fixture{wraps ? "world.edges=wrap" : "world.edges=wall"};
    const CellId cell = fixture.add({0, 0}, kWest, genomeWith({{kSmell, 3}}));
    fixture.world.setFood({39, 40}, 100);
    fixture.run();
    CHECK((fixture[cell].motive == Motive::Food) == wraps);
}

TEST_CASE("the search by rows finds what a search of every square finds", "[behaviour]") {
    const Grid grid =
        GENERATE(Grid{1, 1}, Grid{5, 3}, Grid{70, 9}, Grid{130, 80}, Grid{70, 40, false});
    Random random{7};
    SquareSet squares{grid};
    std::vector<bool> members(grid.area());
    for (int trial = 0; trial < 400; ++trial) {
        const Square changed = anySquare(grid, random);
        members[grid.index(changed)] = random.chance(0.2);
        squares.set(changed, members[grid.index(changed)]);

        const Square from = anySquare(grid, random);
        const int facing = random.between(0, 7);
        const int sight = random.between(0, kMaxSenseRange);
        const int smell = random.between(0, 8);
        const auto sensed = [&](Square way) {
            const auto square = grid.resolve(from + way);
            return square && members[grid.index(*square)] &&
                   (inCone(way, facing, sight) || inDisc(way, smell));
        };
        int least = -1;
        for (Square way{0, -kMaxSenseRange}; way.y <= kMaxSenseRange; ++way.y)
            for (way.x = -kMaxSenseRange; way.x <= kMaxSenseRange; ++way.x)
                if (sensed(way) && (least < 0 || dot(way, way) < least)) least = dot(way, way);

        const auto found =
            squares.nearest(from, facing, Footprint::cone(facing, sight), Footprint::disc(smell));
        CAPTURE(grid.width, trial);
        REQUIRE((found ? dot(*found, *found) : -1) == least);
        REQUIRE((!found || sensed(*found)));
    }
}

TEST_CASE("movement points combine a turn, a step and a meal in one phase", "[points]") {
    // Two eighths of a turn, a step and a meal cost 2 + 2 + 2, and speed 1 brings 4 + 2 points.
    const auto [speed, energy] = GENERATE(table<int, int>({{1, 200}, {0, 100}}));
    WorldFixture fixture{"points.enabled=true"};
    const CellId cell = fixture.add({20, 20}, kWest, genomeWith({{kSmell, 1}, {kSpeed, speed}}));
    fixture.world.setFood({21, 21}, 100);
    fixture.run();
    CHECK(fixture[cell].square == Square{21, 21});
    CHECK(fixture[cell].facing == kSouth);
    CHECK(fixture[cell].energy == energy);
}

TEST_CASE("an attack leaves fewer points for eating", "[points]") {
    const auto [points, food] = GENERATE(
        table<std::string_view, int>({{"points.attack=2", 400}, {"points.attack=3", 500}}));
    WorldFixture fixture{"points.enabled=true", points};
    fixture.world.setFood({5, 5}, 500);
    fixture.add({5, 5}, kEast, genomeWith({{kAttack, 1}}));
    const CellId victim = fixture.add({5, 5}, kEast);
    fixture.run();
    CHECK(fixture[victim].energy == 50);
    CHECK(fixture.food({5, 5}) == food);
}

TEST_CASE("the chemical spreads evenly, crosses tiles and edges, and fades away", "[signals]") {
    ThreadPool pool{1};
    Signals signals{Grid{70, 70}};
    signals.release({0, 32}, 16000);
    signals.diffuse(0.5, 0.25, pool);
    CHECK(signals.at({0, 32}) == 6000);
    for (const Square way : kDirections)
        CHECK(signals.at(Grid{70, 70}.wrapped(Square{0, 32} + way)) == 750);
    CHECK(signals.at({2, 32}) == 0);

    for (int turn = 0; turn < 40; ++turn) signals.diffuse(0.5, 0.25, pool);
    CHECK(std::count(signals.levels().begin(), signals.levels().end(), 0) == 70 * 70);
}

TEST_CASE("a blind cell follows the call of one that is eating", "[signals]") {
    WorldFixture fixture{"signals.enabled=true", "signals.follow=1", "division.threshold=1",
                         "cells.bite=10"};
    fixture.world.setFood({20, 20}, 5000);
    fixture.add({20, 20}, kEast);
    fixture.run(20);
    const CellId follower = fixture.add({24, 20}, kEast);
    fixture.run();
    CHECK(fixture[follower].motive == Motive::Signal);
    fixture.run(10);
    CHECK(fixture[follower].square == Square{20, 20});
    CHECK(fixture[follower].energy > 100);
}

TEST_CASE("a steady signal holds a colony together", "[signals]") {
    const auto nearHome = [](std::string_view enabled) {
        WorldFixture fixture{enabled, "signals.always=300", "cells.turn_chance=0.2",
                             "world.phases=4"};
        for (int cell = 0; cell < 30; ++cell) fixture.add({20, 20}, cell % 8);
        fixture.run(60);
        return std::count_if(fixture.world.cells().begin(), fixture.world.cells().end(),
                             [](const Cell& cell) {
                                 return inDisc(cell.square - Square{20, 20}, 8);
                             });
    };
    CHECK(nearHome("signals.enabled=true") >= 25);
    CHECK(nearHome("signals.enabled=false") <= 10);
}

}  // namespace vida::ecosystem
