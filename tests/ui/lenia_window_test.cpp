#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("Lenia is edited, mapped, saved and opened in the window") {
    const ScratchFolder home;
    home.write("broken.json", "{\"params\": 3}");
    Window window{{"--mode", "lenia", "--size", "96x96", "--paused"}, {}, &home};
    window.waitFor("following", "yes");
    window.key("n");
    window.waitFor("Step", "1");
    const std::string mass = window.value("Mass");

    // A drag of the growth curve is one step of undo.
    const Point peak = window.place("mu handle");
    window.drag(peak, peak + Point{40, 0});
    CHECK(std::stod(window.value("mu")) > 0.17);
    window.key("ctrl+z");
    window.waitFor("mu", "0.15");

    window.key("3");
    window.drag({600, 200}, {700, 200});
    window.waitUntil("the mass grows", [&] { return window.value("Mass") != mass; });
    window.key("ctrl+z");
    window.waitFor("Mass", mass);

    window.key("1");
    window.waitFor("following", "no");
    window.key("l");
    window.waitFor("following", "yes");
    window.key("m");
    window.waitFor("tile/4,3", "lives");
    window.waitUntil("nothing is clipped", [&] { return !window.shows("clipped"); });
    window.key("n");
    window.waitFor("map step", "1");
    CHECK(window.value("Step") == "1");
    window.click("tile/5,3");
    window.waitFor("mu", "0.159");
    window.key("ctrl+z");

    window.key("ctrl+s");
    window.click("dialog accept");
    window.waitForPart("notice", "Saved");
    window.key("ctrl+s");
    window.type("replaced");
    window.click("tool/follow");
    window.key("s");
    window.waitFor("species", "Orbium bicaudatus");
    window.click("dialog accept");
    window.waitForPart("notice", "Nothing was saved");
    for (const std::string file : {"broken.json", "world.lenia"}) {
        window.key("ctrl+o");
        window.click("item/" + file);
        window.click("dialog accept");
        window.waitForPart("notice", file);
        window.waitFor("Step", file == "broken.json" ? "0" : "1");
    }
    CHECK(window.close().at("mass") ==
          vidaJson({"lenia", "--size", "96x96", "--steps", "1"}).at("mass"));
}

}  // namespace vida::test
