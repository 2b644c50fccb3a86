#include <filesystem>
#include <regex>

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

/// The calls in some source text to those of Dear ImGui's functions that make a control.
std::vector<std::string> bareControlsIn(const std::string& source) {
    static const std::regex kControl{
        R"(ImGui::(\w*Button(Ex)?|V?Slider\w+|Drag(Int|Float|Scalar)\w*|Input\w+|Checkbox\w*|)"
        R"(Selectable|(Begin)?(Combo|ListBox|Menu|TabItem)|MenuItem|TreeNode\w*|CollapsingHeader|)"
        R"(Color(Edit|Picker)\d|TextLink\w*)\s*\()"};
    std::vector<std::string> calls;
    for (std::sregex_iterator call{source.begin(), source.end(), kControl}, end; call != end;
         ++call)
        calls.push_back(call->str());
    return calls;
}

}  // namespace

TEST_CASE("every control is made by ui/widgets/controls.cpp, which demands a tip") {
    int files = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator{VIDA_UI_SOURCES}) {
        if (!file.is_regular_file()) continue;
        ++files;
        const bool maker =
            file.path() == std::filesystem::path{VIDA_UI_SOURCES} / "widgets/controls.cpp";
        const auto calls = bareControlsIn(must(readFile(file.path(), 1 << 20)));
        CAPTURE(file.path().string(), calls);
        CHECK(calls.empty() != maker);
    }
    CHECK(files > 50);
}

TEST_CASE("no two actions, lines of the palette or controls of a mode have the same id") {
    const auto [mode, sections] =
        GENERATE(std::pair<std::string, Arguments>{"life", {"Engine", "View", "Outcome", "Field"}},
                 std::pair<std::string, Arguments>{"ecosystem", {"Parameters"}},
                 std::pair<std::string, Arguments>{"weasel", {}});
    INFO("mode " << mode);
    Window window{{"--mode", mode, "--paused"}};
    for (const std::string& section : sections) {
        window.key("ctrl+k");
        window.type("show the " + section + " section\n");
        window.waitFor(section, "open");
    }
    window.key("ctrl+k");
    window.waitFor("palette/run", "Space,  Enter");
    window.type("b36/s23");  // Both a named rule and a typed one.
    window.waitFor("palette/typed rule", "HighLife");
    CHECK_FALSE(window.shows("repeated id"));
    window.close();
}

TEST_CASE("resting the pointer on a control shows its tip and its key") {
    Window window{{"--pattern", "block", "--size", "64x64", "--paused"}};
    const auto tipOf = [&](const std::string& control, const std::string& part) {
        window.moveTo(window.place(control));
        window.waitForPart("tooltip", part);
    };
    tipOf("step", "One generation [N]");
    tipOf("speed", "[+ −]");
    tipOf("redo", "[Ctrl+Shift+Z]");  // Though it is disabled.
    tipOf("tab/weasel", "[Ctrl+3]");
    window.click("View");
    tipOf("colour", "[K]");
    window.close();
}

}  // namespace vida::test
