#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ui/widgets/live_text.hpp"
#include "window/window.hpp"

namespace vida::ui {

/// The heading that an action comes under in the list of keys.
enum class ActionGroup { World, Running, Rules, Exploring, Drawing, Editing, View, Window };

/// Something that a key or the command palette does. The list of keys is made from these too.
struct Action {
    /// What the program and the tests know it by: unique within a mode, never shown, and the same
    /// whatever its label and its keys.
    std::string id;
    LiveText label;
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
    LiveText detail;
    /// Empty if it always does. While it does not apply, its keys go to a later action.
    std::function<bool()> applies;
    ActionGroup group = ActionGroup::World;
    /// What else people call it, with commas between. Typing one whole puts it first in the
    /// palette.
    LiveText names;
    /// Whether running it has just called up a text box, which the next keys are meant for.
    std::function<bool()> openedBox;

    [[nodiscard]] bool available() const { return run && (!applies || applies()); }
    /// The keys that are listed, with commas between.
    [[nodiscard]] std::string listedKeys() const;
};

/// The first action that this key runs, or null.
const Action* actionOf(std::span<const Action> actions, const window::KeyPress& press);

/// Puts the actions from `first` on into a group, except those that have chosen their own.
void groupActions(std::vector<Action>& actions, std::size_t first, ActionGroup group);

/// Keys as an Action writes them, in the language in use: "Ctrl+Shift+Z" as "Ctrl+Mayús+Z".
std::string translatedKeys(std::string_view keys);

void drawKeysWindow(std::span<const Action> actions, bool& open);

}  // namespace vida::ui
