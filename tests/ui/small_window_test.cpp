#include <thread>

#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

void resizeTo(const Window& window, Size size) {
    window.xdotool({"search", "--onlyvisible", "--class", "vida", "windowsize", "--sync",
                    std::to_string(size.width), std::to_string(size.height)});
}

/// Over half a second.
std::uint64_t framesDrawnBy(const Window& window) {
    const auto before = std::stoull(window.value("frame"));
    std::this_thread::sleep_for(std::chrono::milliseconds{500});
    return std::stoull(window.value("frame")) - before;
}

}  // namespace

TEST_CASE("a tiny window shows every mode and dialog without harm, and sleeps when paused") {
    const ScratchFolder home;
    {
        Window window{{"--pattern", "pulsar", "--size", "64x64", "--paused"}, {}, &home};
        resizeTo(window, {1, 1});
        for (const char* keys : {"h", "o", "a", "F2", "ctrl+k", "Escape", "ctrl+2", "ctrl+3", "s",
                                 "ctrl+1", "l", "Escape", "o"})
            window.key(keys);
        window.waitUntil("the frames to stop", [&] { return framesDrawnBy(window) == 0; });
        CHECK(window.close().at("population") == "48");
    }
    // It does not come back too small to use.
    Window next{{"--pattern", "block", "--paused"}, {}, &home};
    next.click("step");
    next.waitFor("Generation", "1");
    next.close();
}

TEST_CASE("in a narrow window the toolbar stays between the panel and the capture buttons") {
    Window window{{"--pattern", "pulsar", "--rule", "345/2/4", "--size", "64x64", "--paused"}};
    window.key("ctrl+a");
    for (const Coord width : {960, 800, 640}) {
        CAPTURE(width);
        resizeTo(window, {width, 600});
        window.waitUntil("the bars to fit", [&] {
            const Coord left = window.place("keys").x + 20;
            const Coord right = window.place("screenshot").x - 20;
            const auto fits = [&](const char* name) {
                return window.place(name).x > left && window.place(name).x < right;
            };
            return right < width &&
                   std::ranges::all_of(std::array{"library", "reset", "select", "brush", "ink",
                                                  "about", "flip upright", "deselect"},
                                       fits);
        });
    }
    window.close();
}

TEST_CASE("a minimised window keeps running, and sleeps when paused") {
    Window window{{"--pattern", "glider", "--size", "64x64", "--zoom", "40"}};
    Process manager{{"env", window.display(), "HOME=" + window.home().path().string(), "openbox"}};
    const auto command = [&](const char* verb) {
        run({"env", window.display(), "xdotool", "search", "--name", "vida$", verb});
    };
    const auto minimise = [&] {
        window.waitUntil("the window to be minimised", [&] {
            command("windowminimize");
            return window.value("minimised") == "yes";
        });
    };
    minimise();
    const std::string generation = window.value("Generation");
    window.waitUntil("a generation", [&] { return window.value("Generation") != generation; });

    command("windowactivate");
    window.waitFor("minimised", "no");
    // A click would miss: the manager's frame moves the window from the corner of the screen.
    window.xdotool({"search", "--name", "vida$", "windowfocus", "--sync"});
    window.key("space");
    window.waitFor("running", "no");
    minimise();
    window.waitUntil("the frames to stop", [&] { return framesDrawnBy(window) == 0; });
    CHECK(window.close().at("population") == "5");
}

}  // namespace vida::test
