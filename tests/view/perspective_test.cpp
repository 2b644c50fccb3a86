#include <glm/geometric.hpp>

#include "support/catch.hpp"
#include "view/navigator.hpp"

namespace vida::view {
namespace {

Navigator navigatorOverField() {
    Navigator navigator;
    navigator.setPicture({800, 600}, {200, 0, 600, 600});
    navigator.setWorld(Rect::centred({400, 400}));
    navigator.flyTo({}, 20);
    navigator.arrive();
    return navigator;
}

void finishGlide(Navigator& navigator) {
    for (int frame = 0; frame < 200 && navigator.gliding(); ++frame) navigator.update(0.02);
    REQUIRE(!navigator.gliding());
}

}  // namespace

TEST_CASE("under a tilt the pointer finds the cell that is drawn there, also in a part") {
    const Camera camera =
        Camera{{{1'000'000'000'000, -7}}, 9, {800, 600}, GENERATE(false, true)}.tiltedBy(
            GENERATE(0, 55, Tilt::kSteepestAngle), GENERATE(0, 30, -140));
    const Camera part = camera.cropped({500, 100, 300, 200});
    for (const Point way : {Point{0, 0}, {12, -9}, {-15, 14}}) {
        const Position middle{camera.centre.cell + way, {0.5, 0.5}};
        const glm::dvec2 pixel = camera.pixelOf(middle);
        CHECK(camera.cellAt(pixel) == middle.cell);
        CHECK(camera.visibleCells().contains(middle.cell));
        CHECK(glm::distance(part.pixelOf(middle) + glm::dvec2{500, 100}, pixel) < 1e-6);
    }
}

TEST_CASE("the view tips over about the middle of the stage, and comes back flat") {
    Navigator navigator = navigatorOverField();
    const Camera before = navigator.camera();
    const Position pivot = before.positionAt({500, 300});
    navigator.setTilted(true);
    finishGlide(navigator);
    CHECK(navigator.camera().tilt.angle == Tilt::kUsualAngle);
    CHECK(glm::distance(navigator.camera().pixelOf(pivot), {500, 300}) < 1e-6);

    navigator.setTilted(false);
    finishGlide(navigator);
    CHECK(!navigator.camera().tilted());
    CHECK(glm::length(navigator.camera().centre.from(before.centre)) < 1e-6);
}

TEST_CASE("the wheel leads through a hundred levels and back, about the pointer") {
    Navigator navigator = navigatorOverField();
    const glm::dvec2 pointer{333, 222};
    const Point cell = navigator.camera().cellAt(pointer);
    const auto turnWheel = [&](double factor) {
        const Dive before = navigator.dive();
        navigator.zoomAt(pointer, factor);
        finishGlide(navigator);
        const Camera after = navigator.dive().seenFrom(before.path);
        REQUIRE(glm::distance(after.pixelOf(before.camera.positionAt(pointer)), pointer) < 0.01);
    };
    for (int notch = 0; notch < 3; ++notch) turnWheel(16);
    CHECK(navigator.camera().pixelsPerCell == Navigator::kClosestZoom);
    CHECK(navigator.takeRefusal());
    CHECK(!navigator.takeRefusal());

    navigator.allowDiving(true);
    for (int notch = 0; notch < 220; ++notch) turnWheel(32);
    CHECK(navigator.dive().level() == 100);
    CHECK(navigator.camera().cellAt(pointer) == cell);
    SECTION("by the wheel") {
        for (int notch = 0; notch < 220; ++notch) turnWheel(1.0 / 32);
        CHECK(navigator.camera().pixelsPerCell == Navigator::kClosestZoom);
    }
    SECTION("at once") {
        navigator.surface();
        finishGlide(navigator);
        CHECK(navigator.camera().pixelsPerCell == Navigator::kClosestFit);
    }
    CHECK(!navigator.diving());
    CHECK(navigator.camera().visibleCells().contains(cell));
}

}  // namespace vida::view
