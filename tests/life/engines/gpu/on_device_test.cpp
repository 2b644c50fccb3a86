// What a GPU engine keeps on the device: colour history, and a world that grows.
#include "gl/canvas.hpp"
#include "gl/traffic.hpp"
#include "life/engines/engines.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"

namespace vida::life::on_device {
namespace {

using test::must;

/// A GPU engine and `simd`, given the same commands.
struct Twins {
    test::Graphics graphics;
    EnginePointer gpu;
    EnginePointer cpu;

    Twins(std::string_view name, std::string_view grid, std::string_view rule) {
        const EngineResources resources{
            .device = [this] { return Result<gl::Device*>{&graphics.device()}; }, .threads = 1};
        gpu = must(makeEngine(name, test::grid(grid), test::rule(rule), resources)).engine;
        cpu = must(makeEngine("simd", test::grid(grid), test::rule(rule), resources)).engine;
    }

    template <class Change>
    void both(Change change) const {
        for (Engine* engine : {gpu.get(), cpu.get()}) must(change(*engine));
    }
    void scatter(Size size, Point corner, Random& random) const {
        const Field cells = test::randomCells(size, gpu->rule().states(), random);
        both([&](Engine& engine) { return engine.write(cells, corner); });
    }
    void advance(std::uint64_t generations) const {
        both([&](Engine& engine) { return engine.advance(generations); });
    }
    void keep(const HistoryRequest& request) const {
        both([&](Engine& engine) { return engine.keepHistory(request); });
    }
    void requireSameHistory(const Viewport& viewport) const {
        CAPTURE(viewport.level, gpu->generation().toString());
        std::vector<std::uint32_t> blocks(viewport.blocks.width * viewport.blocks.height);
        auto expected = blocks;
        REQUIRE(must(gpu->history())->onDevice());
        must(gpu->history())->describe(viewport, blocks);
        must(cpu->history())->describe(viewport, expected);
        REQUIRE(std::ranges::count(expected, 0U) < std::ssize(expected));
        const auto [wrong, right] = std::ranges::mismatch(blocks, expected);
        if (wrong == blocks.end()) return;
        CAPTURE(wrong - blocks.begin());
        REQUIRE(*wrong == *right);
    }
    void requireSameShades(const Viewport& viewport) const {
        CAPTURE(viewport.level);
        std::vector<Shade> shades(viewport.blocks.width * viewport.blocks.height);
        auto expected = shades;
        cpu->shade(viewport, expected);
        if (gpu->shadesOnDevice(viewport)) {
            const gl::Texture texture = must(gl::Texture::create(gl::kR8, viewport.blocks));
            must(gpu->shadeInto(viewport, texture));
            gl::Canvas canvas;
            canvas.attach(texture);
            canvas.read(Rect::at({}, viewport.blocks), shades.data());
            REQUIRE((shades == expected));
        }
        if (viewport.level < 5) return;  // That would bring the cells back.
        gpu->shade(viewport, shades);
        REQUIRE((shades == expected));
    }
};

Viewport square(Point corner, Coord side, int level) {
    return {corner, {side >> level, side >> level}, level};
}

}  // namespace

TEST_CASE("a history in textures is the one in memory, close up and from afar") {
    const auto kind =
        GENERATE(HistoryKind::Age, HistoryKind::Trails, HistoryKind::Heat, HistoryKind::Period);
    const auto [name, grid, rule] = GENERATE(table<const char*, const char*, const char*>(
        {{"compute", "T256,256", "B3/S23"}, {"fragment", "T0,0", "345/2/4"}}));
    CAPTURE(kind, name);
    const Twins twins{name, grid, rule};
    Random random{1};
    twins.scatter({150, 90}, {-100, -70}, random);
    constexpr Point kCorner{-128, -128};
    twins.keep({kind, square(kCorner, 256, 0)});
    for (const std::uint64_t generations : {0, 1, 3, 19, 1, 200}) {
        twins.advance(generations);
        // At the end of a span, since a cell drawn within one may or may not gain it.
        if (twins.gpu->generation() == kAgeSpan) twins.scatter({30, 30}, {5, 7}, random);
        for (const int level : {0, 1, 3, 6}) twins.requireSameHistory(square(kCorner, 256, level));
    }
    twins.requireSameHistory({{-91, -60}, {101, 47}, 0});

    // What is known is kept through a move of the region and a change of colouring.
    const Viewport moved{{-77, -101}, {170, 140}, 0};
    twins.keep({kind, moved});
    twins.requireSameHistory(moved);
    twins.keep({kind == HistoryKind::Heat ? HistoryKind::Trails : HistoryKind::Heat, moved});
    twins.advance(2);
    twins.requireSameHistory(moved);
    twins.requireSameHistory(square({-64, -64}, 64, 2));
}

TEST_CASE("a history in textures counts ages to their limit, and keeps whole blocks") {
    const Twins twins{"compute", "T64,64", "B3/S23"};
    twins.both(
        [](Engine& engine) { return engine.write(test::picture("oo....ooo/oo......."), {}); });
    const Viewport all = square({-32, -32}, 64, GENERATE(0, 1));
    twins.keep({HistoryKind::Age, all});
    for (const std::uint64_t generations : {23, 1, 4000}) {
        twins.advance(generations);
        twins.requireSameHistory(all);
    }
}

TEST_CASE("a world grows on the device, with the cells, counts and pictures of simd") {
    const auto [name, grid, rule, steps] =
        GENERATE(table<const char*, const char*, const char*, int>(
            {{"compute", "T0,0", "B3/S23", 140},
             {"fragment", "T0,0", "B2/S", 45},
             {"compute", "T0,77", "345/2/4", 90},
             {"fragment", "P45,0", "B017/S1", 61},
             {"compute", "T0,0", "R5,C0,M1,S1..60,B1..60,NM", 9}}));
    CAPTURE(name, grid, rule);
    const Twins twins{name, grid, rule};
    Random random{2};
    // A slanting chain, whose patches overlap, and two far from it.
    for (Coord i = -6; i <= 6; ++i) twins.scatter({12, 12}, {i * 70, i * 70 - 5}, random);
    for (const Point far : {Point{100'003, -7}, {-7, -50'001}})
        twins.scatter({20, 20}, far, random);
    for (int round = 0; round < 3; ++round) {
        twins.advance(steps);
        REQUIRE(twins.gpu->population() == twins.cpu->population());
        REQUIRE(must(twins.gpu->bounds()) == must(twins.cpu->bounds()));
        REQUIRE(twins.gpu->shadesOnDevice(square({-256, -256}, 512, 0)));
        for (const int level : {0, 2, 5, 7})
            twins.requireSameShades(square({-256, -256}, 512, level));
        twins.requireSameShades(square({-(1 << 17), -(1 << 17)}, 1 << 18, 12));
        const Rect part{-333, -201, 700, 450};
        REQUIRE_FALSE(firstDifference(twins.gpu->read(part), twins.cpu->read(part)));
    }
    REQUIRE((must(toCells(twins.gpu->snapshot())) == must(toCells(twins.cpu->snapshot()))));
}

TEST_CASE("a world on the device that dies out stays empty") {
    const Twins twins{"compute", "T0,0", "B3/S23"};
    must(twins.gpu->write(test::picture("oo"), {}));
    must(twins.gpu->advance(1000));
    CHECK(twins.gpu->generation() == 1000);
    CHECK(twins.gpu->population() == 0);
    CHECK(must(twins.gpu->bounds()).empty());
}

TEST_CASE("running, colouring and counting a world bring back a small part of its bytes") {
    const Twins twins{"compute", GENERATE("T1024,1024", "T0,0"), "B3/S23"};
    Engine& engine = *twins.gpu;
    const Viewport all = square({-512, -512}, 1024, 0);
    must(engine.fill({}, all.cells()));
    must(engine.keepHistory({HistoryKind::Age, all}));
    const gl::Texture picture = must(gl::Texture::create(gl::kR32ui, {256, 256}));

    constexpr int kFrames = 10;
    const gl::Traffic before = gl::trafficOfThisThread();
    for (int frame = 0; frame < kFrames; ++frame) {
        must(engine.advance(16));
        must(must(engine.history())->describeInto(square(all.corner, 1024, 2), picture));
        CHECK(engine.latestPopulation().population > 0);
    }
    constexpr std::uint64_t kFieldBytes = 1024 * 1024 / 8;
    CHECK((gl::trafficOfThisThread() - before).bytesRead / kFrames < kFieldBytes / 32);
}

TEST_CASE("a population that comes late is that of the generation that it names") {
    const Twins twins{"compute", "T200,200", "B3/S23"};
    Random random{3};
    twins.scatter({200, 200}, {-100, -100}, random);
    std::vector<Count> populations;
    for (std::uint64_t generation = 0; generation < 6; ++generation) {
        populations.push_back(twins.cpu->population());
        const PopulationReading reading = twins.gpu->latestPopulation();
        CHECK(reading.generation + 1 >= generation);
        CHECK(reading.population == populations.at(reading.generation.atMost(generation)));
        twins.advance(1);
    }
    twins.gpu->clear();
    CHECK(twins.gpu->latestPopulation().population == 0);
}

}  // namespace vida::life::on_device
