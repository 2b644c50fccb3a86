#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace vida::ui {

/// Lets a script or a test find controls and read the window's state. When VIDA_UI_MAP names a
/// file, it holds a line for each landmark of the last frame: name, the x and y of its middle, and
/// its value, separated by tabs.
class UiMap {
public:
    /// For the current Dear ImGui context, which must outlive it.
    UiMap();
    UiMap(const UiMap&) = delete;
    UiMap& operator=(const UiMap&) = delete;
    ~UiMap();

    void add(std::string_view name, std::string_view value);
    void noteMissingTip(std::string_view name) { withoutTip_ = name; }
    void endFrame();

private:
    std::filesystem::path file_;
    std::string lines_;
    std::string withoutTip_;
};

/// Names the last item drawn, and says what it shows.
void landmark(std::string_view name, std::string_view value = {});
/// Makes the landmark "without a tip" name this control from now on, which fails a window's test.
void noteMissingTip(std::string_view name);

}  // namespace vida::ui
