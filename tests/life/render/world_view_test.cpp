#include "life/render/world_view.hpp"

#include <algorithm>
#include <cmath>

#include "life/engines/gpu/gpu_engine.hpp"
#include "life/engines/simd/simd.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/render/palette.hpp"
#include "life/session/view_options.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"
#include "view/image.hpp"

namespace vida::life {
namespace {

struct FieldScene {
    test::Graphics graphics;
    const view::Theme& theme = view::themes().front();

    std::unique_ptr<Engine> world(const char* grid, const char* rule = "Life") const {
        return test::must(gpu::makeGpuEngine(graphics.device(), gpu::Kind::Fragment,
                                             test::grid(grid), test::rule(rule)));
    }

    /// With the top-left corner of cell (0, 0) in the middle.
    view::Image paint(Engine& engine, double zoom, Size size = {200, 200},
                      view::Style style = {}) const {
        return test::must(paintStill(graphics.device(), engine,
                                     {{}, zoom, size, isHexagonal(engine.rule())}, style));
    }
};

/// The largest difference in any channel.
int colourDistance(view::Colour a, view::Colour b) {
    const glm::vec3 difference = (view::toVector(a) - view::toVector(b)) * 255.0F;
    return static_cast<int>(std::lround(
        std::max({std::abs(difference.x), std::abs(difference.y), std::abs(difference.z)})));
}

/// How far the pixel least like `colour` is from it.
int farthestFrom(view::Colour colour, const view::Image& image, const Rect& region) {
    int farthest = 0;
    for (Coord y = region.y; y < region.bottom(); ++y)
        for (Coord x = region.x; x < region.right(); ++x)
            farthest = std::max(farthest, colourDistance(image.at({x, y}), colour));
    return farthest;
}

}  // namespace

TEST_CASE_METHOD(
    FieldScene,
    "close up, cells are in their places with grid lines between, and the outside differs") {
    const auto engine = world("P2,2", "345/2/4");
    test::must(engine->write(test::picture("o./23"), {-1, -1}));
    const view::Image image = paint(*engine, 64);
    CHECK(colourDistance(image.at({68, 68}), theme.alive) <= 1);
    CHECK(colourDistance(image.at({132, 68}), theme.dead) <= 1);
    CHECK(colourDistance(image.at({68, 132}), theme.dyingFirst) <= 1);
    CHECK(colourDistance(image.at({132, 132}), theme.dyingLast) <= 1);
    CHECK(colourDistance(image.at({10, 10}), theme.outside) <= 1);
    CHECK(colourDistance(image.at({100, 68}), theme.dead) > 10);
    CHECK(colourDistance(paint(*engine, 64, {200, 200}, {.grid = false}).at({100, 68}),
                         theme.dead) <= 1);
}

TEST_CASE_METHOD(FieldScene, "each state is drawn in the colour that the legend gives it") {
    const auto engine = world("P4,2", "345/2/7");
    test::must(engine->write(test::picture("o26./...."), {-2, -1}));
    const Palette legend = paletteOfStates(engine->rule(), theme);
    REQUIRE(legend.swatches.size() == 3);
    CHECK(legend.swatches[0].colour == theme.alive);
    CHECK(legend.swatches[2].colour == theme.dyingLast);
    CHECK(legend.swatches[2].label == "dying 5");
    const Coord zoom = GENERATE(3, 32);  // As pixels, and as shapes.
    const view::Image image = paint(*engine, static_cast<double>(zoom));
    for (Coord cell = 0; cell < 3; ++cell) {
        const Point middle{100 + (cell - 2) * zoom + zoom / 2, 100 - zoom + zoom / 2};
        CHECK(colourDistance(image.at(middle), legend.swatches[cell].colour) <= 1);
    }
    CHECK(paletteOfStates(Rule{}, theme).swatches.empty());
}

TEST_CASE_METHOD(FieldScene, "a lone glider stays visible at every zoom") {
    const auto engine = world("T4096,4096");
    test::must(engine->write(test::picture(".o./..o/ooo"), {-2, -2}));
    for (double zoom = 2; zoom > 0.01; zoom *= 0.7) {
        CAPTURE(zoom);
        CHECK(farthestFrom(theme.dead, paint(*engine, zoom), {90, 90, 20, 20}) > 50);
    }
}

TEST_CASE_METHOD(FieldScene, "zoomed out, stripes are an even tone and a soup has texture") {
    const auto engine = world("T2048,2048");
    Field stripes{{2048, 2048}};
    for (Coord y = 0; y < 2048; y += 2) stripes.fill({0, y, 2048, 1}, 1);
    test::must(engine->write(stripes, {-1024, -1024}));
    for (const double zoom : {0.93, 0.61, 0.37, 0.17}) {
        const view::Image image = paint(*engine, zoom);
        CHECK(farthestFrom(image.at({0, 0}), image, {0, 0, 200, 200}) <= 1);
    }
    test::must(engine->fill({0.3}, engine->topology().area()));
    const view::Image soup = paint(*engine, 0.17);
    CHECK(farthestFrom(soup.at({0, 0}), soup, {0, 0, 200, 200}) > 30);
}

TEST_CASE_METHOD(FieldScene, "CPU and GPU engines draw the same picture, also in tiles") {
    const auto onGpu = world("T3001,201");
    const auto onCpu = test::must(simd::makeSimdEngine(onGpu->topology(), {}));
    for (Engine* engine : {onGpu.get(), onCpu.get()})
        test::must(engine->fill({0.2}, engine->topology().area()));
    for (const double zoom : {0.02, 0.3, 1.0, 9.0})
        CHECK((paint(*onGpu, zoom, {2200, 20}).bytes == paint(*onCpu, zoom, {2200, 20}).bytes));

    const view::Image wide = paint(*onCpu, 1, {2200, 2});
    const Field row = onCpu->read({-1100, 0, 2200, 1});
    int wrong = 0;
    for (Coord x = 0; x < 2200; ++x)
        wrong +=
            colourDistance(wide.at({x, 1}), row.get({x, 0}) != 0 ? theme.alive : theme.dead) > 1
                ? 1
                : 0;
    CHECK(wrong == 0);
}

TEST_CASE_METHOD(FieldScene, "a picture outlives its world, and follows a camera that has moved") {
    std::unique_ptr<Engine> engine =
        GENERATE(true, false) ? world("P200,200")
                              : test::must(simd::makeSimdEngine(test::grid("P200,200"), {}));
    test::must(engine->write(test::picture("o"), {0, 0}));
    view::Camera camera{.pixelsPerCell = 10, .picture = {200, 200}};
    const SharedPicture picture = test::must(PictureMaker{}.make(*engine, {camera}));
    engine.reset();

    camera.centre.cell = {8, 0};
    WorldView worldView{graphics.device()};
    const view::Image image = test::must(view::paintImage(
        graphics.device(), camera, [&](const view::Camera& part, const view::Target& target) {
            return worldView.draw(*picture, part, {.grid = false}, target);
        }));
    CHECK(colourDistance(image.at({25, 105}), theme.alive) <= 1);
    CHECK(farthestFrom(theme.dead, image, {40, 0, 160, 200}) <= 1);
}

TEST_CASE("a picture is made again only after a change, in memory that nobody holds") {
    const auto engine = test::must(simd::makeSimdEngine(test::grid("T64,64"), {}));
    const PictureRequest request{{.picture = {64, 64}}};
    PictureMaker maker;
    SharedPicture first = test::must(maker.make(*engine, request));
    CHECK(test::must(maker.make(*engine, request)) == first);

    test::must(engine->write(test::picture("o"), {-32, -32}));
    const SharedPicture second = test::must(maker.make(*engine, request));
    CHECK(first->shades.front() == 0);
    CHECK(second->shades.front() == 1);

    const Picture* released = std::exchange(first, nullptr).get();
    engine->clear();
    const SharedPicture third = test::must(maker.make(*engine, request));
    CHECK(third.get() == released);
    CHECK(third->serial > second->serial);
    CHECK(second->shades.front() == 1);
}

TEST_CASE_METHOD(FieldScene, "a hexagonal rule is drawn as hexagons") {
    const auto engine = world("P9,9", "B2/S34H");
    test::must(engine->write(test::picture("o"), {0, 0}));
    const view::Image image = paint(*engine, 100);
    // The cell's middle is at (125, 143). A hexagon reaches farther up than sideways, and has no
    // corner at 45 degrees.
    CHECK(colourDistance(image.at({125, 143 - 49}), theme.alive) <= 1);
    CHECK(colourDistance(image.at({125 + 49, 143}), theme.alive) > 100);
    CHECK(colourDistance(image.at({125 + 38, 143 + 38}), theme.alive) > 100);
}

TEST_CASE_METHOD(FieldScene, "the strobe of a B0 rule is cancelled unless asked for") {
    const auto engine = world("T400,400", "B0/S");
    test::must(engine->advance(1));
    for (const double zoom : {0.6, 2.0, 20.0}) {
        CHECK(colourDistance(paint(*engine, zoom).at({110, 110}), theme.dead) <= 1);
        CHECK(
            colourDistance(paint(*engine, zoom, {200, 200}, {.cancelStrobe = false}).at({110, 110}),
                           theme.alive) <= 1);
    }
}

}  // namespace vida::life
