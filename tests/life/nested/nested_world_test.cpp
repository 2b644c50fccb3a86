#include "life/nested/nested_world.hpp"

#include <array>

#include "life/engines/hashlife/hashlife.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/nested/nested_clock.hpp"
#include "life/true_cells.hpp"
#include "support/catch.hpp"
#include "support/skip.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

constexpr Coord kSide = view::Dive::kSide;

/// One for all tests, since a cold one takes a while.
NestedWorld& sharedWorld() {
    static NestedWorld world;
    return world;
}

std::unique_ptr<Engine> soupOn(const char* grid, const char* rule, std::uint64_t seed) {
    auto engine = test::must(reference::makeReferenceEngine(test::grid(grid), test::rule(rule)));
    test::must(engine->fill({0.45, seed}, engine->topology().area()));
    return engine;
}

Rect insideOf(const Rect& cells) {
    return {cells.x * kSide, cells.y * kSide, cells.width * kSide, cells.height * kSide};
}

/// Which metapixels have spaceships streaming through their middles.
Field litOf(const Field& inner) {
    Field lit{{inner.width() / kSide, inner.height() / kSide}};
    for (Coord y = 0; y < lit.height(); ++y)
        for (Coord x = 0; x < lit.width(); ++x)
            lit.set({x, y}, inner.cropped(insideOf({x, y, 1, 1}).grown(-900)).empty() ? 0 : 1);
    return lit;
}

/// By an engine that knows nothing of metapixels. Only the cells that the edges cannot have reached
/// are returned.
Field steppedPlainly(const Field& cells, int generations) {
    const auto engine = test::must(hashlife::makeHashLifeEngine({}, {}, 64 << 20));
    test::must(engine->write(cells, {}));
    test::must(engine->advance(generations));
    return engine->read(cells.area().grown(-generations));
}

}  // namespace

TEST_CASE("metapixels work out the next generation of the field, to the last inner cell") {
    if (!findMetapixelFile()) SKIP("Golly's patterns are not installed");
    const auto [grid, rule] = GENERATE(table<const char*, const char*>(
        {{"T5,5", "B3/S23"}, {"K5*,4", "B36/S125"}, {"T4,4", "B0124578/S04678"}}));
    CAPTURE(grid, rule);
    const auto engine = soupOn(grid, rule, 3);
    const Rect field = engine->topology().area();
    const std::array path{field.corner()};
    const Rect inner = insideOf(field.from(path[0]));
    NestedWorld& world = sharedWorld();

    Field start = test::must(world.read(*engine, path, std::array{0}, inner));
    for (int generation = 0; generation < 3; ++generation) {
        CAPTURE(generation);
        const Field before = readTrueCells(*engine, field);
        REQUIRE(litOf(start) == before);
        const Field end =
            test::must(world.read(*engine, path, std::array{kMetapixelPeriod}, inner));
        test::must(engine->advance(1));
        REQUIRE(readTrueCells(*engine, field) != before);
        REQUIRE(litOf(end) == readTrueCells(*engine, field));
        start = test::must(world.read(*engine, path, std::array{0}, inner));
        REQUIRE(!firstDifference(start, end));
    }
}

TEST_CASE("every level follows Life across the borders of metapixels and of outer generations") {
    if (!findMetapixelFile()) SKIP("Golly's patterns are not installed");
    const auto engine = soupOn("T5,5", "B3/S23", 2);
    NestedWorld& world = sharedWorld();
    // Round the corner at which four metapixels meet, where their signals cross.
    const Rect cells = Rect::centred({700, 700});
    constexpr int kLast = kMetapixelPeriod - 1;
    const std::vector path{Point{1, 1}, Point{222, 104}, Point{0, 2047}};

    const auto check = [&](const std::vector<int>& from, const std::vector<int>& to, int apart,
                           bool worldSteps) {
        CAPTURE(from, to);
        const std::span way{path.data(), from.size()};
        const Field before = test::must(world.read(*engine, way, from, cells));
        if (worldSteps) test::must(engine->advance(1));
        const Field after = test::must(world.read(*engine, way, to, cells.grown(-apart)));
        REQUIRE(after.population() > 100);
        CHECK(!firstDifference(steppedPlainly(before, apart), after));
    };
    check({0}, {1}, 1, false);
    check({12'345}, {12'422}, 77, false);
    check({kLast - 20}, {30}, 51, true);
    check({700, 4'000}, {700, 4'099}, 99, false);
    check({700, kLast}, {701, 6}, 7, false);
    check({9, kLast, kLast}, {10, 0, 0}, 1, false);
    check({kLast, kLast, kLast - 2}, {0, 0, 2}, 5, true);
}

