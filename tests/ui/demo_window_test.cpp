#include <algorithm>
#include <filesystem>

#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

constexpr std::string_view kPulsarShow =
    "version = 1\n[[scene]]\npattern = 'pulsar'\nsize = '64x48'\ncolor = 'heat'\nspeed = 0\n"
    "generations = 6\ncaption = 'Pulsar'\nduration = 600";

}  // namespace

TEST_CASE("the record button saves a video of the window") {
    Window window{{"--pattern", "glider", "--size", "32x32", "--paused"}};
    window.click("record");
    window.waitUntil("frames to be recorded",
                     [&] { return std::stoi(window.value("recorded frames")) > 3; });
    window.key("F9");
    const std::string file = window.home().file("vida-001.mp4");
    window.waitUntil("the video", [&] { return std::filesystem::exists(file); });
    const Finished probed = run(
        {"ffprobe", "-v", "error", "-show_entries", "stream=width,height", "-of", "csv=p=0", file});
    CHECK(probed.out == "1280,720\n");
    window.close();
}

TEST_CASE("the window colours by period with a legend, and Learn measures live") {
    Window window{
        {"--pattern", "blinker", "--size", "32x32", "--color", "period", "--speed", "500"}};
    CHECK(window.value("legend") == "period");
    window.waitUntil("the blinker to turn orange", [&] {
        return std::ranges::count(window.pixels({764, 310, 100, 100}), 0xe69f00U) > 500;
    });
    window.key("F2");
    CHECK(window.value("Birth") == "alive");
    CHECK(window.value("Overcrowding") == "dead");
    window.click("learn/Glider");
    window.key("c");
    window.waitForPart("reading/0", "in 4 generations");
    window.key("n");
    window.waitFor("learn/running", "no");
    window.key("F2");
    CHECK(window.value("running") == "yes");
    CHECK(window.close().at("population") == "3");
}

TEST_CASE("Esc leaves the demo") {
    const ScratchFolder folder;
    Window window{{"demo", folder.write("a.toml", kPulsarShow)}};
    CHECK(window.value("scene") == "1");
    run({"env", window.display(), "xdotool", "key", "Escape"});
    window.waitUntil("the report", [&] { return window.process().out().ends_with("\n"); });
    CHECK(parseJson(window.process().out()).at("scenes") == "1");
}

}  // namespace vida::test
