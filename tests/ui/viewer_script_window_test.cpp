#include <string>

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("the window follows a LifeViewer script, and run warns of its PASTE") {
    const ScratchFolder home;
    const std::string post = home.write("post.rle", R"(x = 16, y = 16, rule = B3/S23
12$12b2o$12bobo$14bo$14b2o!
#C [[ GPS 45 STEP 2 ZOOM 16 X 2 THEME Inverse STOP 65 TRACK 1/5 0 STARS ]]
#C [[ PASTET EVERY 60 PASTE bo$2bo$3o! 0 0 LABEL 14 18 16 "An eater" ]])");
    const auto ran = vida({"run", post, "--generations", "65", "--json"});
    CHECK(parseJson(ran.out).at("population") == "7");
    CHECK_THAT(ran.err, contains("PASTE"));

    Window window{{post, "--paused"}, {}, &home};
    window.waitFor("Population", "12");
    window.waitForPart("notice", "does not follow these LifeViewer commands: STARS.");
    CHECK(window.value("script label 0") == "An eater");
    // A cell is 16 pixels wide.
    const auto columnAt = [&](Coord pixel) {
        window.moveTo({pixel, 300});
        return std::stoi(window.value("pointer"));
    };
    const int before = columnAt(740);
    CHECK(columnAt(900) == before + 10);
    window.key("space");
    window.waitFor("Generation", "65");
    window.waitFor("running", "no");
    window.waitFor("Population", "12");
    CHECK(columnAt(740) == before + 13);
    window.close();
    // The script's theme and speed are not the user's.
    const std::string settings = home.read("config/vida/settings.toml");
    CHECK_THAT(settings, contains("post.rle") && !contains("light") && !contains("speed"));
}

}  // namespace vida::test
