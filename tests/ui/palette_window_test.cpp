#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("the palette runs actions, rules and patterns, by keyboard and by mouse") {
    Window window{{"--pattern", "block", "--size", "100x100", "--paused"}};
    // Typed without waiting for the box, and with keys that would clear, fill and run the field.
    window.xdotool({"key", "--delay", "25", "ctrl+k", "c", "r", "space", "n"});
    window.waitFor("palette", "cr n");
    window.key("Escape");
    CHECK_FALSE(window.shows("palette"));
    CHECK(window.value("Population") == "4");
    CHECK(window.value("running") == "no");

    window.key("ctrl+k");
    window.type("one gen");
    window.waitFor("palette choice", "One generation");
    CHECK(window.value("palette/One generation") == "N");
    window.key("Down");
    window.waitFor("palette choice", "One generation back");
    window.key("Up");
    window.key("Return");
    window.waitFor("Generation", "1");

    window.click("find");
    window.type("hghlife");
    window.click("palette/HighLife");
    window.waitFor("rule", "B36/S23");
    window.key("ctrl+k");
    window.type("b3/s29\n");
    window.waitForPart("palette detail", "cannot exceed 8");
    window.key("ctrl+k");
    window.key("ctrl+k");
    window.type("b38/s23:P40,30\n");
    window.waitFor("rule", "B38/S23");
    window.waitFor("grid", ":P40,30");

    window.key("ctrl+k");
    window.click(Point{1200, 560});  // It closes the palette, and draws nothing.
    CHECK_FALSE(window.shows("palette"));
    CHECK(window.value("Population") == "4");

    window.key("ctrl+k");
    window.type("planeador");
    window.key("shift+Return");
    window.waitFor("stamp", "3x3");
    window.key("Tab");
    window.key("ctrl+k");
    window.type("show engine\n");
    window.waitFor("Engine", "open");
    window.close();
}

TEST_CASE("a key keeps its modifier when that is let go within the same frame") {
    Window window{{"--pattern", "block", "--size", "100x100", "--paused"}};
    const auto tapWith = [&](const std::string& modifier, const std::string& key) {
        window.xdotool({"keydown", modifier});
        window.xdotool({"keydown", "--delay", "0", key, "keyup", "--delay", "0", modifier, key});
    };
    window.key("ctrl+k");
    window.type("acorn");
    tapWith("Control_L", "a");
    window.type("glider");
    window.waitFor("palette", "glider");
    tapWith("Shift_L", "Return");
    window.waitFor("stamp", "3x3");
    CHECK(window.value("Population") == "4");
    window.close();
}

TEST_CASE("the palette has the actions of the mode in front, and leads from there to a pattern") {
    Window window{{"--mode", "weasel", "--paused", "--size", "100x100"}};
    window.key("ctrl+k");
    window.type("switch eco\n");
    window.waitFor("tab/ecosystem", "on");
    window.key("ctrl+k");
    window.type("predat\n");
    window.waitFor("scenario", "Predators");
    window.key("ctrl+k");
    window.type("gosper gun\n");
    window.waitFor("tab/life", "on");
    window.waitFor("Population", "36");
    window.key("ctrl+3");
    window.waitFor("tab/weasel", "on");
    window.close();
}

}  // namespace vida::test
