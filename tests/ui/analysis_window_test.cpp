#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("the window finds the outcome, goes there, counts the ash and flies to it") {
    Window window{{"--pattern", "r-pentomino", "--paused"}};
    window.key("g");
    window.type("2000");
    window.key("Return");
    window.waitFor("Generation", "2,000");
    window.waitForPart("outcome", "Settled at generation 1,103");
    window.key("b");
    window.waitFor("Generation", "1,999");
    window.click("timeline");
    window.waitUntil("the scrub to land near the middle", [&] {
        const std::string generation = window.value("Generation");
        return generation.starts_with("99") || generation.starts_with("1,00");
    });
    CHECK(window.value("timeline") == "0 to 2000");
    CHECK(window.value("outcome") == "unknown");

    window.key("g");
    window.type("1103");
    window.key("Return");
    window.waitFor("Population", "116");
    window.key("o");
    window.waitFor("objects", "25");
    CHECK(window.value("census/xq4_153") == "6");
    const std::string zoom = window.value("zoom");
    window.click("census/xq4_153");
    window.waitUntil("the flight", [&] { return window.value("zoom") != zoom; });
    window.close();
}

TEST_CASE("a paused cell is explained, and a long leap can be cancelled") {
    Window window{{"--random", "1", "--size", "16x16", "--paused"}};
    window.moveTo({814, 360});
    window.waitFor("why",
                   "Overcrowding: It has 8 live neighbours. Survival takes 2 or 3, so it dies.");
    window.close();

    Window soup{{"--random", "0.5", "--size", "256x256", "--rule", "B34/S34", "--paused"}};
    soup.key("g");
    soup.type("1e15");
    soup.key("Return");
    soup.click("cancel leap");
    soup.waitUntil("the leap to end", [&] { return soup.shows("go to"); });
    CHECK(soup.close().at("generation") != "0");
}

TEST_CASE("the minimap and the census do not outlive their pattern") {
    Window window{{"--pattern", "gosper-gun", "--paused"}};
    window.key("g");
    window.type("4000\n");
    window.waitFor("Generation", "4,000");
    window.waitUntil("the minimap", [&] { return window.shows("minimap"); });
    window.key("o");
    window.waitUntil("the census", [&] { return window.shows("objects"); });

    window.key("ctrl+k");
    window.type("pulsar\n");
    window.waitFor("Generation", "0");
    window.waitUntil("both to go",
                     [&] { return !window.shows("objects") && !window.shows("minimap"); });
    for (int press = 0; press < 8; ++press) window.key("Left");
    window.waitFor("minimap", "17x17");
    window.close();
}

}  // namespace vida::test
