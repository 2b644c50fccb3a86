#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

/// The middle of what the side panel and the charts leave free.
constexpr Point kHabitatMiddle{814, 277};

}  // namespace

TEST_CASE("the ecosystem's window runs the same history as the command line") {
    Window window{{"--mode", "ecosystem", "--size", "60x40", "--seed", "7", "--paused"}};
    for (int turn = 0; turn < 3; ++turn) window.key("n");
    window.waitFor("Turn", "3");
    CHECK(window.value("lineages chart") == "4");
    window.key("ctrl+s");
    window.waitFor("dialog name", "ecosystem.eco");
    window.click("dialog accept");
    window.waitForPart("notice", "Saved");

    window.key("ctrl+s");
    window.type("replaced");
    window.click("scenario");
    window.click("scenario/predators");
    window.waitFor("Cells", "900");
    window.click("dialog accept");
    window.waitForPart("notice", "Nothing was saved");
    window.waitFor("colour", "Attack");
    window.waitFor("gene", "Attack");
    window.click("scenario");
    window.click("scenario/famine");
    window.waitFor("gene", "Reserve");
    window.key("l");
    window.waitFor("deaths chart", "1");
    CHECK(window.value("traits chart") == "1");
    window.key("l");
    window.key("ctrl+o");
    window.click("item/ecosystem.eco");
    window.click("dialog accept");
    window.waitFor("Turn", "3");

    const std::string hash =
        vidaJson({"ecosystem", "--size", "60x40", "--seed", "7", "--turns", "3"}).at("state_hash");
    CHECK(window.close().at("state_hash") == hash);
}

TEST_CASE("with a step size, the ecosystem's window shows only whole steps") {
    Window window{{"--mode", "ecosystem", "--size", "60x40", "--step", "7"}};
    window.waitUntil("three steps", [&] {
        std::string turn = window.value("Turn");
        std::erase(turn, ',');
        REQUIRE(std::stoi(turn) % 7 == 0);
        return std::stoi(turn) >= 21;
    });
    window.close();
}

TEST_CASE("cells are dropped, inspected and fed in the window, and their end is announced") {
    const ScratchFolder home;
    home.write("bare.toml",
               "world = { width = 31, height = 21, cells = 0 }\nfood = { rate = 0, start = 0 }");
    Window window{{"--mode", "ecosystem", "bare.toml", "--paused", "--speed", "max"}, {}, &home};
    window.key("4");
    window.click("vision allele 1 dominance");
    window.click("vision allele 2");
    const std::string level = window.value("vision allele 2");
    window.click(kHabitatMiddle);
    window.waitFor("Cells", "10");

    window.key("1");
    window.click(kHabitatMiddle);
    CHECK(level != "2");
    CHECK(window.value("alleles/vision") == "2 " + level);
    CHECK(window.value("why/vision") == "The dominant " + level + " hides the recessive 2.");
    CHECK(window.value("Reserve") == "900");
    window.waitUntil("nothing is clipped", [&] { return !window.shows("clipped"); });
    window.key("n");
    window.waitForPart("last action", "at random");
    window.key("Escape");
    CHECK_FALSE(window.shows("cell"));

    window.key("space");
    window.waitFor("extinct", "yes");
    window.waitFor("running", "no");
    window.key("2");
    window.click(kHabitatMiddle);
    CHECK(std::stoi(window.close().at("food")) > 0);
}

TEST_CASE("parameters change live in the window, and a wrong one is refused by name") {
    Window window{{"--pattern", "glider", "--size", "32x32", "--paused"}};
    window.click("tab/ecosystem");
    window.key("space");
    window.click("sex.enabled");
    window.waitFor("sex.enabled", "true");
    window.waitFor("scenario", "Your own");
    window.click("Rules");
    window.click("Parameters");
    window.click("search");
    window.type("bite");
    window.click("cells.bite");
    window.type("0");
    window.key("Return");
    window.waitForPart("notice", "cells.bite must be a whole number from 1");
    CHECK(window.value("cells.bite") == "50");
    window.click("cells.bite");
    window.type("75");
    window.key("Return");
    window.waitFor("cells.bite", "75");
    window.close();
}

}  // namespace vida::test
