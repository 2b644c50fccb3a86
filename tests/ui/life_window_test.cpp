#include <unistd.h>
#include <algorithm>
#include <fstream>
#include <set>
#include <thread>

#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

/// The middle of the part of the window that the side panel leaves free.
constexpr Point kStageMiddle{814, 360};

double processorSeconds(const Process& process) {
    std::ifstream stat{fmt::format("/proc/{}/stat", process.id())};
    std::string skipped;
    for (int field = 1; field < 14; ++field) stat >> skipped;
    double user = 0;
    double system = 0;
    stat >> user >> system;
    return (user + system) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace

TEST_CASE("bare vida opens a running 4096 by 4096 random field") {
    Window window{{}};
    CHECK(window.value("grid") == ":T4096,4096");
    window.waitUntil("generations to pass", [&] { return window.value("Generation").size() > 1; });
    const auto shades = window.pixels({700, 300, 100, 100});
    CHECK(std::set(shades.begin(), shades.end()).size() > 20);

    const JsonFields report = window.close();
    CHECK(std::stoi(report.at("generation")) >= 10);
    CHECK(std::stoi(report.at("population")) > 100'000);
    CHECK(std::stoi(report.at("frames")) > 0);
    CHECK(std::stod(report.at("frame_ms_median")) > 0);
    CHECK(std::stod(report.at("frame_ms_p99")) > 0);
}

TEST_CASE("keys run, pause, step, clear, fill and change the speed") {
    Window window{{"--pattern", "glider", "--size", "64x64", "--paused", "--engine", "compute"}};
    for (int i = 0; i < 4; ++i) window.key("n");
    window.waitFor("Generation", "4");
    window.key("space");
    window.waitFor("running", "yes");
    window.key("plus");
    window.waitFor("speed", "120 a second");
    window.key("minus");
    window.key("minus");
    window.waitFor("speed", "30 a second");
    window.key("Return");
    window.waitFor("running", "no");
    CHECK(window.value("Population") == "5");
    window.key("c");
    window.waitFor("Population", "0");
    window.key("r");
    window.waitForPart("Population", ",");
    window.key("h");
    CHECK(window.shows("Keys"));
    window.key("Escape");
    window.key("Tab");
    CHECK_FALSE(window.shows("Keys"));
    CHECK_FALSE(window.shows("run"));
    window.key("F12");
    window.waitForPart("notice", "vida-001.png");
    CHECK(window.home().read("vida-001.png").substr(1, 3) == "PNG");
    window.close();
}

TEST_CASE("a click toggles a cell, and a drag draws without gaps") {
    Window window{{"--random", "0", "--size", "200x200", "--paused", "--zoom", "10", "--center",
                   "0,0", "--engine", GENERATE("compute", "reference")}};
    window.click(kStageMiddle);
    window.waitFor("Population", "1");
    window.click(kStageMiddle);
    window.waitFor("Population", "0");
    window.drag(kStageMiddle - Point{200, 100}, kStageMiddle + Point{200, 0});
    window.waitFor("Population", "41");
    const JsonFields report = window.close();
    CHECK(report.at("bbox/x") == "-20");
    CHECK(report.at("bbox/y") == "-10");
    CHECK(report.at("bbox/height") == "11");
}

TEST_CASE(
    "the wheel zooms about the pointer, without Golly up to 64 pixels a cell, and F fits again") {
    const ScratchFolder noGolly;
    Window window{{"--random", "0", "--size", "100x100", "--paused"},
                  {"VIDA_GOLLY_DIR=" + noGolly.path().string()}};
    const std::string fitted = window.value("zoom");
    CHECK_FALSE(window.shows("minimap"));
    constexpr Point kPointer{1003, 204};
    window.click(kPointer);
    window.waitFor("Population", "1");
    window.wheel(14);
    window.waitFor("zoom", "64");
    CHECK(window.shows("minimap"));
    window.click(kPointer);
    window.waitFor("Population", "0");

    window.click(kPointer);
    window.drag(kPointer, {700, 500}, 3);
    window.click(Point{700, 500});
    window.waitFor("Population", "0");
    window.key("f");
    window.waitFor("zoom", fitted);
    window.close();
}

TEST_CASE("a rule edit acts on the running field, and a wrong rule leaves the last good one") {
    Window window{{"--random", "0.4", "--size", "256x256", "--engine", "compute"}};
    window.waitUntil("generations to pass", [&] { return window.value("Generation").size() > 1; });
    window.click("B6");
    window.waitFor("rule", "B36/S23");
    CHECK(window.value("Generation").size() > 1);

    window.click("rule text");
    window.type("51/346");
    window.waitFor("rule", "B346/S15");
    window.type("9");
    window.waitForPart("rule problem", "cannot exceed 8");
    CHECK(window.value("running") == "yes");
    CHECK(window.close().at("rule") == "B346/S15");
}

TEST_CASE(
    "size, edges and engine change with the cells kept, and a failed resize keeps the field") {
    Window window{{"--pattern", "pulsar", "--size", "100x100", "--paused", "--engine", "compute"}};
    window.click("Rule");
    window.click("Field");
    window.click("size");
    window.type("900000x900000\n");
    window.waitForPart("notice", "too large");
    CHECK(window.value("grid") == ":T100,100");
    window.click("size");
    window.type("333x77\n");
    window.waitFor("grid", ":T333,77");
    window.click("edges");
    window.click("edges/Wall");
    window.waitFor("grid", ":P333,77");

    window.click("Field");
    window.click("Engine");
    window.click("engine");
    window.click("engine/fragment");
    window.waitFor("running engine", "fragment");
    CHECK(window.value("Population") == "48");
    window.click("verify");
    window.waitForPart("notice", "fragment matches the reference");
    window.close();
}

TEST_CASE("a still life changes colour as it ages in the running window") {
    Window window{
        {"--pattern", "block", "--color", "age", "--paused", "--zoom", "40", "--center", "0,0"}};
    // Resting on the field, the pointer would bring up a card that covers the block.
    window.moveTo(window.place("Generation"));
    const Rect middle = Rect::at(kStageMiddle, {1, 1});
    const std::uint32_t young = window.pixels(middle).front();
    CHECK((young >> 8 & 0xff) > 200);
    window.key("space");
    window.waitUntil("the block to look old",
                     [&] { return (window.pixels(middle).front() >> 8 & 0xff) < 160; });
    window.close();
}

TEST_CASE("the window runs on OpenGL 3.3") {
    Window window{{"--random", "0.5", "--size", "300x300", "--engine", "fragment", "--zoom", "6"},
                  {"MESA_GL_VERSION_OVERRIDE=3.3"}};
    window.waitUntil("generations to pass", [&] { return window.value("Generation").size() > 1; });
    CHECK(window.close().at("engine") == "fragment");
}

TEST_CASE("a paused, untouched window draws nothing and sleeps") {
    Window window{{"--random", "0.5", "--size", "300x300", "--paused"}};
    std::string frame;
    window.waitUntil("the frames to stop", [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{400});
        const std::string previous = std::exchange(frame, window.value("frame"));
        return previous == frame;
    });
    const double before = processorSeconds(window.process());
    std::this_thread::sleep_for(std::chrono::seconds{1});
    CHECK(window.value("frame") == frame);
    CHECK(processorSeconds(window.process()) - before < 0.05);
    window.close();
}

}  // namespace vida::test
