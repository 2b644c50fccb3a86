#pragma once

#include <imgui.h>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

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
    void noteControl(std::string_view id, bool hasTip);
    void noteIds(std::vector<std::string_view> ids);
    void noteClipped(std::string_view words);
    void endFrame();

private:
    std::filesystem::path file_;
    std::string lines_;
    std::string withoutTip_;
    std::string repeatedId_;
    std::string clipped_;
    /// What Dear ImGui calls the controls of this frame.
    std::set<unsigned> controls_;
};

/// Names the last item drawn, and says what it shows.
void landmark(std::string_view name, std::string_view value = {});

// These check the window as it is used. A fault becomes the landmark "without a tip" or "repeated
// id", which names the culprit from then on and fails a window's test.

/// For the last item drawn.
void noteControl(std::string_view id, bool hasTip);
/// For ids that must all differ.
void noteIds(std::vector<std::string_view> ids);

// The landmark "clipped" lists the words of the frame that their control, their window or the
// screen cut off. Scrolling out of sight does not count. A window takes a frame or two to find its
// size, so a test waits for the landmark to go.

void noteClipped(std::string_view words);
/// For words that were drawn between these corners in the current window.
void noteWords(std::string_view words, ImVec2 from, ImVec2 to);

}  // namespace vida::ui
