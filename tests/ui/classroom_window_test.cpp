#include <string>
#include <utility>

#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

void requireAllWordsWhole(const Window& window) {
    window.waitUntil("nothing to be clipped", [&] { return !window.shows("clipped"); });
}

void resizeForClassroom(const Window& window, Size size) {
    window.xdotool({"search", "--onlyvisible", "--class", "vida", "windowmove", "0", "0",
                    "windowsize", "--sync", std::to_string(size.width),
                    std::to_string(size.height)});
}

}  // namespace

TEST_CASE("an experiment waits for a guess, and the side panel's Pause acts on it") {
    Window window{{"--pattern", "blinker", "--size", "32x32", "--paused"}};
    window.key("F2");
    window.click("learn/Glider");
    window.waitFor("verdict", "waiting");
    window.key("space");
    window.waitForPart("notice", "Make a guess first");
    window.key("n");
    CHECK(window.value("trial/0") == "0");
    CHECK_FALSE(window.shows("answer"));

    window.click("guess/A");
    window.waitFor("verdict", "wrong");
    CHECK(window.value("answer") == "C");
    window.click("run");
    window.waitFor("learn/running", "no");
    const int paused = std::stoi(window.value("trial/0"));
    window.key("n");
    window.waitFor("trial/0", std::to_string(paused + 1));

    window.click("learn/Selection");
    window.waitFor("verdict", "waiting");
    window.key("b");
    window.xdotool({"key", "plus", "plus", "plus", "plus", "plus"});
    window.waitFor("verdict", "right");
    window.waitForPart("reading/0", "The whole sentence");
    window.key("ctrl+k");
    window.type("catala\n");
    window.waitForPart("reading/0", "frase");
    CHECK(window.value("verdict") == "right");
    window.key("r");
    window.waitFor("verdict", "waiting");
    window.waitFor("trial/0", "0");

    window.key("F2");
    CHECK(window.value("running") == "no");
    window.key("ctrl+2");
    window.click("Rules");
    window.click("Parameters");
    window.click("search");
    window.type("una MUTACIO");
    window.waitUntil("the parameter", [&] { return window.shows("division.mutation"); });
    CHECK(window.close().at("generation") == "0");
}

TEST_CASE(
    "an exact name comes first in the palette, the keys are grouped, and the text size is kept") {
    const ScratchFolder home;
    {
        Window window{{"--pattern", "block", "--size", "32x32", "--paused"}, {}, &home};
        for (const auto& pair : {std::pair{"far", "Beacon"},
                                 {"rusc", "Beehive"},
                                 {"step", "One generation"},
                                 {"llavors", "Seeds"}}) {
            window.key("ctrl+k");
            window.type(pair.first);
            window.waitFor("palette choice", pair.second);
            window.key("Escape");
        }
        window.key("h");
        for (const char* group : {"keys/running", "keys/drawing", "keys/view", "keys/window"})
            CHECK(std::stoi(window.value(group)) > 3);
        window.key("h");
        window.xdotool({"key", "ctrl+plus", "ctrl+equal", "ctrl+equal", "ctrl+minus"});
        window.waitFor("text height", "20");
        window.close();
    }
    Window next{{"--mode", "weasel", "--paused", "--theme", "light"}, {}, &home};
    next.waitFor("text height", "20");
    next.key("ctrl+0");
    next.waitFor("text height", "16");
    CHECK(next.pixels({20, 100, 1, 1}).front() == 0xf5f6f9);
    // A window far too small does clip, which shows that the landmark can tell.
    resizeForClassroom(next, {200, 200});
    CHECK_FALSE(next.value("clipped").empty());
    next.close();
}

TEST_CASE(
    "nothing is clipped at twice the size on a full-HD screen, nor in the projector layouts") {
    // The same room as --scale 2 on 1920 by 1080, for a quarter of the pixels.
    Window window{
        {"--pattern", "glider", "--size", "32x32", "--paused", "--scale", "1", "--lang", "es"}};
    resizeForClassroom(window, {960, 540});
    window.waitFor("side panel", "fits");
    requireAllWordsWhole(window);
    for (const char* keys : {"h", "h", "a", "a", "ctrl+2", "ctrl+4", "ctrl+3", "s", "s", "F5"}) {
        window.key(keys);
        requireAllWordsWhole(window);
    }
    CHECK_FALSE(window.shows("side panel"));
    CHECK(window.value("target genome") == "METHINKS IT IS LIKE A WEASEL");

    window.key("ctrl+1");
    window.key("F2");
    for (const char* turn : {"Right", "Left"}) {
        for (std::string last; last != window.value("learn/page"); window.key(turn)) {
            last = window.value("learn/page");
            requireAllWordsWhole(window);
            window.waitFor("learn/fit", "fits");
        }
        window.key("F5");
    }
    window.close();
}

}  // namespace vida::test
