// What a field looks like from afar: activity, exposure, levels of detail, contrast and tiling.
#include <algorithm>
#include <cmath>

#include "life/activity/memory_activity.hpp"
#include "life/formats/library.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/picture/viewports.hpp"
#include "life/render/world_view.hpp"
#include "life/session/view_options.hpp"
#include "life/session/world.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"
#include "view/contrast.hpp"
#include "view/scale_bar.hpp"

namespace vida::test {
namespace {

struct FarScene {
    void open(const life::Topology& topology, const std::string& name = "simd",
              std::string_view ruleText = "B3/S23") {
        const life::EngineResources resources{
            .device = [&]() -> Result<gl::Device*> { return &graphics.device(); }};
        engine = must(life::makeEngine(name, topology, rule(ruleText), resources)).engine;
    }
    void put(std::string_view pattern, Point corner) const {
        const auto cells = must(life::toCells(must(life::findPattern(pattern)).content));
        must(engine->write(cells.read(cells.bounds()), corner));
    }
    void watch(int frames, std::uint64_t step) const {
        must(life::keepHistoryFor(*engine, {camera, style.colouring, 0, style.tiled}));
        for (int frame = 0; frame < frames; ++frame) must(engine->advance(step));
    }
    [[nodiscard]] view::Image paint() const {
        return must(life::paintStill(graphics.device(), *engine, camera, style));
    }
    /// Of the pixel that stands out most from empty space, within a few of a cell.
    [[nodiscard]] double contrastNear(const view::Image& image, Point cell) const {
        const glm::dvec2 pixel = camera.pixelOf({cell});
        double most = 1;
        for (Coord i = 0; i < 25; ++i)
            most = std::max(most, view::contrastOf(image.at({std::lround(pixel.x) + i % 5 - 2,
                                                             std::lround(pixel.y) + i / 5 - 2}),
                                                   style.theme->dead));
        return most;
    }
    [[nodiscard]] life::Activity activityAt(Point cell) const {
        const auto* meter = dynamic_cast<const life::MemoryActivity*>(engine->sampler());
        REQUIRE(meter != nullptr);
        life::Activity activity;
        meter->describe(life::blocksOver(Rect::at(cell, {1, 1}), engine->topology(), 4),
                        {&activity, 1});
        return activity;
    }

