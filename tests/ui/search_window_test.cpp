#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("the window searches soups, opens a find as it appears, and exports the table") {
    Window window{{"--pattern", "block", "--paused"}};
    window.key("ctrl+k");
    window.type("soup search\n");
    window.click("search run");
    window.waitUntil("some soups", [&] { return window.shows("search kind"); });
    window.click("search run");
    window.waitFor("searching", "no");
    window.click("search kind");
    window.click("search kind/spaceships");
    window.waitUntil("the filter", [&] { return !window.shows("search/xs4_33"); });

    window.click("search/xq4_153");
    window.waitUntil("the glider", [&] { return window.shows("find"); });
    CHECK(window.value("Generation") != "0");

    window.click("search export");
    window.key("Return");
    window.waitUntil("the file",
                     [&] { return std::filesystem::exists(window.home().file("search.csv")); });
    const std::string csv = window.home().read("search.csv");
    CHECK_THAT(csv, contains("xq4_153,Glider,spaceship,4,5,"));
    CHECK_THAT(csv, !contains("xs4_33"));
    window.close();
}

}  // namespace vida::test
