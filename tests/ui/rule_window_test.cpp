#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("each family's editor changes the rule under the same cells") {
    Window window{{"--pattern", "pulsar", "--size", "100x100", "--paused"}};
    window.click("family");
    window.click("family/Isotropic");
    window.click("S2i");
    window.waitFor("rule", "B3/S2-i3");
    window.click("family");
    window.click("family/Larger than Life");
    window.waitFor("rule", "R5,C0,M1,S34..58,B34..45,NM");
    window.click("radius");
    window.waitUntil("a larger radius", [&] { return std::stoi(window.value("radius")) > 20; });
    window.click("states");
    window.waitUntil("more states", [&] { return std::stoi(window.value("states")) > 2; });
    window.click("named rules");
    window.click("named rules/Maze");
    window.waitFor("rule", "B3/S12345");

    for (int i = 0; i < 4; ++i) window.key("comma");
    window.waitFor("rule", "B3/S2-i3");
    window.key("period");
    window.waitForPart("rule", "R5,");
    CHECK(window.close().at("population") == "48");
}

TEST_CASE("letters, neighbourhoods and Wolfram's outcomes are edited in pictures") {
    Window window{{"--pattern", "block", "--size", "64x64", "--paused"}};
    const auto choose = [&](const std::string& list, const std::string& option) {
        window.click(list);
        window.click(list + "/" + option);
    };
    choose("family", "Generations");
    window.waitFor("rule", "23/3/3");
    choose("family", "Life-like");
    window.waitFor("rule", "B3/S23");
    choose("family", "Hexagonal isotropic");
    window.click("letters/3");
    window.click("B3p");
    window.waitFor("rule", "B3om/S23H");

    window.key("a");
    window.click("atlas/B2o3om/S23H");
    window.waitFor("rule", "B2o3om/S23H");
    window.key("Escape");

    choose("family", "Wolfram");
    window.click("wolfram/100");
    window.waitFor("rule", "W126");
    choose("family", "Larger than Life");
    choose("shape", "weighted");
    window.click("neighbourhood");  // Its middle is the cell itself.
    window.waitFor("rule",
                   "R5,C2,S34-58,B34-45,NW" + std::string(60, '1') + "2" + std::string(60, '1'));
}

TEST_CASE("typing a rule does not run the half-typed rules on the way") {
    Window window{{"--pattern", "block", "--size", "64x64"}};
    window.click("rule text");
    window.type("B36/S23:P40,30\n");
    window.waitFor("grid", ":P40,30");
    const JsonFields report = window.close();
    CHECK(report.at("rule") == "B36/S23");
    CHECK(report.at("population") == "4");
}

TEST_CASE("the atlas labels the neighbouring rules, and a click adopts one") {
    Window window{{"--pattern", "block", "--size", "64x64"}};
    window.key("a");
    window.waitFor("atlas/B3/S234", "fills");
    CHECK_FALSE(window.shows("atlas/B368/S23"));
    window.click("atlas/B36/S23");
    window.waitFor("rule", "B36/S23");
    CHECK(window.shows("atlas/B368/S23"));
    window.key("Escape");
    CHECK_FALSE(window.shows("atlas/B368/S23"));
    CHECK(window.close().at("population") == "4");
}

}  // namespace vida::test