    Graphics graphics;
    life::EnginePointer engine;
    view::Camera camera{.pixelsPerCell = 0.4, .picture = {160, 120}};
    view::Style style{.grid = false, .colouring = view::Colouring::Activity};
};

double meanByte(const view::Image& image) {
    double sum = 0;
    for (const std::uint8_t byte : image.bytes) sum += byte;
    return sum / static_cast<double>(image.bytes.size());
}

/// The mean and the largest difference of their bytes.
std::pair<double, int> differenceOf(const view::Image& a, const view::Image& b) {
    double sum = 0;
    int most = 0;
    for (std::size_t i = 0; i < a.bytes.size(); ++i) {
        sum += std::abs(a.bytes[i] - b.bytes[i]);
        most = std::max(most, std::abs(a.bytes[i] - b.bytes[i]));
    }
    return {sum / static_cast<double>(a.bytes.size()), most};
}

}  // namespace

TEST_CASE_METHOD(FarScene, "a glider burns and leaves a fading streak, while ash goes cold") {
    open(grid("T512,512"));
    put("glider", {-154, -154});
    put("block", {103, -103});
    put("blinker", {-102, 103});
    watch(10, 64);
    CHECK(activityAt({103, -103}).flame == 0);
    CHECK(activityAt({-102, 103}).flame == 0);
    CHECK(activityAt({8, 8}).flame > 100);
    CHECK(activityAt({-24, -24}).flame == 0);
    CHECK(activityAt({-24, -24}).embers > activityAt({-56, -56}).embers);
    CHECK(activityAt({-56, -56}).embers > activityAt({-88, -88}).embers);

    const view::Image image = paint();
    CHECK(contrastNear(image, {7, 7}) > 1.5 * contrastNear(image, {103, -103}));
    CHECK(contrastNear(image, {-12, -12}) > 1.15);
    CHECK(contrastNear(image, {60, 60}) < 1.02);
}

TEST_CASE_METHOD(FarScene, "activity depends on neither the step nor the engine") {
    const auto photograph = [&](const std::string& name, int step) {
        open(grid("T150,70"), name);
        must(engine->fill({0.4, 3}, engine->topology().area()));
        watch(105 / step, step);
        std::vector<std::vector<std::uint8_t>> pictures;
        for (const double zoom : {5.0, 0.4, 0.1}) {
            camera.pixelsPerCell = zoom;
            pictures.push_back(paint().bytes);
        }
        return pictures;
    };
    const auto expected = photograph("reference", 1);
    CHECK((photograph("simd", 35) == expected));
    CHECK((photograph("fragment", 105) == expected));
}

TEST_CASE_METHOD(FarScene, "measuring activity changes no cell, in a hurry or over a leap") {
    open({}, GENERATE("simd", "hashlife"));
    put("r-pentomino", {});
    watch(1, 101);
    const Count end = 1103;
    while (engine->generation() < end)
        must(engine->advance(end - engine->generation(), Stop::after(1e-4)));
    CHECK(engine->population() == 116);
    watch(1, 20'001);
    CHECK(engine->generation() == 21'104);
    CHECK(engine->population() == 116);
}

TEST_CASE_METHOD(FarScene, "streaks outlast a move of the view across the plane") {
    const auto photograph = [&](const std::string& name, bool moves) {
        open({}, name);
        put("glider", {-40, -40});
        camera.centre.cell = {moves ? -1000 : 0, 0};
        watch(1, 160);
        camera.centre.cell = {};
        watch(1, 2);
        return paint().bytes;
    };
    const auto expected = photograph("simd", false);
    CHECK((photograph("simd", true) == expected));
    CHECK((photograph("fragment", true) == expected));
}

TEST_CASE_METHOD(FarScene, "sparse patterns have a contrast of 3 in every theme and colouring") {
    style.colouring = static_cast<view::Colouring>(GENERATE(range(0, 6)));
    const auto checkAll = [&](const std::vector<Point>& cells) {
        for (const view::Theme& theme : view::themes()) {
            style.theme = &theme;
            const view::Image image = paint();
            double least = 21;
            for (const Point cell : cells) least = std::min(least, contrastNear(image, cell));
            CAPTURE(nameOf(style.colouring), theme.name, camera.pixelsPerCell);
            CHECK(least >= 3);
        }
    };
    open({}, "hashlife");
    put("gosper-gun", {});
    must(engine->advance(400'000));
    camera = life::cameraFor({}, *engine, {160, 120});
    watch(1, 32);
    std::vector<Point> stream;
    for (Coord along = 0; along < 100'000; along += 1777) stream.push_back({along + 14, along});
    checkAll(stream);

    open(grid("T2048,2048"));
    put("block", {-41, 23});
    put("blinker", {30, 35});
    put("glider", {0, -40});
    camera = {.picture = {640, 480}};
    watch(1, 100);
    for (const double zoom : {4.5, 1.2, 0.8, 0.27, 0.04}) {
        camera.pixelsPerCell = zoom;
        camera.picture = zoom > 2 ? Size{400, 400} : Size{160, 120};
        checkAll({{-40, 24}, {31, 35}, {26, -13}});
    }
}

TEST_CASE_METHOD(FarScene, "nothing pops where one level of detail gives way to the next") {
    style.colouring =
        GENERATE(view::Colouring::Plain, view::Colouring::Heat, view::Colouring::Activity);
    open(grid("T1024,1024"));
    must(engine->fill({0.3, 2}, engine->topology().area()));
    watch(1, 60);
    camera.picture = {96, 96};
    for (const double edge : {1.5, 1.0, 0.59, 0.5, 0.25, 0.125}) {
        camera.pixelsPerCell = edge * 1.0005;
        const view::Image finer = paint();
        camera.pixelsPerCell = edge * 0.9995;
        CAPTURE(nameOf(style.colouring), edge);
        CHECK(differenceOf(finer, paint()).first < 2.5);
    }
}

TEST_CASE_METHOD(FarScene,
                 "a thin soup is exposed as brightly as a thick one, in all of a large still") {
    style.colouring = view::Colouring::Plain;
    camera = {.pixelsPerCell = 0.0625, .picture = {32, 32}};
    open(grid("T512,512"));
    must(engine->fill({0.4}, engine->topology().area()));
    const double thick = meanByte(paint());
    must(engine->fill({0.1}, engine->topology().area()));
    CHECK(meanByte(paint()) == Approx(thick).epsilon(0.1));

    // The piece on the right holds only the fainter stripes.
    open(grid("T8800,64"));
    life::Field stripes{{8800, 64}};
    for (Coord y = 0; y < 64; ++y) stripes.fill({0, y, y % 4 == 0 ? 8800 : 4000, 1}, 1);
    must(engine->write(stripes, {-4400, -32}));
    camera = {.pixelsPerCell = 0.25, .picture = {2200, 8}};
    const view::Image wide = paint();
    CHECK(wide.at({2040, 4}) == wide.at({2060, 4}));
    CHECK(wide.at({2040, 4}) != wide.at({100, 4}));
}

TEST_CASE_METHOD(FarScene, "a tiled torus shows at each pixel the cell that is there") {
    const auto [suffix, ruleText] =
        GENERATE(std::pair{"T37,23", "B3/S23"}, std::pair{"T37+5,23", "B3/S23"},
                 std::pair{"T37,23-4", "B3/S23"}, std::pair{"T37,23", "B2/S34H"},
                 std::pair{"T600,3", "B3/S23"});
    open(grid(suffix), "simd", ruleText);
    const Rect area = engine->topology().area();
    must(engine->fill({0.4}, area));
    const life::Field cells = engine->read(area);
    style = {.grid = false, .tiled = true};
    // Round a corner, and over many copies; on the field, and far from it.
    for (const Size size : {Size{60, 45}, Size{480, 360}}) {
        for (const Point centre : {area.corner(), Point{70'000, -90'011}}) {
            camera = {{centre}, 3, size, life::isHexagonal(engine->rule())};
            const view::Image image = paint();
            int wrong = 0;
            const Rect seen = camera.visibleCells();
            for (Coord i = 0; i < seen.width * seen.height; ++i) {
                const Point cell = seen.corner() + Point{i % seen.width, i / seen.width};
                const glm::dvec2 middle = camera.pixelOf({cell, {0.5, 0.5}});
                const Point pixel{static_cast<Coord>(std::floor(middle.x)),
                                  static_cast<Coord>(std::floor(middle.y))};
                if (!Rect::at({}, size).contains(pixel)) continue;
                const bool alive =
                    cells.get(*engine->topology().resolve(cell - area.corner())) != 0;
                wrong +=
                    (view::contrastOf(image.at(pixel), style.theme->dead) > 5) != alive ? 1 : 0;
            }
            CAPTURE(suffix, ruleText, size, centre);
            CHECK(wrong == 0);
        }
    }
}

TEST_CASE("the scale bar has a round length, and counts the field's cells that are in view") {
    const Rect stage{0, 0, 1000, 500};
    const Rect field = Rect::centred({4096, 4096});
    const view::ScaleBar fitted = view::scaleBarFor({{}, 0.1, stage.size()}, stage, field, 80);
    CHECK(fitted.pixels == Approx(50));
    CHECK(fitted.length == "500 cells");
    CHECK(fitted.inView == "16.8 million in view");
    const view::ScaleBar close =
        view::scaleBarFor({{{2048, 0}}, 50, stage.size()}, stage, field, 80);
    CHECK(close.length == "1 cell");
    CHECK(close.inView == "100 in view");
    const Rect plane = life::Topology{}.area();
    CHECK(view::scaleBarFor({{}, 3, stage.size()}, stage, plane, 80).inView == "55,600 in view");
    CHECK(view::scaleBarFor({{}, 1e-6, stage.size()}, stage, plane, 80).inView == "5e17 in view");
}

}  // namespace vida::test
