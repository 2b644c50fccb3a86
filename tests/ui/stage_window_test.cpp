// Shows in the real window: presented, in a kiosk, and as a screensaver.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "monkey.hpp"
#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

constexpr std::uint32_t kStageGround = 0x204060;
/// With no glow, frames are cheap and the ground has exactly its colour.
constexpr std::string_view kStageTalk = R"(version = 2
[colors]
background = "#204060"
[[scene]]
pattern = 'pulsar'
size = '640x360'
view = 60
color = 'heat'
glow = false
speed = 0
generations = 6
caption = 'Pulsar'
duration = 0.2
wait = true
[[scene]]
world = 'ecosystem'
size = '64x36'
caption = 'Second'
duration = 0.2
wait = true
)";

std::string stillShow(const ScratchFolder& folder) {
    return folder.write(
        "a.toml",
        "version = 2\n[colors]\nbackground = '#204060'\n[[scene]]\npattern = 'block'\n"
        "size = '640x360'\nview = 60\nglow = false\nduration = 600");
}

void awaitColour(const Window& window, Point pixel, std::uint32_t colour) {
    window.waitUntil(fmt::format("a pixel to be {:06x}", colour), [&] {
        return window.pixels(Rect::at(pixel, {1, 1})).front() == colour;
    });
    SUCCEED();
}

/// A show draws all the time, and a small window makes that cheaper.
void shrinkWindow(const Window& window) {
    window.xdotool(
        shellWords("search --onlyvisible --name vida$ windowmove 0 0 windowsize 640 360"));
}

std::string firstWindowId(const Window& window) {
    return std::string{trimmed(run({"env", window.display(), "xdotool", "search", "--onlyvisible",
                                    "--limit", "1", "--class", "vida"})
                                   .out)};
}

std::int64_t residentKilobytes(const Process& process) {
    const std::string status =
        must(readFile(fmt::format("/proc/{}/status", process.id()), 1 << 20));
    return std::stoll(status.substr(status.find("VmRSS:") + 6));
}

}  // namespace

TEST_CASE("a presenter clicks through a show, blanks it, records it, takes over and resumes") {
    const ScratchFolder folder;
    Window window{{"demo", folder.write("a.toml", kStageTalk), "--windowed", "--monitor", "1"}};
    shrinkWindow(window);
    window.waitFor("show", "waiting");
    window.xdotool({"key", "Shift_L", "x", "mousemove", "300", "200", "mousemove", "600", "100"});
    CHECK(
        (window.value("scene") == "1" && window.shows("take over") && !window.shows("Generation")));
    awaitColour(window, {20, 20}, kStageGround);

    window.key("F9");
    window.key("period");
    window.waitFor("show", "blank");
    awaitColour(window, {20, 20}, 0);
    window.key("Next");
    window.waitFor("show", "waiting");
    CHECK(window.value("scene") == "1");
    window.key("F9");
    window.waitUntil("the video",
                     [&] { return std::filesystem::exists(window.home().file("vida-001.mp4")); });
    window.key("space");
    window.waitFor("show", "paused");

    window.key("Return");
    window.waitFor("Generation", "6");
    window.waitFor("Population", "48");
    CHECK(window.value("legend") == "heat");
    window.key("F5");
    window.waitFor("caption", "Pulsar");
    window.click(Point{600, 100});
    window.waitFor("caption", "Second");
    window.key("Return");
    window.waitFor("tab/ecosystem", "on");
    window.key("F5");
    window.key("Next");
    window.waitFor("show", "ended");
    window.xdotool({"key", "Prior", "Prior"});
    window.waitFor("caption", "Pulsar");
    CHECK(window.close().at("population") == "48");
}

TEST_CASE("the controls sit in one window, and the show and the field in another") {
    const ScratchFolder folder;
    Window window{{"demo", folder.write("a.toml", kStageTalk), "--controls"}};
    shrinkWindow(window);
    CHECK(window.shows("preview"));
    window.xdotool({"search", "--name", "audience", "windowmove", "640", "360"});
    const Point inSecond{660, 380};
    awaitColour(window, inSecond, kStageGround);
    window.click("scene/2");
    window.waitFor("caption", "Second");
    window.click("previous");
    window.waitFor("caption", "Pulsar");

    window.click("take over");
    window.waitFor("Population", "48");
    // The field's shape leaves black bars, and no panel.
    awaitColour(window, {642, 380}, 0);
    window.xdotool({"search", "--name", "audience", "windowfocus", "--sync", "key", "F5"});
    window.waitFor("show", "waiting");
    window.click("second screen");
    CHECK_FALSE(window.shows("preview"));
    awaitColour(window, {20, 20}, kStageGround);

    const Finished refused = vida({"demo", "zoo", "--monitor", "2"}, {window.display()});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, contains("there is no monitor 2; this desktop has 1 ("));
    window.close();
}

TEST_CASE("the palette writes the view into a show, and plays it over a world that waits") {
    Window window{{"--pattern", "pulsar", "--size", "64x48", "--speed", "1", "--color", "plain"}};
    window.xdotool(shellWords("search --onlyvisible --class vida windowsize 640 400 key ctrl+k"));
    window.type("start a new show\n");
    window.waitFor("dialog name", "show.toml");
    window.click("dialog accept");
    window.waitForPart("notice", "scene 1 of show.toml");
    CHECK(window.value("running") == "yes");
    CHECK_THAT(window.home().read("show.toml"), contains("speed = 1\n"));
    window.xdotool({"key", "space", "c"});
    window.waitFor("Population", "0");
    window.key("F6");
    window.waitUntil("the second scene",
                     [&] { return std::filesystem::exists(window.home().file("show-2.rle")); });

    window.key("shift+F5");
    window.waitFor("scene", "1");
    window.key("Return");
    CHECK(window.value("Population") != "0");
    window.key("F5");
    window.waitFor("scene", "1");
    window.key("Escape");
    window.waitFor("Population", "0");
    CHECK(window.close().at("population") == "0");
}

