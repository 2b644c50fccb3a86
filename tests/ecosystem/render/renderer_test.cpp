#include "ecosystem/render/renderer.hpp"

#include <glm/geometric.hpp>

#include "ecosystem/model/food.hpp"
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
        paintScene(zoom);
    }

    void paintScene(double zoom) {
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

TEST_CASE_METHOD(EcosystemScene, "each gene shows in its own part of the body") {
    // In squares from the middle of a cell that faces east: the part is within this box.
    const auto [gene, from, to] = GENERATE(table<Gene, glm::dvec2, glm::dvec2>({
        {kSmell, {0.8, 0.3}, {1.2, 0.8}},
        {kSpeed, {-1.4, -0.3}, {-0.9, 0.3}},
        {kReserve, {-0.1, 0.48}, {0.1, 0.6}},
        {kAttack, {-0.3, 0.5}, {0.3, 0.8}},
        {kVision, {0.1, 0.1}, {0.4, 0.3}},
    }));
    CAPTURE(gene);
    const auto showsPart = [&, part = gene, low = from, high = to](std::uint8_t level) {
        Traits traits{};
        traits[part] = level;
        State state = session.world().state();
        state.cells = {{.id = 1, .square = {10, 10}, .traits = traits, .energy = 100}};
        scene = {std::make_shared<const Picture>(state)};
        paintScene(80);
        const glm::dvec2 cell = scene.picture->placeOf(scene.picture->bodies[0]);
        for (double y = low.y; y < high.y; y += 1.0 / 80) {
            for (double x = low.x; x < high.x; x += 1.0 / 80) {
                const view::Colour colour = at(cell + glm::dvec2{x, y});
                if (part == kVision ? colour == 0xffffff : distance(colour, ground) > 0.2)
                    return true;
            }
        }
        return false;
    };
    CHECK_FALSE(showsPart(0));
    CHECK(showsPart(7));
}

TEST_CASE_METHOD(EcosystemScene, "oases and walls are drawn where they are") {
    for (const auto& [key, value] :
         {std::pair{"food.oases", "1"}, {"food.oasis_radius", "2"}, {"world.edges", "wall"}})
        session.apply(SetParameter{key, value});
    paint(16);
    const Square centre = oasisCentre(session.world().parameters(), 0);
    const glm::dvec2 oasis{centre.x + 0.05, centre.y + 0.05};
    const glm::dvec2 desert = oasis + glm::dvec2{0, centre.y < 10 ? 5 : -5};
    CHECK(distance(at(oasis), kOasisColour) < distance(at(desert), kOasisColour) - 0.05);
    CHECK(distance(at({-0.4, 5.2}), view::themes().front().outside) > 0.2);
    CHECK(at({-2.5, 5}) == view::themes().front().outside);
}

TEST_CASE_METHOD(EcosystemScene, "a turn is drawn in between: turning, biting and dying") {
    State state = session.world().state();
    state.cells = {{.id = 1,
                    .square = {10, 10},
                    .facing = 0,
                    .meals = 50,
                    .facingBefore = 7,
                    .travel = {2, 0}}};
    Picture picture{state};
    picture.remains.push_back({picture.bodies[0], kKilled, picture.turn});
    const auto spritesAt = [&](double lag) {
        std::vector<Sprite> sprites;
        addSprites(picture, {}, lag, {0, 0, 21, 21}, sprites);
        REQUIRE(sprites.size() == 2);
        return sprites;
    };
    const auto start = spritesAt(1);
    const auto end = spritesAt(0);
    CHECK(end[1].place.x - start[1].place.x == Approx(2));
    CHECK(end[1].angle - start[1].angle == Approx(0.7854).margin(0.001));
    CHECK(start[1].bite == 0);
    CHECK(end[1].bite > 100);
    CHECK(end[0].fate == Sprite::kIsKilled);
    CHECK(end[0].progress > start[0].progress);
}

TEST_CASE_METHOD(EcosystemScene, "food is drawn on its square") {
    paint(20);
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
