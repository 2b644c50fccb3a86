// What the machine may do to the window: deny it folders, disk or memory, or open a second one.
#include <algorithm>
#include <csignal>

#include "support/catch.hpp"
#include "support/skip.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

Arguments pausedGlider(const std::string& engine = "simd") {
    return {"--pattern", "glider", "--size", "64x64", "--engine", engine, "--paused"};
}

/// Far from the glider.
void drawOneCell(const Window& window) {
    window.click(Point{600, 200});
    window.waitFor("Population", "6");
}

bool holdsDrawing(const ScratchFolder& home) {
    return std::ranges::any_of(home.names("config/vida/recovery"),
                               [](const std::string& name) { return name.ends_with(".rle"); });
}

}  // namespace

TEST_CASE("with no home the window works, and writes nothing") {
    const ScratchFolder home;
    Window window{pausedGlider("compute"), {"HOME=", "XDG_CONFIG_HOME=", "XDG_CACHE_HOME="}, &home};
    window.key("plus");
    drawOneCell(window);
    CHECK(window.close().at("population") == "6");
    CHECK(home.names().empty());
}

TEST_CASE("with --show-errors, a bad file is explained in the window") {
    const auto [mode, name] =
        GENERATE(table<std::string, std::string>({{"life", "bad.rle"}, {"ecosystem", "bad.eco"}}));
    const ScratchFolder home;
    const std::string file = home.write(name, "x = 1, y = 1, rule = nonsense\no!");
    Window window{{"--mode", mode, "--show-errors", "--paused", file}, {}, &home};
    window.waitForPart("notice", name);
    window.close();
}

TEST_CASE("where its folders cannot be written, the window says so and carries on") {
    // Not even root can make a folder there.
    Window window{pausedGlider("compute"),
                  {"XDG_CONFIG_HOME=/proc/self/config", "XDG_CACHE_HOME=/proc/self/cache"}};
    window.key("plus");
    window.waitForPart("notice", "The settings will not be kept");
    drawOneCell(window);
    window.waitForPart("notice", "Unsaved drawing will not be kept");
    CHECK(window.close().at("population") == "6");
}

TEST_CASE("a second window leaves the first one's drawing alone, and both keep their settings") {
    const ScratchFolder home;
    Window first{pausedGlider(), {}, &home};
    drawOneCell(first);
    Window second{pausedGlider(), {}, &home};
    first.waitUntil("the copy", [&] { return holdsDrawing(home); });
    CHECK_FALSE(Window{pausedGlider(), {}, &home}.shows("restore"));

    first.key("plus");
    second.click("B6");
    first.process().signal(SIGTERM);
    second.close();
    first.waitUntil("it to end", [&] { return !first.process().running(); });
    CHECK_THAT(home.read("config/vida/settings.toml"),
               contains("speed = 120") && contains("B36/S23"));
    CHECK(holdsDrawing(home));
}

TEST_CASE("what was drawn a moment ago is kept, whatever ends the window") {
    const auto [engine, ending] =
        GENERATE(table<std::string, std::string>({{"compute", "lost connection"},
                                                  {"fragment", "X error"},
                                                  {"simd", "crash"},
                                                  {"compute", "abort"}}));
    CAPTURE(ending);
    const ScratchFolder home;
    const Window window{pausedGlider(engine), {}, &home};
    drawOneCell(window);
    if (ending == "lost connection") window.server().signal(SIGTERM);
    // Destroys the window without asking, so that vida's next request is an error.
    if (ending == "X error")
        run({"env", window.display(), "xdotool", "search", "--onlyvisible", "--class", "vida",
             "windowclose"});
    if (ending == "crash") window.process().signal(SIGSEGV);
    if (ending == "abort") window.process().signal(SIGABRT);
    window.waitUntil("it to end", [&] { return !window.process().running(); });

    REQUIRE(holdsDrawing(home));
    const std::string copy = std::ranges::max(home.names("config/vida/recovery"));
    CHECK(vidaJson({"run", home.file("config/vida/recovery/" + copy), "--generations", "0"})
              .at("population") == "6");
}

TEST_CASE("a field that memory cannot hold is refused, and the world stays") {
    if (!kMemoryCanBeLimited) SKIP("memory cannot be limited under a sanitizer");
    const auto [engine, size] = GENERATE(table<std::string, std::string>(
        {{"reference", "32000x32000"}, {"compute", "60000x60000"}}));
    // The driver reports its refusal as an error.
    Window window{pausedGlider(engine), {"VIDA_GL_DEBUG="}};
    window.click("Field");
    window.process().limitMemory(100 << 20);
    window.click("size");
    window.type(size + "\n");
    window.waitForPart("notice", "memory");
    window.key("n");
    window.waitFor("Generation", "1");
    CHECK(window.value("grid") == ":T64,64");
    CHECK(window.close().at("population") == "5");
}

TEST_CASE("a fill that memory cannot hold is refused, and the world stays") {
    if (!kMemoryCanBeLimited) SKIP("memory cannot be limited under a sanitizer");
    Window window{{"--pattern", "glider", "--size", "60000x60000", "--engine", "simd", "--paused"}};
    window.process().limitMemory(100 << 20);
    window.key("r");
    window.waitForPart("notice", "memory");
    CHECK(window.close().at("population") == "5");
}

}  // namespace vida::test
