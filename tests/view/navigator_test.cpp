#include "view/navigator.hpp"

#include <cmath>

#include "support/catch.hpp"

namespace vida::view {
namespace {

Navigator navigatorOver(const Rect& world) {
    Navigator navigator;
    navigator.setPicture({1280, 720}, {300, 0, 980, 720});
    navigator.setWorld(world);
    navigator.fit(world);
    navigator.arrive();
    return navigator;
}

}  // namespace

TEST_CASE("the point under the pointer stays there all through a zoom") {
    Navigator navigator = navigatorOver(Rect::centred({4096, 4096}));
    const glm::dvec2 pointer{901, 133};
    const Position held = navigator.camera().positionAt(pointer);
    navigator.zoomAt(pointer, 1e6);
    int frames = 0;
    for (; navigator.gliding(); ++frames) {
        navigator.update(1.0 / 60);
        const glm::dvec2 drift = navigator.camera().pixelOf(held) - pointer;
        REQUIRE(std::hypot(drift.x, drift.y) < 0.01);
    }
    CHECK((frames > 5 && frames < 90));
    CHECK(navigator.camera().pixelsPerCell == 64);
}

TEST_CASE("the view can shrink the field to a corner, but never lose it") {
    const Rect world = Rect::centred({4096, 4096});
    Navigator navigator = navigatorOver(world);
    navigator.zoomAt({640, 360}, 1e-9);
    navigator.nudge({1e7, -1e7});
    navigator.arrive();
    CHECK(navigator.camera().pixelsPerCell * 4096 == Approx(90));
    CHECK_FALSE(navigator.camera().visibleCells().intersection(world).empty());
}

TEST_CASE("a fitted view follows the window's size until it is moved") {
    Navigator navigator = navigatorOver(Rect::centred({100, 100}));
    navigator.setPicture({2000, 1032}, {0, 0, 2000, 1032});
    CHECK(navigator.camera().pixelsPerCell == Approx(10));
    navigator.drag({5, 0});
    navigator.setPicture({500, 500}, {0, 0, 500, 500});
    CHECK(navigator.camera().pixelsPerCell == Approx(10));
}

TEST_CASE("a camera tells cells apart far from the origin, square or hexagonal") {
    const Point far{Coord{1} << 60, -(Coord{1} << 59)};
    const Camera camera{{far}, 20, {400, 400}, GENERATE(false, true)};
    for (const Point step : {Point{0, 0}, {3, -2}, {-4, 5}}) {
        const glm::dvec2 middle = camera.pixelOf({far + step, {0.5, 0.5}});
        for (int turn = 0; turn < 12; ++turn)
            REQUIRE(camera.cellAt(middle + 9.5 * glm::dvec2{std::cos(turn * 0.52),
                                                            std::sin(turn * 0.52)}) == far + step);
    }
}

}  // namespace vida::view
