#include "life/engines/hashlife/hashlife.hpp"

#include <thread>

#include "life/engines/hashlife/pace.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/plane.hpp"
#include "support/worlds.hpp"

namespace vida::test::hashlife {
namespace {

using life::QuadTree;

constexpr std::size_t kRoomy = std::size_t{64} << 20;

std::unique_ptr<life::Engine> plane(const life::Rule& rule = {}, std::size_t bytes = kRoomy) {
    return must(life::hashlife::makeHashLifeEngine({}, rule, bytes));
}

std::unique_ptr<life::Engine> planeWith(std::string_view rows, std::size_t bytes = kRoomy) {
    auto engine = plane({}, bytes);
    must(engine->write(picture(rows), {}));
    return engine;
}

std::unique_ptr<life::Engine> planeWithSoup(Coord side, std::size_t bytes = kRoomy) {
    auto engine = plane({}, bytes);
    must(engine->fill({}, Rect::centred({side, side})));
    return engine;
}

life::Cells cellsOf(const life::Engine& engine) {
    return must(life::toCells(engine.snapshot()));
}

/// A square of side 2^level, with one block in each 8 by 8 cells.
QuadTree blocksEverywhere(int level, Point centre) {
    QuadTree tree{.nodes = {{}}, .leaves = {{0x0303}}, .centre = centre};
    while (tree.nodes.back().level < level) {
        const auto id = static_cast<QuadTree::NodeId>(tree.nodes.size());
        tree.nodes.push_back({tree.nodes.back().level + 1, {id, id, id, id}});
    }
    return tree;
}

TEST_CASE("HashLife matches the reference under random rules, through edits and rule changes") {
    const auto kind =
        GENERATE(from_range(kRuleKinds.begin(), kRuleKinds.end() - 1), from_range(kManyStateKinds));
    const int seed = GENERATE_COPY(range(0, kind < kManyStateKinds.front() ? 6 : 2));
    CAPTURE(kind, seed);
    Random random{static_cast<std::uint64_t>(seed), static_cast<std::uint64_t>(kind)};
    const life::Rule first = randomRule(kind, random);
    const auto engine = plane(first, seed % 2 == 0 ? kRoomy : 128 << 10);
    const auto expected = must(life::reference::makeReferenceEngine(grid("P210,210"), first));
    const auto both = [&](auto act) {
        must(act(*engine));
        must(act(*expected));
        requireSameWorld(*engine, *expected);
    };
    for (const int most : {3, 40, 9, 20}) {
        const life::Field cells = randomCells({random.between(1, 30), random.between(1, 30)},
                                              engine->rule().states(), random);
        const Point corner{random.between(-30, 0), random.between(-30, 0)};
        both([&](life::Engine& e) { return e.write(cells, corner); });
        const Count steps = random.between(most / 2, most);
        both([&](life::Engine& e) { return e.advance(steps); });
        if (most != 9) continue;
        const life::Rule next = randomRule(
            seed < 4 ? kRuleKinds[random.below(7)] : kManyStateKinds[random.below(4)], random);
        both([&](life::Engine& e) { return e.setRule(next); });
    }
}

TEST_CASE("HashLife keeps the results of odd and even generations apart under B0") {
    const life::Rule flashing = rule("B0124/S0135");
    const auto engine = plane(flashing);
    const auto expected = must(life::reference::makeReferenceEngine(grid("P100,100"), flashing));
    for (const int steps : {1, 32})
        for (const int start : {0, 1}) {
            for (life::Engine* each : {engine.get(), expected.get()}) {
                must(each->load(life::Cells{picture(kAcorn), {}}));
                each->setGeneration(start);
                must(each->advance(steps));
            }
            requireSameWorld(*engine, *expected);
        }
}

TEST_CASE("HashLife gives the known answers") {
    const auto [rows, generations, population] =
        GENERATE(table<std::string_view, std::uint64_t, std::uint64_t>(
            {{kRPentomino, 821, 319},
             {kRPentomino, 1103, 116},
             {kAcorn, 4408, 1057},
             {kAcorn, 100'000, 633},
             {"......o/oo/.o...ooo", 130, 0},
             {kGosperGun, 1'000'000'000, 166'666'713},
             {kGosperGun, std::uint64_t{1} << 40, 183'251'938'004}}));
    const std::size_t bytes = GENERATE(as<std::size_t>{}, 64 << 20, 256 << 10);
    const auto engine = planeWith(rows, bytes);
    must(engine->advance(generations));
    CHECK(engine->generation() == generations);
    CHECK(engine->population() == population);
}

TEST_CASE("HashLife leaps past 64 bits") {
    const auto gun = planeWith(kGosperGun);
    const Count periods = Count{1} << 200;
    must(gun->advance(periods * 30));
    CHECK(gun->population() == periods * 5 + 36);
    CHECK_THAT(errorOf(gun->bounds()), contains("2^61"));
    CHECK(gun->read({0, 0, 36, 9}) == picture(kGosperGun));

    must(gun->write(life::Field{{2, 2}}, {0, 4}));  // Takes away the left block.
    CHECK(gun->population() == periods * 5 + 32);
    const auto copy = plane();
    must(copy->load(gun->snapshot()));
    CHECK(copy->population() == gun->population());

    const auto glider = planeWith(kGlider);
    must(glider->advance(Count{1} << 62));
    const Rect far{Coord{1} << 60, Coord{1} << 60, 3, 3};
    CHECK(must(glider->bounds()) == far);
    CHECK(glider->read(far) == picture(kGlider));
}

TEST_CASE("HashLife holds cells at the ends of the coordinates") {
    const auto engine = plane();
    must(engine->write(picture("o"), {-kCoordLimit, -kCoordLimit}));
    must(engine->write(picture("o"), {kCoordLimit - 1, kCoordLimit - 1}));
    CHECK(must(engine->bounds()) == engine->topology().area());
}

TEST_CASE("HashLife takes and gives trees without expanding them") {
    const Point centre = GENERATE(Point{0, 1}, Point{}, Point{-1234567, Coord{1} << 40 | 5});
    const QuadTree tree = blocksEverywhere(50, centre);
    const auto engine = plane();
    must(engine->load(tree));
    must(engine->advance(1000));
    CHECK(engine->population() == Count{1} << 96);
    CHECK(must(engine->bounds()) == must(tree.bounds()));
    const auto saved = std::get<QuadTree>(engine->snapshot());
    CHECK(saved.centre == Point{0, 1});
    CHECK(saved.population() == tree.population());
    CHECK(must(saved.bounds()) == must(tree.bounds()));
    if (centre == saved.centre) CHECK(saved.nodes.size() == tree.nodes.size());
}

TEST_CASE("HashLife loads cells and trees at any offset, without the states that the rule lacks") {
    Random random{GENERATE(1U, 2U, 3U, 4U, 5U, 6U)};
    const auto somewhere = [&] { return Point{random.between(-99, 99), random.between(-99, 99)}; };
    life::Field field = randomCells({random.between(1, 150), random.between(1, 150)}, 9, random);
    const Point corner = somewhere();
    const life::Cells cells{field, corner};
    const auto engine = plane(life::Rule{}.withStates(random.between(2, 9)));
    field.limitStates(engine->rule().states());
    for (const life::Content& content :
         {life::Content{cells}, life::Content{QuadTree::fromCells(cells, somewhere())}}) {
        must(engine->load(content));
        CHECK(cellsOf(*engine) == life::Cells{field, corner});
    }
    const QuadTree tiny = blocksEverywhere(random.between(3, 5), somewhere());
    must(engine->load(tiny));
    CHECK(cellsOf(*engine) == must(tiny.expand(kRoomy)));
}

TEST_CASE("HashLife shades from the tree at every level") {
    Random random{7};
    const auto engine = plane(life::Rule{}.withStates(5));
    must(engine->write(randomCells({300, 400}, 5, random), {-170, -130}));
    for (int level = 0; level <= 9; ++level) {
        const Coord blocks = std::max(3, 300 >> level);
        const Coord start = -(blocks / 3) * (Coord{1} << level);
        requireShadesMatchCells(*engine, {{start, start}, {blocks, blocks + 1}, level});
    }

    // The square reaches one row into the blocks below it, but that row is empty.
    must(engine->load(blocksEverywhere(61, {0, 1})));
    for (const int level : {20, 31, 32, 45, 60}) {
        std::vector<life::Shade> shades(4);
        const Coord edge = (Coord{1} << 60) - (Coord{1} << level);
        engine->shade({{edge, edge}, {2, 2}, level}, shades);
        CHECK(shades == std::vector<life::Shade>{16, 0, 0, 0});
    }
    must(engine->load(life::Cells{picture("o"), {-1, 0}}));
    std::vector<life::Shade> shades(4);
    engine->shade({{-(Coord{1} << 60), -(Coord{1} << 60)}, {2, 2}, 60}, shades);
    CHECK(shades == std::vector<life::Shade>{0, 0, 1, 0});
}

TEST_CASE("HashLife finishes a leap in slices that are already due, and can be read between") {
    const std::size_t bytes = GENERATE(as<std::size_t>{}, 64 << 20, 200 << 10);
    const auto whole = planeWithSoup(128);
    const auto sliced = planeWithSoup(128, bytes);
    int slices = 0;
    for (const Count goal = 1500; sliced->generation() < goal; ++slices) {
        must(sliced->advance(goal - sliced->generation(), Stop::after(0)));
        must(whole->advance(sliced->generation() - whole->generation()));
        if (sliced->population() != whole->population()) FAIL("in slice " << slices);
    }
    CHECK(slices > 50);
    CHECK(cellsOf(*sliced) == cellsOf(*whole));
}

TEST_CASE("HashLife drops an unfinished leap when the cells are edited") {
    const auto engine = planeWithSoup(256);
    must(engine->advance(8, Stop::after(0)));
    REQUIRE(engine->generation() == 0);
    must(engine->write(picture(kGlider).cropped({-200, -200, 400, 400}), {-200, -200}));
    must(engine->advance(8));
    CHECK(cellsOf(*engine) == life::Cells{picture(kGlider), {2, 2}});
}

TEST_CASE("HashLife can be cancelled from another thread, at a whole generation") {
    const life::Rule seeds = rule("B2/S");  // Chaos without end.
    const auto engine = plane(seeds);
    const auto expected = plane(seeds);
    for (life::Engine* each : {engine.get(), expected.get()}) must(each->fill({}, {0, 0, 20, 20}));
    std::atomic<bool> cancel = false;
    std::thread canceller{[&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
        cancel = true;
    }};
    const Status status = engine->advance(Count{1} << 62, {.cancel = &cancel});
    canceller.join();
    must(status);
    must(expected->advance(engine->generation()));
    CHECK(cellsOf(*engine) == cellsOf(*expected));
}

TEST_CASE("HashLife stops with the pattern intact when memory runs out") {
    const life::Rule seeds = rule("B2/S");
    const auto engine = plane(seeds, 64 << 10);
    const auto expected = plane(seeds);
    for (life::Engine* each : {engine.get(), expected.get()}) must(each->fill({}, {0, 0, 20, 20}));
    CHECK_THAT(errorOf(engine->advance(Count{1} << 30)), contains("--memory"));
    CHECK(engine->generation() > 50);
    must(expected->advance(engine->generation()));
    CHECK(cellsOf(*engine) == cellsOf(*expected));

    const life::Field large = life::Soup{}.field(Size{1000, 1000});
    CHECK_THAT(errorOf(engine->write(large, {})), contains("--memory"));
    CHECK_THAT(errorOf(engine->load(life::Cells{large, {}})), contains("--memory"));
    CHECK(cellsOf(*engine) == cellsOf(*expected));

    engine->clear();
    must(engine->write(picture("oo"), {}));
    must(engine->advance(1));
    CHECK(engine->population() == 4);
    CHECK_THAT(errorOf(plane({}, 0)->write(picture("o"), {})), contains("--memory"));
}

TEST_CASE("HashLife refuses bounded grids and longer ranges") {
    for (const auto* suffix : {"T30,20", "T0,20"})
        CHECK_THAT(errorOf(life::hashlife::makeHashLifeEngine(grid(suffix), {}, kRoomy)),
                   contains("infinite plane"));
    const life::Rule bosco = rule("R5,C0,M1,S34..58,B34..45,NM");
    CHECK_THAT(errorOf(life::hashlife::makeHashLifeEngine({}, bosco, kRoomy)), contains("range 1"));
    const auto engine = planeWith(kGlider);
    CHECK_THAT(errorOf(engine->setRule(bosco)), contains("range 1"));
    CHECK(engine->rule() == life::Rule{});
    CHECK(engine->population() == 5);
}

TEST_CASE("HashLife's leaps grow while that is cheap or pays, and no further") {
    constexpr double kCheap = 0.05;
    const auto longestOf40 = [&](auto secondsFor) {
        life::hashlife::Pace pace;
        Count generation;
        int longest = 0;
        for (int leap = 0; leap < 40; ++leap) {
            const int exponent = pace.choose(generation, Count{1} << 62);
            pace.finished(exponent, secondsFor(exponent), 0, kCheap);
            generation += Count{1} << exponent;
            longest = std::max(longest, exponent);
        }
        return longest;
    };
    CHECK(longestOf40([](int) { return 0.001; }) > 35);
    CHECK(longestOf40([](int) { return 1.0; }) > 30);
    CHECK(longestOf40([](int exponent) { return 0.001 * (1 << exponent); }) == 8);
}

}  // namespace
}  // namespace vida::test::hashlife
