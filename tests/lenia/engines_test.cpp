#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

#include "lenia/engines/simd_engine.hpp"
#include "lenia/engines/verify.hpp"
#include "lenia/fixtures.hpp"
#include "lenia/model/measures.hpp"
#include "life/engines/reference/reference.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"

namespace vida::lenia {
namespace {

using Spectrum = std::vector<std::complex<double>>;
constexpr int kFftSide = 64;

/// Cooley and Tukey's, of `count` values that lie `stride` apart.
void fft(const std::complex<double>* in, int count, int stride, double sign,
         std::complex<double>* out) {
    if (count == 1) return void(*out = *in);
    const int half = count / 2;
    fft(in, half, 2 * stride, sign, out);
    fft(in + stride, half, 2 * stride, sign, out + half);
    for (int k = 0; k < half; ++k) {
        const auto turned = std::polar(1.0, sign * std::numbers::pi * k / half) * out[half + k];
        out[half + k] = out[k] - turned;
        out[k] += turned;
    }
}

/// Each pass turns columns into rows, so two leave the square the right way round.
Spectrum fft2(Spectrum values, double sign) {
    for (int pass = 0; pass < 2; ++pass) {
        Spectrum rows(values.size());
        for (std::size_t x = 0; x < kFftSide; ++x)
            fft(&values[x], kFftSide, kFftSide, sign, &rows[x * kFftSide]);
        values = rows;
    }
    return values;
}

/// Lenia with polynomial rings and growth, from the published formula and none of the model's code.
double massByFft(const World& world, int steps) {
    const Kernel& kernel = world.rule.kernels[0];
    Spectrum shell(std::size_t{kFftSide} * kFftSide);
    double total = 0;
    for (int at = 0; at < std::ssize(shell); ++at) {
        const int x = at % kFftSide;
        const int y = at / kFftSide;
        const double r =
            std::hypot(std::min(x, kFftSide - x), std::min(y, kFftSide - y)) / world.rule.radius;
        double ring = 0;
        const double q = std::modf(r * static_cast<double>(kernel.rings.size()), &ring);
        if (r < 1) shell[at] = kernel.rings[static_cast<int>(ring)] * std::pow(4 * q * (1 - q), 4);
        total += shell[at].real();
    }
    shell = fft2(shell, -1);
    const std::vector<float> start = world.field.read(0, world.field.area());
    Spectrum cells(start.begin(), start.end());
    double mass = 0;
    for (; steps > 0; --steps) {
        Spectrum u = fft2(cells, -1);
        for (std::size_t at = 0; at < u.size(); ++at) u[at] *= shell[at];
        u = fft2(u, 1);
        mass = 0;
        for (std::size_t at = 0; at < u.size(); ++at) {
            const double away = u[at].real() / total / kFftSide / kFftSide - kernel.mu;
            const double growth =
                2 * std::pow(std::max(0.0, 1 - std::pow(away / kernel.sigma, 2) / 9), 4) - 1;
            cells[at] = std::clamp(cells[at].real() + growth / world.rule.timeSteps, 0.0, 1.0);
            mass += cells[at].real();
        }
    }
    return mass;
}

void requireTrueSteps(Engine& engine, int steps) {
    for (; steps > 0; --steps) {
        const World before = engine.world();
        REQUIRE_FALSE(before.field.empty());
        test::must(engine.advance(1));
        const auto wrong = checkStep(before, engine.world().field).wrong;
        if (wrong)
            FAIL(fmt::format("{}, step {}: {},{} of channel {} is {}, not {}", engine.name(),
                             before.step, wrong->cell.x, wrong->cell.y, wrong->channel,
                             wrong->value, wrong->expected));
    }
}

/// Their reaches take only two of the GPU's programs, and two for SmoothLife.
std::vector<World> awkwardWorlds() {
    using Mix = SmoothLife::Mix;
    std::vector<World> worlds{
        noisyWorld(ruleWith({"R=8", "m=0.2", "s=0.03"}), {67, 21}),
        noisyWorld(ruleWith({"R=7.5", "gn=2", "kn=2", "b=1/2,1", "m=0.2"}), {22, 66}, Edges::Wall),
        noisyWorld(ruleWith({"R=13", "gn=3", "kn=3", "s=0.06"}), {9, 8}),
        noisyWorld(ruleWith({"R=6", "asymptotic=1", "s=0.04"}), {33, 20}),
        noisyWorld(manyKernelRule(), {37, 19}),
        noisyWorld(ruleWith({"R=7"}, smoothLifeRule(Mix::Thresholds)), {41, 30}),
        noisyWorld(ruleWith({"R=8"}, smoothLifeRule(Mix::Outcomes)), {30, 17}, Edges::Wall),
        noisyWorld(ruleWith({"R=6"}, smoothLifeRule(Mix::Sharp)), {31, 18})};
    // Empty space grows, and far from the one dab.
    World fertile{ruleWith({"R=6", "m=0.02", "s=0.05"}), Field{{140, 9}}};
    test::must(paint(fertile, {.radius = 2}));
    worlds.push_back(fertile);
    return worlds;
}

}  // namespace

TEST_CASE("every Lenia engine steps as the reference does, for every kind of rule") {
    const test::Graphics graphics;
    std::vector<EnginePointer> engines;
    for (const SimdLoops& loops : supportedSimdLoops()) engines.push_back(makeSimdEngine(1, loops));
    for (const char* name : {"compute", "fragment"})
        engines.push_back(
            test::must(makeEngine(name, awkwardWorlds()[0], {[&] { return &graphics.device(); }})));
    for (const World& world : awkwardWorlds()) {
        CAPTURE(world.field.area());
        for (const EnginePointer& engine : engines) {
            test::must(engine->load(world));
            requireTrueSteps(*engine, 2);
        }
    }
}

TEST_CASE("Lenia's engines skip empty space, and follow a creature over tiles and edges") {
    const test::Graphics graphics;
    const EngineResources resources{[&] { return &graphics.device(); }};
    const Creature orbium = species("Orbium");
    for (const char* name : {"simd", "compute", "fragment"}) {
        CAPTURE(name);
        World world{.field = Field{{197, 131}}};
        stamp(world, orbium.cells, {190, 125});
        const EnginePointer engine = test::must(makeEngine(name, world, resources));
        requireTrueSteps(*engine, 2);
        // An edit wakes tiles that slept, and a longer reach goes further round the edges.
        world = engine->world();
        stamp(world, orbium.cells, {100, 64});
        test::must(engine->load(world));
        test::must(engine->advance(80));
        CHECK(massOf(engine->world().field) == Approx(2 * 73.6).margin(1.5));
        CHECK(engine->world().field.tileCount() < 9);
        requireTrueSteps(*engine, 1);

        world = engine->world();
        world.rule.kernels[0].sigma = 0;
        const World before = engine->world();
        CHECK_THAT(test::errorOf(engine->load(world)), test::contains("s must"));
        CHECK(engine->world() == before);
    }
}

TEST_CASE("the check of a Lenia step finds one wrong cell") {
    const World before = noisyWorld(Rule{}, {20, 20});
    Field after = stepped(before, 1, "reference").field;
    CHECK_FALSE(checkStep(before, after).wrong);
    after.write(0, {3, 4, 1, 1}, {after.at(0, {3, 4}) + 0.001F});
    CHECK(checkStep(before, after).wrong.value().cell == Point{3, 4});
}

TEST_CASE("Lenia's masses agree with an independent FFT") {
    const World orbium = test::must(worldOf(species("Orbium"), {kFftSide, kFftSide}));
    const World rings =
        noisyWorld(ruleWith({"R=18", "b=1/2,1,2/3", "m=0.26", "s=0.036"}), {kFftSide, kFftSide});
    CHECK(massOf(stepped(orbium, 20).field) == Approx(massByFft(orbium, 20)).epsilon(1e-5));
    CHECK(massOf(stepped(orbium, 3, "reference").field) ==
          Approx(massByFft(orbium, 3)).epsilon(1e-6));
    CHECK(massOf(stepped(rings, 5).field) == Approx(massByFft(rings, 5)).epsilon(1e-5));
}

TEST_CASE("the number of threads does not change a Lenia world") {
    const World world = noisyWorld(manyKernelRule(), {200, 130});
    CHECK(stepped(world, 3, "simd", {.threads = 1}) == stepped(world, 3, "simd", {.threads = 3}));
}

TEST_CASE("Life as a special case of Lenia gives the cells of Life's engine") {
    const test::Graphics graphics;
    const Size size{71, 45};
    for (const Edges edges : {Edges::Wrap, Edges::Wall}) {
        const auto conway = test::must(life::reference::makeReferenceEngine(
            test::grid(edges == Edges::Wrap ? "T71,45" : "P71,45"), test::rule("B3/S23")));
        const auto asLenia = [&] {
            const life::Field cells = conway->read(Rect::centred(size));
            std::vector<float> values;
            for (Point at; at.y < size.height; ++at.y)
                for (at.x = 0; at.x < size.width; ++at.x) values.push_back(cells.get(at));
            World world{conwayRule(), Field{size}, edges};
            world.field.write(0, world.field.area(), values);
            return world;
        };
        test::must(conway->fill({}, Rect::centred(size)));
        const World start = asLenia();
        test::must(conway->advance(60));
        REQUIRE(conway->population() > 100);
        for (const char* name : {"reference", "simd", "compute", "fragment"}) {
            CAPTURE(name);
            CHECK(stepped(start, 60, name, {[&] { return &graphics.device(); }}).field ==
                  asLenia().field);
        }
    }
}

}  // namespace vida::lenia
