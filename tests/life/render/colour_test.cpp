#include "life/formats/library.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/render/palette.hpp"
#include "life/render/world_view.hpp"
#include "life/session/world.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

using view::Colour;
using view::Colouring;

/// The largest difference in any channel.
int colourGap(Colour a, Colour b) {
    int gap = 0;
    for (const int shift : {0, 8, 16})
        gap = std::max(gap, std::abs(static_cast<int>(a >> shift & 0xff) -
                                     static_cast<int>(b >> shift & 0xff)));
    return gap;
}

/// A world, coloured and photographed.
struct ColourFixture {
    ColourFixture(const Graphics& graphics, Colouring colouring,
                  const std::string& engineName = "auto",
                  const life::Topology& topology = grid("T128,64"),
                  std::string_view ruleText = "B3/S23")
        : device{graphics.device()} {
        const life::EngineResources resources{
            .device = [&]() -> Result<gl::Device*> { return &graphics.device(); }};
        engine = must(life::makeEngine(engineName, topology, rule(ruleText), resources)).engine;
        style.colouring = colouring;
    }

    void put(std::string_view pattern, Point corner) const {
        const auto cells = must(life::toCells(must(life::findPattern(pattern)).content));
        must(engine->write(cells.read(cells.bounds()), corner));
    }
    void run(int frames, std::uint64_t step) {
        must(life::keepHistoryFor(*engine, {camera, style.colouring}));
        for (int frame = 0; frame < frames; ++frame) must(engine->advance(step));
        image = must(life::paintStill(device, *engine, camera, style));
    }
    [[nodiscard]] Colour at(Point cell) const {
        const glm::dvec2 pixel = camera.pixelOf({cell, {0.5, 0.5}});
        return image.at({static_cast<Coord>(pixel.x), static_cast<Coord>(pixel.y)});
    }
    /// How far a cell's colour is from one in the legend.
    [[nodiscard]] int gapTo(int swatch, Point cell) const {
        return colourGap(
            at(cell), life::paletteFor(style.colouring, *style.theme).swatches.at(swatch).colour);
    }

    gl::Device& device;
    life::EnginePointer engine;
    view::Camera camera{.pixelsPerCell = 5, .picture = {640, 320}};
    view::Style style{.grid = false};
    view::Image image;
};

constexpr Point kBlockAt{-40, 0};
constexpr Point kBlinkerAt{-20, 0};

}  // namespace

TEST_CASE("a blinker's tips never look old, at any step and on any engine") {
    const Graphics graphics;
    const std::string engine = GENERATE("reference", "simd", "compute", "fragment", "hashlife");
    for (const int step : {2, 600}) {
        CAPTURE(engine, step);
        ColourFixture fixture{graphics, Colouring::Age, engine,
                              engine == "hashlife" ? life::Topology{} : grid("T128,64")};
        fixture.put("block", kBlockAt);
        fixture.put("blinker", kBlinkerAt);
        fixture.run(600 / step, step);
        CHECK(fixture.gapTo(0, kBlinkerAt) <= 2);
        CHECK(fixture.gapTo(3, kBlinkerAt + Point{1, 0}) <= 2);
        CHECK(fixture.gapTo(3, kBlockAt) <= 2);
        CHECK(fixture.at({0, 0}) == fixture.style.theme->dead);
    }
}

TEST_CASE("a cell's age is the legend's") {
    const Graphics graphics;
    ColourFixture fixture{graphics, Colouring::Age};
    fixture.put("block", kBlockAt);
    fixture.run(7, 1);
    CHECK(fixture.gapTo(1, kBlockAt) <= 2);
    fixture.run(56, 1);
    CHECK(fixture.gapTo(2, kBlockAt) <= 16);
}

TEST_CASE("in a hurry, ages are still about right") {
    const Graphics graphics;
    ColourFixture fixture{graphics, Colouring::Age, GENERATE("reference", "simd", "fragment")};
    fixture.put("block", kBlockAt);
    fixture.put("blinker", kBlinkerAt);
    fixture.run(1, 2);
    const Count end = 1000;
    while (fixture.engine->generation() < end)
        must(fixture.engine->advance(end - fixture.engine->generation(), Stop::after(0)));
    fixture.run(0, 0);
    CHECK(fixture.gapTo(0, kBlinkerAt) <= 2);
    CHECK(fixture.gapTo(3, kBlockAt) <= 2);
}

TEST_CASE("colours depend on neither the step nor the engine") {
    const Graphics graphics;
    const Colouring colouring =
        GENERATE(Colouring::Age, Colouring::Trails, Colouring::Heat, Colouring::Period);
    const double zoom = GENERATE(5.0, 0.4);
    const auto photograph = [&](const std::string& engine, int step) {
        ColourFixture fixture{graphics, colouring, engine, grid("T150,70")};
        fixture.camera.pixelsPerCell = zoom;
        must(fixture.engine->fill({0.4, 3}, fixture.engine->topology().area()));
        fixture.run(120 / step, step);
        return fixture.image.bytes;
    };
    const auto expected = photograph("reference", 1);
    CHECK((photograph("simd", 40) == expected));
    CHECK((photograph("compute", 120) == expected));
}

TEST_CASE("still lifes, blinkers and pulsars each have a colour of their own") {
    const Graphics graphics;
    ColourFixture fixture{graphics, Colouring::Period};
    const std::pair<const char*, int> objects[] = {
        {"block", 0}, {"blinker", 1}, {"pulsar", 2}, {"octagon-2", 3}, {"pentadecathlon", 4}};
    for (const auto& [name, swatch] : objects) fixture.put(name, {-58 + 24 * swatch, -6});
    fixture.run(3, 60);
    life::Cells{fixture.engine->read({-64, -32, 128, 64}), {-64, -32}}.forEach(
        [&](Point cell, life::State) {
            CAPTURE(cell);
            CHECK(fixture.gapTo(static_cast<int>((cell.x + 62) / 24), cell) <= 2);
        });
}

