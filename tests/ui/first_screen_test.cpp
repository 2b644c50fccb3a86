#include <algorithm>
#include <cmath>

#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("bare vida pulls back until it is touched, and offers the show") {
    Window window{{}};
    const double close = std::stod(window.value("zoom"));
    CHECK(close > 8);
    window.waitUntil("the pull-back",
                     [&] { return std::stod(window.value("zoom")) < 0.9 * close; });
    window.key("space");
    window.waitFor("opening", "over");
    window.waitFor("running", "no");
    const std::string held = window.value("zoom");
    const std::string generation = window.value("Generation");
    CHECK(std::stod(held) > 0.2);

    window.click("watch the show");
    window.waitFor("scene", "1");
    window.key("Escape");
    CHECK(window.value("zoom") == held);
    CHECK(window.value("Generation") == generation);

    window.key("f");
    window.waitFor("scale bar", "200 cells, 16.8 million in view");
    window.moveTo({800, 400});
    window.wheel(1);
    window.waitUntil("the hint to go", [&] { return !window.shows("watch the show"); });
    window.close();
}

TEST_CASE("a fitted field clears the bars and the legend, and the panels follow a light theme") {
    Window window{{"--random", "1", "--size", "256x256", "--paused", "--theme", "light", "--color",
                   "period"}};
    constexpr std::uint32_t kLive = 0x111a2e;
    window.waitUntil("every cell to show", [&] {
        const std::string zoom = window.value("zoom");
        const auto live = std::ranges::count(window.pixels({350, 0, 930, 720}), kLive);
        return zoom != "gliding" && std::stod(zoom) > 2 &&
               static_cast<double>(live) > 0.99 * std::pow(256 * std::stod(zoom), 2);
    });
    CHECK(window.pixels({20, 100, 1, 1}).front() == 0xf5f6f9);
    window.close();
}

}  // namespace vida::test
