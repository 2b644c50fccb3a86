// What users type: other alphabets, decimal commas, and names that look like Dear ImGui's markup.
#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("on a layout with another alphabet, keys go by their place") {
    // X's codes for the keys that a US keyboard has there.
    const std::string n = "57";
    const std::string q = "24";
    const std::string rightBracket = "35";
    const std::string layout = GENERATE("ru", "gr");
    CAPTURE(layout);
    const Window window{{"--pattern", "glider", "--size", "256x256", "--paused"}};
    window.key("n");  // xdotool's keyboard takes a new layout only once it has been used.
    REQUIRE(run({"env", window.display(), "setxkbmap", layout}).status == 0);
    window.key(n);
    window.waitFor("Generation", "2");
    const std::string zoom = window.value("zoom");
    window.key(rightBracket);
    window.waitUntil("the zoom", [&] { return window.value("zoom") != zoom; });

    window.key("ctrl+3");
    window.click("Target");
    window.key("End");
    window.key(n);
    window.waitForPart("Target", layout == "ru" ? "WEASELт" : "WEASELν");
    window.key("Return");
    run({"env", window.display(), "xdotool", "key", "ctrl+" + q});
    window.waitUntil("it to quit", [&] { return !window.process().running(); });
}

TEST_CASE("number boxes read a decimal comma, and refuse what is not their kind of number") {
    Window window{{"--mode", "weasel", "--paused"}};
    window.click("Mutation");
    window.type("0,01\n");
    window.waitFor("Mutation", "0.01");
    window.click("Progeny");
    window.type("2,5");
    window.waitFor("refused number", "'2,5' is not a whole number");
    window.key("Return");
    CHECK(window.value("Progeny") == "100");
    window.close();
}

TEST_CASE("a slider that is typed into reads a decimal comma") {
    Window window{{"--pattern", "glider", "--size", "64x64", "--paused"}};
    window.click("Rule");
    window.click("Field");
    const std::string before = window.value("density");
    window.xdotool({"keydown", "ctrl"});
    window.click("density percent");
    window.xdotool({"keyup", "ctrl"});
    CHECK(window.value("density") == before);
    window.type("12,5\n");
    window.waitFor("density", "0.125");
    window.click("density percent");
    window.waitUntil("it to slide again", [&] { return window.value("density") != "0.125"; });
    window.close();
}

TEST_CASE("a name with ## in it is shown whole") {
    const auto middleOfMenu = [](const std::string& start) {
        const ScratchFolder home;
        const std::string name = start + std::string(36, 'W') + ".rle";
        const Window window{{home.write(name, "3o!"), "--paused"}, {}, &home};
        window.click("files");
        return window.place("recent/" + name).x;
    };
    CHECK(middleOfMenu("a##b") == middleOfMenu("#ab#"));
}

}  // namespace vida::test
