#pragma once

#include <imgui.h>
#include <cstddef>
#include <span>
#include <vector>

#include "window/window.hpp"

namespace vida::ui {

/// A text box takes a few frames to get the keyboard, and quick fingers do not wait for that. This
/// keeps what is typed meanwhile, and hands it to the box.
class TypeAhead {
public:
    /// `spent` are this frame's keys, up to and including the one that asked for the box.
    void expectBox(std::span<const window::KeyPress> spent);
    void giveUp() { framesLeft_ = 0; }
    /// While it is, keys are text and not shortcuts.
    [[nodiscard]] bool waiting() const { return framesLeft_ > 0; }
    /// Call in each frame, before any box is drawn.
    void update();

private:
    std::vector<ImWchar> kept_;
    std::ptrdiff_t lettersToSkip_ = 0;
    int framesLeft_ = 0;
};

}  // namespace vida::ui
