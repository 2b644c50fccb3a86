#include <algorithm>

#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("the depth view can be drawn on, and the wheel leads into Life in Life and out again") {
    Window window{{"--random", "0", "--size", "100x100", "--paused", "--zoom", "40"}};
    constexpr Point kPointer{903, 304};
    const auto settle = [&] {
        window.waitUntil("the view to rest", [&] { return window.value("zoom") != "gliding"; });
    };
    window.key("d");
    window.waitFor("view kind", "depth");
    settle();
    window.click(kPointer);
    window.waitFor("Population", "1");
    // The top of the live cell, which the default theme draws nearly white.
    window.waitUntil("the cell to show under the pointer", [&] {
        const auto around = window.pixels(Rect::at(kPointer, {1, 1}).grown(3));
        return std::ranges::any_of(around, [](std::uint32_t rgb) { return rgb >> 16 > 0xc0; });
    });
    window.key("d");
    window.waitFor("view kind", "flat");
    settle();

    window.wheel(8);
    window.waitFor("nested level", "1");
    window.click(kPointer);
    window.key("v");
    window.waitFor("view kind", "flat");
    window.waitFor("nested level", "0");
    const JsonFields report = window.close();
    CHECK(report.at("population") == "1");
    CHECK(report.at("generation") == "0");
}

}  // namespace vida::test
