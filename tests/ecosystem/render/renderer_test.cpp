#include "ecosystem/render/renderer.hpp"

#include <glm/geometric.hpp>

#include "ecosystem/session/session.hpp"
#include "support/graphics.hpp"
#include "view/image.hpp"

namespace vida::ecosystem {
namespace {

/// One cell that faces east on (10, 10), with vision 2 and smell 2, and food on (4, 10).
struct EcosystemScene {
    EcosystemScene() {
        session.apply(
            Restart{{.width = 21, .height = 21, .founders = 0, .foodRate = 0, .foodAtStart = 0}});
        session.apply(PaintFood{{4, 10}, {4, 10}, 0, 320});
        // Dropped cells face three eighths of a turn apart, so the eighth faces east.
        session.apply(DropCells{{20, 20}, purebred({}), 7});
        session.apply(DropCells{{10, 10}, purebred({2, 2}), 1});
    }

    void paint(double zoom) {
        const SessionStatus status = session.status();
        scene = {status.picture, {CellColouring::By::Gene, kVision}};
        if (status.selection) scene.selected = Body{status.selection->cell};
        camera = {view::Position::centreOf(scene.picture->area()), zoom, {480, 480}};
        image = test::must(view::paintImage(
            graphics.device(), camera, [&](const view::Camera& part, const view::Target& target) {
                return renderer.draw(scene, part, {.grid = false}, target);
            }));
    }

    [[nodiscard]] view::Colour at(glm::dvec2 place) const {
        const glm::dvec2 pixel =
            camera.pixelOf(view::Position{scene.picture->area().corner()}.moved(place));
        return image.at({static_cast<Coord>(pixel.x), static_cast<Coord>(pixel.y)});
    }

    static float distance(view::Colour a, view::Colour b) {
        return glm::distance(view::toVector(a), view::toVector(b));
    }

    test::Graphics graphics;
    simulation::Notices notices;
    Session session{test::must(World::create({})), notices};
    Renderer renderer{graphics.device()};
    Scene scene;
    view::Camera camera;
    view::Image image;
    view::Colour ground = view::themes().front().dead;
};

}  // namespace

TEST_CASE_METHOD(EcosystemScene,
                 "a cell is drawn with a line for its facing, and food on its square") {
    paint(20);
    const glm::dvec2 cell = scene.picture->placeOf(Body{*session.world().find(8)});
    CHECK(distance(at(cell + glm::dvec2{0.65, 0}), levelColour(kVision, 2)) < 0.35);
    CHECK(at(cell + glm::dvec2{-0.65, 0}) == ground);
    CHECK(at(cell + glm::dvec2{0, 0.65}) == ground);
    CHECK(distance(at({4.5, 10.5}), kFoodColour) < 0.2);
    CHECK(at({4.5, 9.5}) == ground);
    CHECK(at({-1, 5}) == view::themes().front().outside);
}

TEST_CASE_METHOD(EcosystemScene, "the selected cell shows its cone of vision and circle of smell") {
    session.apply(Select{8});
    paint(20);
    const glm::dvec2 cell = scene.picture->placeOf(Body{*session.world().find(8)});
    CHECK(at(cell + glm::dvec2{4, 0}) != ground);
    CHECK(at(cell + glm::dvec2{5, 0}) == ground);
    CHECK(at(cell + glm::dvec2{-2, 0}) != ground);
    CHECK(at(cell + glm::dvec2{-3, 0}) == ground);
    CHECK(at(cell + glm::dvec2{1, 3.5}) == ground);
}

TEST_CASE_METHOD(EcosystemScene, "signals glow, and from afar even a lone cell shows") {
    session.apply(SetParameter{"signals.enabled", "true"});
    session.apply(SetParameter{"signals.always", "25000"});
    paint(0.5);
    CHECK(distance(at({10.5, 10.5}), ground) > 0.15);
    CHECK(at({14.5, 2.5}) == ground);

    session.apply(simulation::StepOnce{});
    paint(20);
    const Cell& cell = *session.world().find(8);
    const Square behind = cell.square - kDirections[cell.facing];
    CHECK(distance(at({behind.x + 0.5, behind.y + 0.5}), kSignalColour) <
          distance(ground, kSignalColour) - 0.2);
}

}  // namespace vida::ecosystem