TEST_CASE("a picture of Life in Life has the densities of its cells, a hundred levels down too") {
    if (!findMetapixelFile()) SKIP("Golly's patterns are not installed");
    const auto engine = soupOn("T5,5", "B3/S23", 2);
    const std::uint64_t revision = engine->revision();
    const double levels = GENERATE(0.05, 0.35, 0.8, 100.5);
    const auto dive = view::Dive::into({{}, 64, {90, 60}}, {}, levels);
    const std::vector generations(dive.path.size(), 5'003);
    NestedWorld& world = sharedWorld();
    const SharedNestedPicture picture = test::must(world.picture(*engine, dive, generations));
    CHECK(test::must(world.picture(*engine, dive, generations)) == picture);

    const Viewport& viewport = picture->viewport;
    const Field cells = test::must(world.read(*engine, dive.path, generations, viewport.cells()));
    const Coord side = Coord{1} << viewport.level;
    std::vector<std::uint16_t> expected;
    for (Coord y = 0; y < viewport.blocks.height; ++y)
        for (Coord x = 0; x < viewport.blocks.width; ++x)
            expected.push_back(static_cast<std::uint16_t>(
                cells.cropped({x * side, y * side, side, side}).population() *
                NestedPicture::kFullDensity / (side * side)));
    CHECK((picture->densities == expected));
    // A dive heads for a live cell.
    CHECK(cells.get(view::Dive::into({{}, 64}, {}, 2).path.back() - viewport.corner) == 1);
    CHECK(engine->revision() == revision);
}

TEST_CASE("a metapixel takes only rules of two states that count eight neighbours") {
    for (const char* rule : {"B3/S23", "B2/S", "B0/S8"})
        CHECK(checkMetapixelRule(test::rule(rule)));
    for (const char* rule : {"345/2/4", "B2-a/S12", "B2/S34H", "B1/S1V", "Bosco", "WireWorld"})
        CHECK(!checkMetapixelRule(test::rule(rule)));
}

TEST_CASE("time slows with the zoom, and the world steps once in a period of the level inside") {
    const view::Camera start{{}, NestedClock::kZoomOfChosenSpeed, {100, 100}};
    for (const double levels : {1.0, 2.0, 50.0})
        CHECK(std::abs(NestedClock::speedAt(view::Dive::into(start, {}, levels), 30) - 30) < 1e-6);
    const auto outside = view::Dive::into({{}, 64, {100, 100}}, {}, 1);
    const auto inside = view::Dive::into({{}, 64.0001, {100, 100}}, {}, 1);
    REQUIRE(inside.level() == outside.level() + 1);
    CHECK(std::abs(NestedClock::speedAt(inside, 30) / NestedClock::speedAt(outside, 30) /
                       kMetapixelPeriod -
                   1) < 1e-4);

    NestedClock clock;
    const auto dive = view::Dive::into(start, {}, 1);
    std::uint64_t due = 0;
    for (int second = 0; second < kMetapixelPeriod / 16 + 1; ++second)
        due += clock.pass(1.0001, dive, 16);
    CHECK(due == 1);
    REQUIRE(clock.generations().size() == 1);
    const int reached = clock.generations()[0];
    CHECK((reached >= 16 && reached <= 20));

    // Going in and out again, paused, takes no time.
    CHECK(clock.pass(1, view::Dive::into(start, {}, 4), 0) == 0);
    CHECK(clock.generations().size() == 4);
    CHECK(clock.pass(1, dive, 0) == 0);
    CHECK(clock.generations() == std::vector{reached});
}

}  // namespace vida::life
