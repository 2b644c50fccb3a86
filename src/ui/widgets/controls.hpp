#pragma once

// Everything that can be clicked, dragged or typed into. Each control takes a tip, its keys if it
// has any, and an `id`. The id is never shown. Dear ImGui and the landmarks know the control by it,
// so a label can change, or be translated, and nothing else does. Labels are shown whole, even with
// "##" in them. Only controls.cpp may call Dear ImGui's own controls; tests/ui/controls_test.cpp
// sees to that.

#include <imgui.h>
#include <array>
#include <concepts>
#include <span>
#include <string>
#include <string_view>

#include "ui/widgets/action.hpp"

namespace vida::ui {

/// What a control does, for its tooltip. It refers to the words, so it serves only as a parameter.
struct Tip {
    template <std::convertible_to<std::string_view> Words>
    Tip(const Words& given) : words{given} {}
    Tip(const char (&empty)[1]) = delete;

    std::string_view words;
};

/// A width of 0 fits the label, and `lit` gives it the accent. A button or a checkbox that would
/// overrun its line goes to the next, and a label that is too long for its control shrinks.
bool button(const char* id, const std::string& label, Tip tip, std::string_view keys = {},
            float width = 0, bool lit = false);
/// A tall button with large words that wrap, to be read from across a room.
bool largeButton(const char* id, std::string_view label, Tip tip, std::string_view keys,
                 ImVec2 size, bool lit = false);
/// An area that the caller paints. Returns whether it was clicked.
bool hotspot(const char* id, std::string_view value, ImVec2 size, Tip tip,
             std::string_view keys = {});
bool checkbox(const char* id, const char* label, bool& on, Tip tip);

bool slider(const char* id, int& value, int least, int most, const char* format, Tip tip,
            ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp, std::string_view keys = {});
bool slider(const char* id, double& value, double least, double most, const char* format, Tip tip,
            ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp);
bool intervalSlider(const char* id, std::array<int, 2>& ends, int least, int most, Tip tip);

/// `hint` shows while it is empty.
bool textBox(const char* id, std::string& words, const char* hint, Tip tip,
             std::string_view keys = {}, ImGuiInputTextFlags flags = 0,
             ImGuiInputTextCallback callback = nullptr);
/// Fills the rest of the window.
bool textArea(const char* id, std::string& words, Tip tip);
/// For a double, an int64_t or a uint64_t, read by parseTypedNumber. It acts as it is typed
/// in. Text that is not such a number is refused with the reason, and the value stays as it was.
template <class Number>
bool numberBox(const char* id, Number& value, Tip tip);
bool numberBoxes(const char* id, std::array<int, 2>& values, Tip tip);

/// A line of a drop-down list.
struct Option {
    std::string id;
    std::string label;
    /// If empty, the list's own is shown.
    std::string_view tip = {};
};

/// A drop-down list, with the landmark "ID/OPTION" for each line. `current` is an option's id; if
/// none has it, the list shows `otherLabel`. Returns the index picked, or -1.
int choice(const char* id, std::string_view current, std::span<const Option> options, Tip tip,
           std::string_view keys = {}, std::string_view otherLabel = {});
/// A drop-down list whose rows the caller draws, and then ends with ImGui::EndCombo, if it is open.
bool beginList(const char* id, std::string_view current, Tip tip, ImGuiComboFlags flags = 0);
/// A line of a list. Returns whether it was picked.
bool listRow(const std::string& id, std::string_view value, const std::string& label, bool selected,
             Tip tip, ImGuiSelectableFlags flags = 0, float height = 0);
bool menuItem(const std::string& id, const std::string& label, Tip tip, const char* keys = nullptr);
/// A small heading within a section. Returns whether it is unfolded.
bool fold(const std::string& id, const std::string& label, Tip tip);

/// The name to give ImGui::Begin for a window that shows a title.
std::string windowName(std::string_view id, std::string_view title);
/// ImGui::Begin for a window with a title and a close button, which these keys also press.
bool beginWindow(const char* id, std::string_view title, bool& open, std::string_view closingKeys,
                 ImGuiWindowFlags flags = 0);

/// A heading that folds away what follows it. Its title and its tip are translatable().
class Section {
public:
    Section(const char* id, const char* title, Tip tip, bool openAtFirst)
        : id_{id}, title_{title}, tip_{tip.words}, open_{openAtFirst} {}

    /// With a summary at its right. Returns whether it is open.
    bool draw(std::string_view summary);
    /// Opens it, and scrolls to it. The section must outlive the action.
    Action revealAction();

private:
    const char* id_;
    const char* title_;
    std::string tip_;
    bool open_;
    /// The frames for which it asks to be scrolled to: the panel grows a frame after it opens.
    int revealing_ = 0;
};

/// Whether Escape was pressed, and no list or palette is open to take it.
bool escapePressed();

}  // namespace vida::ui