TEST_CASE("a kiosk lets a visitor draw, change the rule, drop a creature and zoom") {
    const ScratchFolder folder;
    Window window{{"demo", stillShow(folder), "--kiosk", "--windowed", "--idle", "600"}};
    shrinkWindow(window);
    window.waitFor("kiosk", "show");
    window.click(Point{150, 100});
    window.waitFor("kiosk/population", "4");
    window.click(Point{150, 100});
    window.waitFor("kiosk/population", "8");
    window.click("kiosk/rule");
    window.click("kiosk/rule/Coral");
    window.waitFor("kiosk/rule name", "Coral");
    window.click("kiosk/clear");
    window.click("kiosk/creature");
    window.click(Point{200, 100});
    window.waitFor("kiosk/population", "5");
    window.waitFor("kiosk/rule name", "Life");
    window.click("kiosk/zoom in");
    window.waitFor("kiosk/zoom", "3");
    CHECK_FALSE(window.shows("clipped"));
    window.click("kiosk/show");
    window.waitFor("kiosk", "show");
    window.close();
}

TEST_CASE("monkey: a kiosk never reaches a file or quits, and its memory stays flat") {
    const char* wanted = std::getenv("VIDA_MONKEY_INPUTS");
    const int inputs = std::stoi(wanted != nullptr ? wanted : "8");
    const ScratchFolder folder;
    // The allocators are told not to keep large blocks that were freed, as by a resize.
    Window window{{"demo", stillShow(folder), "--kiosk", "--windowed", "--idle", "0.3"},
                  {"ASAN_OPTIONS=quarantine_size_mb=0", "MESA_SHADER_CACHE_DISABLE=true",
                   "MALLOC_MMAP_THRESHOLD_=65536"}};
    const auto inHome = [&] {
        return std::distance(std::filesystem::recursive_directory_iterator{window.home().path()},
                             {});
    };
    shrinkWindow(window);
    const auto filesAtFirst = inHome();
    const auto send = [&](const Arguments& input) {
        INFO(fmt::format("{}", fmt::join(input, " ")));
        window.xdotool(input);
        REQUIRE(window.process().running());
        for (const auto& landmark : window.landmarks())
            REQUIRE((landmark.first.starts_with("kiosk") || landmark.first == "scene" ||
                     landmark.first == "caption" || landmark.first == "effects" ||
                     landmark.first == "frame" || landmark.first == "tooltip" ||
                     landmark.first == "clipped"));
    };
    const auto atRest = [&] {
        send(shellWords(
            "search --onlyvisible --class vida windowmove 0 0 windowsize 640 360 key a"));
        window.waitFor("kiosk", "show");  // It has been left alone.
        return residentKilobytes(window.process());
    };
    send(shellWords("key Escape ctrl+q ctrl+o ctrl+s ctrl+k Return F5 F9 F11 F12 Tab c h alt+F4"));
    // The first round compiles shaders and builds fonts, which takes memory once.
    Monkey monkey{1, "life"};
    std::vector<std::int64_t> kilobytes;
    for (int round = 0; round < (wanted != nullptr ? 6 : 2); ++round) {
        for (int count = 0; count < inputs / 2; ++count) send(monkey.next(window.landmarks(), ""));
        kilobytes.push_back(atRest());
    }
    if (wanted != nullptr) WARN(fmt::format("resident kB: {}", fmt::join(kilobytes, " ")));
    if (!kSanitized) CHECK(kilobytes.back() < kilobytes.front() + 30'000);
    CHECK(inHome() == filesAtFirst);
    window.close();
}

TEST_CASE("a screensaver ends on any input, unless it is a hack in another program's window") {
    const ScratchFolder folder;
    Window host{{"--pattern", "block", "--size", "32x32", "--paused"}};
    shrinkWindow(host);
    const auto wiggle = [&] {
        run({"env", host.display(), "xdotool", "mousemove", "5", "5", "sleep", "0.1", "mousemove",
             "300", "300", "click", "1"});
    };
    const std::string inHost =
        fmt::format("XSCREENSAVER_WINDOW=0x{:X}", std::stoull(firstWindowId(host)));
    Process hack{
        vidaCommand(folder, {"demo", stillShow(folder), "-root"}, {host.display(), inHost})};
    awaitColour(host, {630, 350}, kStageGround);
    CHECK(host.pixels({650, 370, 1, 1}).front() != kStageGround);
    wiggle();
    CHECK_THAT(vida({"demo", stillShow(folder), "--window-id", "0x7654321"}, {host.display()}).err,
               contains("there is no window with the id 0x7654321"));
    CHECK(hack.running());
    hack.signal(SIGINT);
    CHECK(hack.wait().status == 0);

    Process saver{
        vidaCommand(folder, {"demo", stillShow(folder), "--screensaver"}, {host.display()})};
    awaitColour(host, {1270, 710}, kStageGround);
    wiggle();
    CHECK(saver.wait(20).status == 0);
}

}  // namespace vida::test
