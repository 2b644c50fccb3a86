#include "ui/shell/type_ahead.hpp"

#include <algorithm>

namespace vida::ui {

void TypeAhead::expectBox(std::span<const window::KeyPress> spent) {
    constexpr int kMostFrames =
        6;  // The box may never come, such as in a window that is too small.
    framesLeft_ = kMostFrames;
    kept_.clear();
    lettersToSkip_ = std::ranges::count_if(spent, [](const window::KeyPress& press) {
        return !press.command && (press.key.size() == 1 || press.key == "Space");
    });
}

void TypeAhead::update() {
    if (!waiting()) return;
    ImGuiIO& io = ImGui::GetIO();
    for (const ImWchar letter : io.InputQueueCharacters) {
        if (lettersToSkip_ > 0)
            --lettersToSkip_;
        else
            kept_.push_back(letter);
    }
    io.InputQueueCharacters.clear();
    --framesLeft_;
    if (!io.WantTextInput) return;
    for (const ImWchar letter : kept_) io.InputQueueCharacters.push_back(letter);
    framesLeft_ = 0;
}

}  // namespace vida::ui
