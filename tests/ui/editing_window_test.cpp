#include <csignal>
#include <filesystem>

#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

constexpr Point kOriginPixel{814, 360};

/// An empty, paused field with ten pixels a cell and cell (0, 0) at kOriginPixel.
Arguments blankField() {
    return {"--random", "0", "--size", "200x200", "--paused", "--zoom", "10", "--center", "0,0"};
}

}  // namespace

TEST_CASE("a selection is turned, cut, pasted and undone, and saved through the browser") {
    const ScratchFolder home;
    home.write("row.rle", "older");
    Window window{blankField(), {}, &home};
    window.drag(kOriginPixel, kOriginPixel + Point{40, 0});
    window.key("ctrl+a");
    window.waitFor("selection", "5x1");
    window.key("greater");
    window.waitFor("selection", "1x5");
    window.key("ctrl+x");
    window.waitFor("Population", "0");
    window.key("ctrl+v");
    window.waitFor("stamp", "1x5");
    window.click(kOriginPixel + Point{100, 0});
    window.waitFor("Population", "5");
    window.key("ctrl+z");
    window.waitFor("Population", "0");
    window.key("ctrl+shift+z");
    window.key("n");
    window.waitFor("Population", "9");
    window.key("ctrl+r");
    window.waitFor("Population", "5");

    window.key("ctrl+s");
    window.waitFor("dialog name", "pattern.rle");
    window.type("row\n");
    window.waitForPart("dialog problem", "row.rle exists");
    CHECK(home.read("row.rle") == "older");
    window.click("dialog accept");
    window.waitForPart("notice", "Saved");
    CHECK_THAT(home.read("row.rle"), contains("Pos=10,-2") && contains("o$o$o$o$o!"));
    window.close();
    const std::filesystem::path copies = home.file("config/vida/recovery");
    CHECK((!exists(copies) || is_empty(copies)));
}

TEST_CASE("the desktop's dialog opens a file, and a pattern too big gets a larger field") {
    const ScratchFolder home;
    const std::string wide = home.write("wide.rle", "#N Wide\n#O Ada\nx = 30, y = 1\n30o!");
    std::filesystem::permissions(home.write("zenity", "#!/bin/sh\necho '" + wide + "'\n"),
                                 std::filesystem::perms::owner_all);
    home.write("config", "a file, so that no settings can be written");
    Window window{
        {"--pattern", "gosper-gun", "--size", "20x20"}, {"PATH=" + home.path().string()}, &home};
    window.waitForPart("too big", "36 cells wide and 9 high");
    window.click("keep size");
    window.key("ctrl+o");
    window.waitForPart("too big", "30 cells wide");
    window.click("grow");
    window.waitFor("grid", ":T128,20");
    window.waitFor("Population", "30");
    window.key("i");
    window.waitFor("Author", "Ada");
    window.click("Name");
    window.type("r\n");
    window.waitFor("pattern", "Wider");
    window.key("ctrl+s");
    window.waitUntil("the file",
                     [&] { return home.read("wide.rle").find("#N Wider") != std::string::npos; });
    window.close();
}

TEST_CASE("the library stamps a pattern, and settings and drawing outlive a crash") {
    const ScratchFolder home;
    {
        Window window{blankField(), {}, &home};
        window.key("plus");
        window.key("k");
        window.click("B6");
        window.key("l");
        window.type("rusc");
        window.waitFor("chosen", "beehive");
        window.click("use as stamp");
        window.click(kOriginPixel);
        window.click(kOriginPixel + Point{100, 0});
        window.waitFor("Population", "12");
        window.waitUntil("the copy", [&] {
            std::error_code error;
            for (const auto& copy :
                 std::filesystem::directory_iterator{home.file("config/vida/recovery"), error})
                if (copy.path().extension() == ".rle" &&
                    !copy.path().filename().string().starts_with('.') &&
                    vidaJson({"run", copy.path().string()}).at("population") == "12")
                    return true;
            return false;
        });
        window.process().signal(SIGKILL);
    }
    const Finished headless =
        run(vidaCommand(home, {"run", "--random", "0", "--size", "9x9", "--json"}));
    CHECK(parseJson(headless.out).at("rule") == "B3/S23");

    Window window{{"--size", "50x50"}, {}, &home};
    CHECK(window.value("rule") == "B36/S23");
    CHECK(window.value("speed") == "120 a second");
    CHECK(window.value("legend") == "age");
    window.click("restore");
    window.waitFor("grid", ":T200,200");
    CHECK(window.close().at("population") == "12");
}

TEST_CASE("Save asks before it replaces a file that held more than was read") {
    const ScratchFolder home;
    const std::string text = "x = 3, y = 1\nxbz!";
    Window window{{home.write("marks.rle", text), "--paused"}, {}, &home};
    window.key("ctrl+s");
    window.waitFor("would lose",
                   "Saving over marks.rle loses the letters that mark some of its cells.");
    window.click("save copy");
    window.waitFor("dialog name", "marks-2.rle");
    window.click("dialog accept");
    window.waitForPart("notice", "Saved");
    CHECK(home.read("marks.rle") == text);
    CHECK_THAT(home.read("marks-2.rle"), contains("obo!"));
    window.close();
}

TEST_CASE("a copy that is too large for the clipboard goes to a file") {
    const ScratchFolder home;
    Window window{
        {"--random", "0.5", "--size", "5000x5000", "--paused", "--engine", "simd"}, {}, &home};
    window.key("ctrl+c");
    window.click("copy to file");
    window.waitFor("dialog name", "pattern.rle");
    window.click("dialog accept");
    window.waitForPart("notice", "Saved");
    CHECK(std::filesystem::file_size(home.file("pattern.rle")) > std::uintmax_t{16} << 20);
    window.close();
}

TEST_CASE("a dialog's answer is for the world that it was opened for") {
    const ScratchFolder home;
    std::filesystem::permissions(
        home.write("zenity",
                   "#!/bin/sh\nPATH=/bin:/usr/bin\ntouch asked\n"
                   "until [ -s answer ]; do sleep 0.05; done\ncat answer\nrm answer asked\n"),
        std::filesystem::perms::owner_all);
    Window window{{"--pattern", "glider", "--size", "20x20", "--paused", "--engine", "simd"},
                  {"PATH=" + home.path().string()},
                  &home};
    const auto answerAfter = [&](const std::string& keys, const std::string& name) {
        window.waitUntil("the dialog", [&] { return std::filesystem::exists(home.file("asked")); });
        window.key(keys);
        home.write("answer", home.file(name));
    };
    window.key("ctrl+k");
    window.type("start a new show\n");
    answerAfter("ctrl+3", "talk.toml");
    window.waitForPart("notice", "scene 1 of talk.toml");
    CHECK_THAT(home.read("talk.toml"), contains("talk-1.rle"));

    window.key("ctrl+1");
    window.key("ctrl+s");
    answerAfter("ctrl+3", "glider.rle");
    window.waitForPart("notice", "Saved");
    CHECK(window.value("Population") == "5");

    window.key("ctrl+shift+s");
    answerAfter("c", "cleared.rle");
    window.waitForPart("notice", "Nothing was saved");
    CHECK_FALSE(std::filesystem::exists(home.file("cleared.rle")));
    window.close();
}

}  // namespace vida::test
