#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "window/window.hpp"

namespace vida::ui {

/// Something that a key or the command palette does. The list of keys is made from these too.
struct Action {
    /// What the program and the tests know it by: unique within a mode, never shown, and the same
    /// whatever its label and its keys.
    std::string id;
    std::string label;
    /// Written as they are shown: "N", "]", "Space", "Ctrl+S", "Ctrl+Shift+Z". One that starts with
    /// '~' works but is not listed.
    std::vector<std::string> keys;
    /// Empty for an entry that only describes the mouse.
    std::function<void()> run;
    /// Whether holding the key runs it again.
    bool repeats = false;
    /// Whether it acts on something that Tab hides, and so shows the panels again.
    bool needsPanels = false;
    /// For the palette, where the label does not say enough.
    std::string detail;
    /// Empty if it always does. While it does not apply, its keys go to a later action.
    std::function<bool()> applies;

    [[nodiscard]] bool available() const { return run && (!applies || applies()); }
    /// The keys that are listed, with commas between.
    [[nodiscard]] std::string listedKeys() const;
};

/// The first action that this key runs, or null.
const Action* actionOf(std::span<const Action> actions, const window::KeyPress& press);

/// `stage` is the part of the window that the side panel leaves free, in pixels.
void drawKeysWindow(std::span<const Action> actions, const Rect& stage, bool& open);

}  // namespace vida::ui