TEST_CASE("heat shows what changes, and trails fade behind a glider") {
    const Graphics graphics;
    ColourFixture heat{graphics, Colouring::Heat};
    heat.put("block", kBlockAt);
    heat.put("blinker", kBlinkerAt);
    heat.run(2, 50);
    CHECK(heat.gapTo(0, kBlockAt) <= 2);
    CHECK(heat.gapTo(3, kBlinkerAt) <= 2);

    ColourFixture trails{graphics, Colouring::Trails};
    trails.put("glider", {0, 0});
    trails.run(1, 60);
    const auto strength = [&](Coord along) {
        return colourGap(trails.at({along, along + 1}), trails.style.theme->dead);
    };
    CHECK(strength(14) > strength(12));
    CHECK(strength(12) > strength(10));
    CHECK(strength(10) > 0);
    CHECK(strength(4) == 0);
}

TEST_CASE("zoomed out, regions of blocks and of blinkers still differ") {
    const Graphics graphics;
    const Colouring colouring = GENERATE(Colouring::Age, Colouring::Heat, Colouring::Period);
    ColourFixture fixture{graphics, colouring, "simd", grid("T200,64")};
    fixture.camera.pixelsPerCell = GENERATE(0.5, 0.125);
    for (Coord y = -32; y < 32; y += 4) {
        for (Coord x = 0; x < 90; x += 6) {
            must(fixture.engine->write(picture("oo/oo"), {-96 + x, y}));
            if (y % 8 == 0) must(fixture.engine->write(picture("ooo"), {x + 4, y + 2}));
        }
    }
    fixture.run(2, 300);
    const auto warmth = [&](Point middle) {
        int sum = 0;
        for (Coord i = 0; i < 32 * 32; ++i) {
            const Colour colour = fixture.at(middle + Point{i % 32 - 16, i / 32 - 16});
            sum += static_cast<int>(colour >> 16) - static_cast<int>(colour & 0xff);
        }
        return sum / 1024 * (colouring == Colouring::Age ? -1 : 1);
    };
    // Old is amber and young is blue; hot and period 2 are orange, and still is blue.
    CHECK(warmth({48, 0}) > warmth({-48, 0}) + 20);
}

TEST_CASE("a view too large to keep by the cell is coloured by the block") {
    const Graphics graphics;
    ColourFixture fixture{graphics, Colouring::Age, "hashlife", life::Topology{}};
    fixture.camera.pixelsPerCell = 1.0 / 4096;
    fixture.put("block", {100, 100});
    fixture.run(1, 1000);
    CHECK(fixture.engine->historyRequest().region.level > 0);
    const Colour colour = fixture.at({100, 100});
    CHECK(colour >> 16 > (colour & 0xff));
}

TEST_CASE("plain colours keep nothing") {
    const Graphics graphics;
    ColourFixture fixture{graphics, Colouring::Plain};
    fixture.put("block", kBlockAt);
    fixture.run(2, 5);
    CHECK(must(fixture.engine->history()) == nullptr);
    CHECK(colourGap(fixture.at(kBlockAt), fixture.style.theme->alive) <= 1);
}

TEST_CASE("glow lights the cells' surroundings, across the seams of a large picture") {
    const Graphics graphics;
    ColourFixture fixture{graphics, Colouring::Plain, "simd", grid("T1024,64")};
    fixture.camera = {.pixelsPerCell = 4, .picture = {2200, 64}};
    fixture.style = {.theme = must(view::findTheme(GENERATE("night", "light"))), .glow = true};
    constexpr Point kBeforeSeam{(2048 - 1100) / 4 - 2, 0};
    fixture.put("block", {0, 0});
    fixture.put("block", kBeforeSeam);
    fixture.run(0, 0);
    CHECK(colourGap(fixture.at({3, 0}), fixture.style.theme->dead) > 4);
    CHECK(colourGap(fixture.at({3, 0}), fixture.at(kBeforeSeam + Point{3, 0})) <= 2);
    CHECK(colourGap(fixture.at({40, 0}), fixture.style.theme->dead) <= 1);
}

TEST_CASE("the flash guard softens a strobe, and leaves anything slower alone") {
    const Graphics graphics;
    const view::Pace pace = GENERATE(view::Pace::Recorded, view::Pace::Live);
    const auto swing = [&](bool guard, double seconds) {
        ColourFixture fixture{graphics, Colouring::Plain, "reference", grid("T32,32"), "B0/S"};
        fixture.camera = {.pixelsPerCell = 1, .picture = {32, 32}};
        fixture.style = {.cancelStrobe = false, .flashGuard = guard};
        const gl::Texture texture = must(gl::Texture::create(gl::kRgba8, {32, 32}));
        gl::Canvas canvas;
        canvas.attach(texture);
        life::PictureMaker maker;
        life::WorldView worldView{graphics.device(), pace};
        std::array<Colour, 2> last{};
        for (int frame = 0; frame < 40; ++frame) {
            must(fixture.engine->advance(1));
            const auto shown = must(maker.make(*fixture.engine, {fixture.camera}));
            must(worldView.drawFrame(*shown, fixture.camera, fixture.style, canvas.framebuffer(),
                                     seconds));
            last[frame % 2] = view::readFramebuffer({32, 32}).at({16, 16});
        }
        return colourGap(last[0], last[1]);
    };
    CHECK(swing(false, 1.0 / 30) > 200);
    CHECK(swing(true, 1.0 / 30) < 12);
    CHECK(swing(true, 0.5) == swing(false, 0.5));
}

}  // namespace vida::test
