#include "render/ecosystem_renderer.hpp"

#include <glm/geometric.hpp>

#include "render/image.hpp"
#include "support/graphics.hpp"

namespace vida::render {
namespace {

/// One cell that faces east on (10, 10), with vision 2 and smell 2, and food on (4, 10).
struct EcosystemScene {
    EcosystemScene() {
        session.apply(model::eco::Restart{
            {.width = 21, .height = 21, .founders = 0, .foodRate = 0, .foodAtStart = 0}});
        session.apply(model::eco::PaintFood{{4, 10}, {4, 10}, 0, 320});
        // Dropped cells face three eighths of a turn apart, so the eighth faces east.
        session.apply(model::eco::DropCells{{20, 20}, ecosystem::purebred({}), 7});
        session.apply(model::eco::DropCells{{10, 10}, ecosystem::purebred({2, 2}), 1});
    }

    void paint(double zoom) {
        camera = {model::Position::centreOf(session.area()), zoom, {480, 480}};
        image = test::must(paintImage(
            graphics.device(), camera, [&](const model::Camera& part, const Target& target) {
                return renderer.draw(session, part, {.grid = false},
                                     {CellColouring::By::Gene, ecosystem::kVision}, target);
            }));
    }

    [[nodiscard]] Colour at(glm::dvec2 place) const {
        const glm::dvec2 pixel =
            camera.pixelOf(model::Position{session.area().corner()}.moved(place));
        return image.at({static_cast<core::Coord>(pixel.x), static_cast<core::Coord>(pixel.y)});
    }

    static float distance(Colour a, Colour b) { return glm::distance(toVector(a), toVector(b)); }

    test::Graphics graphics;
    model::Notices notices;
    model::EcosystemSession session{test::must(ecosystem::World::create({})), notices};
    EcosystemRenderer renderer{graphics.device()};
    model::Camera camera;
    Image image;
    Colour ground = themes().front().dead;
};

}  // namespace

TEST_CASE_METHOD(EcosystemScene,
                 "a cell is drawn with a line for its facing, and food on its square") {
    paint(20);
    const glm::dvec2 cell = session.placeOf(*session.world().find(8));
    CHECK(distance(at(cell + glm::dvec2{0.65, 0}), levelColour(ecosystem::kVision, 2)) < 0.35);
    CHECK(at(cell + glm::dvec2{-0.65, 0}) == ground);
    CHECK(at(cell + glm::dvec2{0, 0.65}) == ground);
    CHECK(distance(at({4.5, 10.5}), kFoodColour) < 0.2);
    CHECK(at({4.5, 9.5}) == ground);
    CHECK(at({-1, 5}) == themes().front().outside);
}

TEST_CASE_METHOD(EcosystemScene, "the selected cell shows its cone of vision and circle of smell") {
    session.apply(model::eco::Select{8});
    paint(20);
    const glm::dvec2 cell = session.placeOf(*session.world().find(8));
    CHECK(at(cell + glm::dvec2{4, 0}) != ground);
    CHECK(at(cell + glm::dvec2{5, 0}) == ground);
    CHECK(at(cell + glm::dvec2{-2, 0}) != ground);
    CHECK(at(cell + glm::dvec2{-3, 0}) == ground);
    CHECK(at(cell + glm::dvec2{1, 3.5}) == ground);
}

TEST_CASE_METHOD(EcosystemScene, "signals glow, and from afar even a lone cell shows") {
    session.apply(model::eco::SetParameter{"signals.enabled", "true"});
    session.apply(model::eco::SetParameter{"signals.always", "25000"});
    paint(0.5);
    CHECK(distance(at({10.5, 10.5}), ground) > 0.15);
    CHECK(at({14.5, 2.5}) == ground);

    session.apply(model::StepOnce{});
    paint(20);
    const ecosystem::Cell& cell = *session.world().find(8);
    const ecosystem::Square behind = cell.square - ecosystem::kDirections[cell.facing];
    CHECK(distance(at({behind.x + 0.5, behind.y + 0.5}), kSignalColour) <
          distance(ground, kSignalColour) - 0.2);
}

}  // namespace vida::render
