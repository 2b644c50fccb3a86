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
