#include "ui/widgets/action.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida::ui {

std::string Action::listedKeys() const {
    std::string listed;
    for (const std::string& key : keys) {
        if (key.starts_with('~')) continue;
        if (!listed.empty()) listed += ",  ";
        // These are too small to be seen by themselves.
        listed += key == ","           ? tr("Comma")
                  : key == "."         ? tr("Full stop")
                  : key.ends_with('-') ? key.substr(0, key.size() - 1) + "−"
                                       : translatedKeys(key);
    }
    return listed;
}

const Action* actionOf(std::span<const Action> actions, const window::KeyPress& press) {
    const std::string pressed = lowered(fmt::format("{}{}{}", press.command ? "Ctrl+" : "",
                                                    press.shift ? "Shift+" : "", press.key));
    const auto matches = [&](const std::string& key) {
        return lowered(key.starts_with('~') ? key.substr(1) : key) == pressed;
    };
    for (const Action& action : actions)
        if (action.available() && std::ranges::any_of(action.keys, matches)) return &action;
    return nullptr;
}

void groupActions(std::vector<Action>& actions, std::size_t first, ActionGroup group) {
    for (Action& action : std::span{actions}.subspan(first))
        if (action.group == ActionGroup::World) action.group = group;
}

std::string translatedKeys(std::string_view keys) {
    // The keyboard's names are kept apart from the buttons that say "Delete" or "Left".
    static constexpr std::pair<std::string_view, const char*> kNames[] = {
        {"Right drag", translatable("Right drag")},
        {"drag", translatable("drag")},
        {"Click", translatable("Click")},
        {"Wheel", translatable("Wheel")},
        {"Shift+", translatable("Shift+")},
        {"Space", translatable("Space")},
        {"Enter", translatable("Enter")},
        {"Delete", translatable("Del")},
        {"Arrows", translatable("Arrows")},
        {"PageUp", translatable("PageUp")},
        {"PageDown", translatable("PageDown")},
        {"Home", translatable("Home")},
        {"Left", "←"},
        {"Right", "→"},
        {"Up", "↑"},
        {"Down", "↓"}};
    std::string shown;
    while (!keys.empty()) {
        const auto* name = std::ranges::find_if(kNames, [&](const auto& each) {
            return keys.starts_with(each.first) && (shown.empty() || !isLetter(shown.back()));
        });
        const bool known = name != std::end(kNames);
        shown += known ? std::string_view{tr(name->second)} : keys.substr(0, 1);
        keys.remove_prefix(known ? name->first.size() : 1);
    }
    return shown;
}

}  // namespace vida::ui
