#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("an eater is nudged into a gun's stream, foreseen, and compared in another tab") {
    // The gun's top-left cell is (-18, -4).
    const auto pixelOf = [](Coord x, Coord y) {
        return Point{814 + 6 * (x - 14), 360 + 6 * (y - 14)};
    };
    Window window{{"--pattern", "gosper-gun", "--paused", "--zoom", "6", "--center", "14,14"}};
    CHECK_FALSE(window.shows("tabs"));
    window.key("ctrl+d");
    window.waitFor("tabs", "2");
    // The name is typed before the search box has the keyboard.
    window.xdotool({"type", "--delay", "1", "lfishhook"});
    window.waitFor("chosen", "eater");
    window.click("use as stamp");
    window.moveTo(pixelOf(44, 33));
    window.waitFor("pointer", "44, 33");
    window.key("shift+Left");
    window.key("Down");
    window.waitFor("stamp place", "32, 32");
    window.waitFor("verdict", "eats the stream; period 30");
    window.key("Return");
    window.key("Escape");
    window.key("ctrl+shift+d");
    window.waitFor("differences", "+7 -0 ~0");

    // The eater is dragged over the gun and back, and leaves it whole.
    window.key("4");
    window.drag(pixelOf(32, 32), pixelOf(35, 35));
    window.waitFor("selection place", "32, 32");
    window.drag(pixelOf(33, 33), pixelOf(-7, 0));
    window.waitFor("offset", "-40, -33");
    window.drag(pixelOf(-7, 0), pixelOf(33, 34));
    window.waitFor("offset", "+0, +1");
    window.waitFor("differences", "+7 -0 ~0");

    window.key("ctrl+w");
    window.click("close anyway");
    window.waitFor("Population", "36");
    CHECK_FALSE(window.shows("tabs"));
    window.key("8");
    window.type("Hi\n");
    window.waitUntil("the words to be a stamp", [&] { return window.shows("stamp"); });
    window.click(pixelOf(0, 45));
    window.waitUntil("the words to be placed", [&] { return window.value("Population") != "36"; });
    window.close();
}

TEST_CASE("from far out a drag pans, and a notice goes with its pattern") {
    const ScratchFolder home;
    Window window{
        {home.write("row.rle", "x = 3, y = 1\n3o!"), "--paused", "--zoom", "0.25"}, {}, &home};
    CHECK(window.value("pattern") == "row.rle");
    window.moveTo({800, 300});
    const std::string grasped = window.value("pointer");
    window.drag({800, 300}, {900, 400});
    window.waitFor("pointer", grasped);
    window.click(Point{900, 300});
    window.waitForPart("notice", "Zoom in to draw");
    CHECK(window.value("Population") == "3");
    window.key("ctrl+t");
    window.waitFor("Population", "0");
    CHECK_FALSE(window.shows("notice"));
    window.close();
}

}  // namespace vida::test
