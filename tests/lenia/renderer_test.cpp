#include "lenia/render/renderer.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>

#include "lenia/model/measures.hpp"
#include "support/catch.hpp"
#include "support/graphics.hpp"
#include "view/image.hpp"

namespace vida::lenia {
namespace {

/// Adds a smooth mound with a radius of 8 cells.
void addMound(World& world, Point middle, int channel = 0) {
    std::vector<float> cells;
    for (int y = -8; y < 8; ++y)
        for (int x = -8; x < 8; ++x)
            cells.push_back(
                static_cast<float>(std::max(0.0, 0.8 - std::hypot(x + 0.5, y + 0.5) / 10)));
    world.field.write(channel, Rect::at(middle - Point{8, 8}, {16, 16}), cells, world.edges);
}

struct LeniaPicture {
    void paint(const World& shown, glm::dvec2 middle, double zoom) {
        world = std::make_shared<const World>(shown);
        camera = {view::Position{areaOf(shown).corner()}.moved(middle), zoom, {160, 160}};
        image = test::must(view::paintImage(
            graphics.device(), camera, [&](const view::Camera& part, const view::Target& target) {
                return renderer.draw(world, part, style, target);
            }));
    }
    [[nodiscard]] view::Colour at(glm::dvec2 place) const {
        const glm::dvec2 pixel =
            camera.pixelOf(view::Position{areaOf(*world).corner()}.moved(place));
        return image.at({static_cast<Coord>(pixel.x), static_cast<Coord>(pixel.y)});
    }
    static float distance(view::Colour a, view::Colour b) {
        return glm::distance(view::toVector(a), view::toVector(b));
    }

    test::Graphics graphics;
    Renderer renderer{graphics.device()};
    view::Style style{.grid = false};
    std::shared_ptr<const World> world;
    view::Camera camera;
    view::Image image;
};

}  // namespace

TEST_CASE("a picture of a vast world takes only the texels near its matter", "[lenia render]") {
    World world{.field = Field{{4096, 4096}}};
    for (const Point middle : {Point{100, 100}, Point{2048, 64}, Point{0, 4000}})
        addMound(world, middle);
    VisibleCells visible;
    // The second time, nothing may be left of the first.
    for (const Coord side : {4, 8}) {
        visible.gather(world, {0, 0, 4096 / side, 4096 / side}, side, 6);
        Coord texels = 0;
        for (const Rect& patch : visible.patches()) texels += patch.width * patch.height;
        CHECK(texels < 4096 / side * 4096 / side / 40);
        const double sum = std::accumulate(visible.texels().begin(), visible.texels().end(), 0.0);
        CHECK(sum * static_cast<double>(side * side) == Approx(massOf(world.field)));
    }
}

TEST_CASE_METHOD(LeniaPicture, "a Lenia body stands out in every theme, and leaves no trace",
                 "[lenia render]") {
    World shown{.field = Field{{64, 64}}};
    addMound(shown, {16, 16});
    for (const view::Theme& theme : view::themes()) {
        CAPTURE(theme.name);
        style.theme = &theme;
        paint(shown, {32, 32}, 2);
        CHECK(distance(at({16, 16}), theme.dead) > 0.5);
        CHECK(at({48, 48}) == theme.dead);
        CHECK(at({-4, 32}) == theme.outside);
    }
    paint({.field = Field{{64, 64}}}, {32, 32}, 2);
    CHECK(at({16, 16}) == style.theme->dead);
}

TEST_CASE_METHOD(LeniaPicture, "Lenia is smooth close up, and still seen from afar",
                 "[lenia render]") {
    World shown{.field = Field{{4096, 4096}}};
    addMound(shown, {2048, 2048});
    // Five cells across, and across the border of two tiles.
    paint(shown, {2048, 2052}, 32);
    float steepest = 0;
    for (Coord x = 1; x < 160; ++x)
        steepest = std::max(steepest, distance(image.at({x, 80}), image.at({x - 1, 80})));
    CHECK(steepest < 0.03);
    CHECK(distance(image.at({0, 80}), image.at({80, 80})) > 0.05);

    paint(shown, {2048, 2048}, 0.125);
    CHECK(distance(at({2048, 2048}), style.theme->dead) > 0.2);
}

TEST_CASE_METHOD(LeniaPicture, "a torus repeats when tiled, and channels have their colours",
                 "[lenia render]") {
    World shown{.rule = {.channels = 2}, .field = Field{{64, 64}, 2}};
    addMound(shown, {0, 16}, 0);
    addMound(shown, {16, 48}, 1);
    paint(shown, {16, 32}, 2);
    CHECK(at({-3, 16}) == style.theme->outside);
    style.tiled = true;
    paint(shown, {16, 32}, 2);
    const view::Colour first = channelColour(*style.theme, 0);
    const view::Colour second = channelColour(*style.theme, 1);
    CHECK(distance(at({-3, 16}), style.theme->dead) > 0.3);
    CHECK(distance(at({-3, 19}), first) < distance(at({-3, 19}), second));
    CHECK(distance(at({13, 51}), second) < distance(at({13, 51}), first));
}

}  // namespace vida::lenia
