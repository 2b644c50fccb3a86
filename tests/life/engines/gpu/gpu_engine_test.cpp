#include "life/engines/gpu/gpu_engine.hpp"

#include <thread>

#include "gl/canvas.hpp"
#include "life/engines/gpu/sleep_map.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/simd.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"

namespace vida::life::gpu {
namespace {

using test::must;
using test::RuleKind;

constexpr std::array kBoundedEdges{Edges::Wrap, Edges::Wall, Edges::Klein, Edges::Cross,
                                   Edges::Sphere};

/// A GPU engine and the reference, given the same cells and the same commands.
struct Pair {
    std::unique_ptr<GpuEngine> gpu;
    std::unique_ptr<Engine> reference;

    Pair(gl::Device& device, Kind kind, const Topology& topology, const Rule& rule,
         const Options& options = {})
        : gpu{must(makeGpuEngine(device, kind, topology, rule, options))},
          reference{must(reference::makeReferenceEngine(topology, rule))} {}

    void write(const Field& cells, Point corner) const {
        must(gpu->write(cells, corner));
        must(reference->write(cells, corner));
    }
    void randomise(Random& random) const {
        const Rect area = gpu->topology().area();
        write(test::randomCells(area.size(), gpu->rule().states(), random), area.corner());
    }
    void setRule(const Rule& rule) const {
        must(gpu->setRule(rule));
        must(reference->setRule(rule));
    }
    void advance(std::uint64_t generations) const {
        must(gpu->advance(generations));
        must(reference->advance(generations));
        test::requireSameWorld(*gpu, *reference);
    }
    /// One generation at a time runs on the general kernel, or the shallowest.
    void advanceShallowThenDeep(std::uint64_t generations) const {
        advance(1);
        must(gpu->prepare());
        advance(generations);
    }
};

}  // namespace

TEST_CASE("B/S rules match the reference at awkward sizes") {
    const test::Graphics graphics;
    const Kind kind = GENERATE(Kind::Compute, Kind::Fragment);
    const Edges edges = GENERATE(Edges::Wrap, Edges::Wall);
    Random random{11, static_cast<std::uint64_t>(edges)};
    for (const Rule& rule : {Rule{}, test::randomRule(RuleKind::LifeLike, random),
                             test::randomRule(RuleKind::BornFromNothing, random)}) {
        for (const Size size : {Size{1, 1},
                                {2, 2},
                                {1, 33},
                                {31, 31},
                                {33, 2},
                                {127, 129},
                                {128, 16},
                                {129, 127},
                                {256, 300},
                                {1000, 7},
                                {7, 16384},
                                {16384, 3}}) {
            const Pair pair{graphics.device(), kind, must(Topology::make(edges, size)), rule};
            pair.randomise(random);
            pair.advanceShallowThenDeep(random.between(16, 45));
        }
    }
}

TEST_CASE("every family matches the reference on every kind of edge") {
    const test::Graphics graphics;
    const Kind kind = GENERATE(Kind::Compute, Kind::Fragment);
    const RuleKind family = GENERATE(from_range(test::kRuleKinds));
    Random random{static_cast<std::uint64_t>(family), static_cast<std::uint64_t>(kind)};
    for (int rules = 0; rules < (family == RuleKind::LargerThanLife ? 5
                                 : family == RuleKind::Generations  ? 3
                                                                    : 1);
         ++rules) {
        const Rule rule = test::randomRule(family, random);
        for (const Edges edges : kBoundedEdges) {
            for (const Size size : {Size{random.between(1, 15), random.between(1, 15)},
                                    {128, 20},
                                    {random.between(90, 150), random.between(20, 70)}}) {
                const Pair pair{graphics.device(), kind, test::randomTopology(edges, size, random),
                                rule};
                pair.randomise(random);
                pair.advanceShallowThenDeep(rule.range() > 1 ? 2 : random.between(16, 23));
            }
        }
    }
}

TEST_CASE("the general kernel runs random B/S rules with nothing compiled for them") {
    const test::Graphics graphics;
    const Pair pair{
        graphics.device(), GENERATE(Kind::Compute, Kind::Fragment), test::grid("T131,40"), {}};
    Random random{3};
    for (int i = 0; i < 200; ++i) {
        pair.setRule(
            test::randomRule(i % 4 == 0 ? RuleKind::BornFromNothing : RuleKind::LifeLike, random));
        pair.randomise(random);
        pair.advance(1);
        pair.advance(1);
    }
}

TEST_CASE("every shape matches the reference") {
    const test::Graphics graphics;
    const Kind kind = GENERATE(Kind::Compute, Kind::Fragment);
    Random random{4};
    for (const auto& [software, size] : {std::pair{true, SizeClass::Small},
                                         {false, SizeClass::Small},
                                         {false, SizeClass::Large}}) {
        for (const Shape& shape : candidateShapes(kind, {.software = software}, size)) {
            CAPTURE(describe(shape));
            for (const char* grid : {"T256,600", "K161*,70", "P97,130"}) {
                const Pair pair{graphics.device(), kind, test::grid(grid), {}, {.shape = shape}};
                pair.randomise(random);
                pair.advanceShallowThenDeep(37);
            }
        }
    }
}

TEST_CASE("the tile kernel matches the reference in every family of range 1, on every edge") {
    const test::Graphics graphics;
    const RuleKind family =
        GENERATE(filter([](RuleKind kind) { return kind != RuleKind::LargerThanLife; },
                        from_range(test::kRuleKinds)));
    Random random{12, static_cast<std::uint64_t>(family)};
    const Rule rule = test::randomRule(family, random);
    for (const Edges edges : kBoundedEdges) {
        for (const Size size : {Size{random.between(1, 15), random.between(1, 15)},
                                {256, 40},
                                {random.between(260, 400), random.between(100, 200)}}) {
            // A group this small makes many tiles, and leaves invocations over.
            const Pair pair{graphics.device(),
                            Kind::Compute,
                            test::randomTopology(edges, size, random),
                            rule,
                            {Shape{4, 2, 8, 67}, 256}};
            pair.randomise(random);
            pair.advanceShallowThenDeep(random.between(16, 23));
            pair.advance(1);
        }
    }
}

TEST_CASE("a field taller than a texture is folded") {
    const test::Graphics graphics;
    const Kind kind = GENERATE(Kind::Compute, Kind::Fragment);
    Random random{5};
    for (const char* rule : {"B3/S23", "345/2/4", "R2,C0,M1,S6..11,B7..9,NM"}) {
        for (const char* grid : {"T256,1024", "C130,700", "P100,513"}) {
            const Pair pair{graphics.device(),
                            kind,
                            test::grid(grid),
                            test::rule(rule),
                            {.maxTextureSize = 256}};
            pair.randomise(random);
            pair.advanceShallowThenDeep(pair.gpu->rule().range() > 1 ? 1 : 21);
        }
    }
}

TEST_CASE("a wide range crosses chunks and blocks") {
    const test::Graphics graphics;
    Random random{6};
    const auto [rule, grid] = GENERATE(
        table<const char*, const char*>({{"R50,C0,M1,S5000..5100,B5090..5200,NM", "T90,70"},
                                         {"R50,C0,M0,S2500..2550,B2540..2600,NN", "P130,110"},
                                         {"R500,C0,M1,S1..390000,B385000..786000,NC", "T9,7"},
                                         {"R2,C2,S0-11,B0-9", "P40,30"},
                                         {"R5,C0,M1,S34..58,B34..45,NM", "T2100,20"},
                                         {"R5,C0,M1,S34..58,B34..45,NM", "T20,2100"},
                                         {"R31,C0,M0,S1900..2000,B1950..2050,NM", "K150*,80"},
                                         {"R32,C3,M1,S1300..1420,B1380..1500,NM", "C150,80"},
                                         {"R63,C0,M1,S1..6300,B6200..9000,NC", "T40,33"},
                                         {"R500,C0,M1,S1..500000,B495000..786000,NM", "T9,7"},
                                         {"R2,C0,M1,S6..11,B7..9,NM", "T7300,9"},
                                         {"R2,C0,M1,S3..7,B4..5,NN", "P9,7300"}}));
    const Pair pair{graphics.device(), GENERATE(Kind::Compute, Kind::Fragment), test::grid(grid),
                    test::rule(rule)};
    pair.randomise(random);
    pair.advance(1);
    pair.advance(1);
}

TEST_CASE("sliding sums hold the count of a full neighbourhood, at each width of count") {
    const test::Graphics graphics;
    // The largest ranges whose counts fit 8 and 16 bits, and the next.
    const auto [range, shape] =
        GENERATE(table<int, char>({{5, 'M'}, {6, 'M'}, {90, 'M'}, {91, 'M'}, {7, 'N'}, {8, 'N'}}));
    const int full = shape == 'M' ? (2 * range + 1) * (2 * range + 1) : 2 * range * (range + 1) + 1;
    const Pair pair{
        graphics.device(), Kind::Compute, must(Topology::make(Edges::Wrap, {200, 3})),
        test::rule(fmt::format("R{},C0,M1,S{}..{},B1..1,N{}", range, full, full, shape))};
    for (Engine* engine : {static_cast<Engine*>(pair.gpu.get()), pair.reference.get()})
        must(engine->fill({.density = 1}, engine->topology().area()));
    pair.write(test::picture("."), {3, 0});
    pair.advance(1);
    CHECK(pair.gpu->population() > 0);
    CHECK(pair.gpu->population() < 599);
}

TEST_CASE("sleeping strips and tiles wake for a neighbour, an edit, a new rule and a new step") {
    const test::Graphics graphics;
    const Pair pair{graphics.device(),
                    Kind::Compute,
                    test::grid(GENERATE("T512,160", "T500,150", "P512,160", "K512*,160")),
                    {},
                    {.shape = GENERATE(Shape{2, 16, 8}, Shape{2, 40, 8}, Shape{4, 2, 8, 32})}};
    must(pair.gpu->prepare());
    pair.write(test::picture(".o./..o/ooo"), {225, 50});
    pair.write(test::picture("ooo"), {-100, 0});
    pair.write(test::picture("oo/oo"), {60, -40});
    pair.advance(240);
    pair.write(test::picture(".oo/oo./.o."), {-30, 10});
    pair.advance(64);
    pair.advance(3);
    pair.advance(16);
    pair.setRule(test::rule("B2/S"));
    pair.advance(1);
    pair.advance(1);

    // A domino sends signals up and down at the speed of light, and here from every depth of a
    // strip.
    must(pair.gpu->prepare());
    for (Coord y = 14; y < 22; ++y) {
        pair.gpu->clear();
        pair.reference->clear();
        pair.write(test::picture("oo"), {20, y});
        pair.advance(40);
    }
}

TEST_CASE("the fragment engine's sleeping tiles wake in time") {
    const test::Graphics graphics;
    const Shape shape{4, 1, GENERATE(1, 4)};
    const Topology topology = test::grid(GENERATE("T1280,1030", "P1200,1024", "K2000*,1500"));
    Pair pair{graphics.device(), Kind::Fragment, topology, {}, {shape, 512}};
    // The reference would take too long over a field large enough for most of it to sleep.
    pair.reference = must(simd::makeSimdEngine(topology, {}, 1));
    must(pair.gpu->prepare());
    const Rect area = topology.area();
    pair.write(test::picture(".o./..o/ooo"), {area.right() - 30, area.bottom() - 40});
    pair.write(test::picture("ooo"), {-300, 0});
    pair.write(test::picture("oo/oo"), {60, -200});
    pair.advance(301);
    pair.write(test::picture(".oo/oo./.o."), {-30, 10});
    pair.advance(100);

    // Under this rule a domino sends out signals at the speed of light.
    pair.gpu->clear();
    pair.reference->clear();
    pair.setRule(test::rule("B2/S"));
    must(pair.gpu->prepare());
    pair.write(test::picture("oo"), {area.x + 640, area.y + 559});
    pair.advance(200);
}

TEST_CASE("a sleep map leaves out still lifes and blinkers, but not a glider") {
    const test::Graphics graphics;
    const auto layout = must(Layout::plan(test::grid("T2048,2048"), 4, 1, 4096));
    Storage storage = must(Storage::create(layout));
    for (const bool later : {false, true}) {
        storage.swap();
        storage.write(test::picture("oo/oo"), {100, 100});
        storage.write(test::picture(later ? ".o./.o./.o." : ".../ooo/..."), {900, 300});
        storage.write(test::picture(later ? ".../o.o/.oo/.o." : ".o./..o/ooo/..."), {1500, 1500});
    }
    SleepMap map{graphics.device(), layout, conwayTable()};
    must(map.beforePass(storage, 1, true));
    CHECK(map.awakePlaces() == std::vector{layout.fieldPlaces()});
    for (int pass = 0; pass < 16; ++pass) must(map.beforePass(storage, 1, false));
    CHECK(map.awakePlaces() == std::vector<Rect>{{10, 1408, 3, 192}});
}

TEST_CASE("a rule changes under a running field, also to another family") {
    const test::Graphics graphics;
    const Pair pair{
        graphics.device(), GENERATE(Kind::Compute, Kind::Fragment), test::grid("T150,60"), {}};
    Random random{7};
    pair.randomise(random);
    for (const char* rule : {"B36/S23", "345/2/4", "345/2/3", "2/13/21", "R2,C5,M1,S3..9,B3..6,NM",
                             "B2-a/S12", "B03/S23", "B3/S23"}) {
        pair.setRule(test::rule(rule));
        pair.advance(7);
    }
}

TEST_CASE("a kernel built in the background takes over in mid-run") {
    const test::Graphics graphics;
    const Pair pair{graphics.device(), Kind::Compute, test::grid("T128,64"),
                    test::rule("B3678/S34678")};
    Random random{8};
    pair.randomise(random);
    REQUIRE_FALSE(pair.gpu->atFullSpeed());
    for (const auto patience = Stop::after(120); !pair.gpu->atFullSpeed();) {
        REQUIRE_FALSE(patience.due());
        pair.advance(16);
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    pair.advance(48);
}

TEST_CASE("the GPU's random fill is the CPU's") {
    const test::Graphics graphics;
    for (const int words : {1, 2, 4}) {
        const Pair pair{graphics.device(),
                        Kind::Compute,
                        test::grid("T333,300"),
                        test::rule("/2/3"),
                        {Shape{words, 16, 4}, 256}};
        for (const double density : {0.0, 1e-4, 0.37, 0.5, 1.0}) {
            const Soup soup{density, 0xfeedfacecafe};
            must(pair.gpu->fill(soup, pair.gpu->topology().area()));
            must(pair.reference->fill(soup, pair.gpu->topology().area()));
            pair.advance(0);
            pair.advance(1);
        }
    }
}

TEST_CASE("the GPU's shades are the CPU's at every level") {
    const test::Graphics graphics;
    Random random{9};
    const Pair pair{graphics.device(),
                    Kind::Compute,
                    test::grid("T1100,333"),
                    test::rule(GENERATE("B3/S23", "345/2/4")),
                    {.shape = Shape{GENERATE(1, 4), 16, 4}}};
    pair.randomise(random);
    pair.advance(1);  // Leaves ghosts beside the field, which must not show.
    for (int level = 0; level <= kMaxShadeLevel; ++level) {
        CAPTURE(level);
        const Viewport viewport{
            pair.gpu->topology().area().corner() - Point{2 << level, 1 << level},
            {(1100 >> level) + 4, (333 >> level) + 3},
            level};
        const gl::Texture texture = must(gl::Texture::create(gl::kR8, viewport.blocks));
        must(pair.gpu->shadeInto(viewport, texture));
        std::vector<Shade> shades(viewport.blocks.width * viewport.blocks.height);
        auto expected = shades;
        gl::Canvas canvas;
        canvas.attach(texture);
        canvas.read(Rect::at({}, viewport.blocks), shades.data());
        pair.reference->shade(viewport, expected);
        REQUIRE((shades == expected));
    }
}

TEST_CASE("a command that the driver drops fails the step") {
    const test::Graphics graphics;
    const Pair pair{graphics.device(), Kind::Fragment, test::grid("T64,64"), {}};
    pair.advance(1);
    const gl::Canvas unattached;
    glBindFramebuffer(GL_FRAMEBUFFER, unattached.framebuffer());
    glClear(GL_COLOR_BUFFER_BIT);
    CHECK(graphics.device().takeErrors().size() == 1);
    CHECK_THAT(test::errorOf(pair.gpu->advance(1)), test::contains("The field may be damaged"));
    CHECK(pair.gpu->generation() == 1);
}

TEST_CASE("a field past the device's limits is refused") {
    const test::Graphics graphics;
    CHECK_THAT(test::errorOf(makeGpuEngine(graphics.device(), Kind::Compute,
                                           test::grid("T1000000,1000000"), {})),
               test::contains("1000000x1000000 is too large for this graphics device"));
}

}  // namespace vida::life::gpu
