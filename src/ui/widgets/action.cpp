#include "ui/widgets/action.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

std::string Action::listedKeys() const {
    std::string listed;
    for (const std::string& key : keys) {
        if (key.starts_with('~')) continue;
        if (!listed.empty()) listed += ",  ";
        // These three are too small to be seen by themselves.
        listed += key == "," ? "Comma" : key == "." ? "Full stop" : key == "-" ? "−" : key;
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

void drawKeysWindow(std::span<const Action> actions, const Rect& stage, bool& open) {
    std::vector<const Action*> listed;
    for (const Action& action : actions)
        if (!action.listedKeys().empty()) listed.push_back(&action);
    const ImVec2 room = toPoint({stage.width, stage.height});
    const std::size_t columns = room.x >= em(44) ? 2 : 1;
    const std::size_t rows = (listed.size() + columns - 1) / columns;

    ImGui::SetNextWindowPos(toPoint(view::Position::centreOf(stage).from({})), ImGuiCond_Always,
                            {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints(
        {0, 0}, {std::max(room.x - em(), em()), std::max(room.y - em(), em())});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.25F), em(0.06F)});
    if (beginWindow("keys", "Keys", open, "Escape",
                    ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove) &&
        ImGui::BeginTable("keys", static_cast<int>(2 * columns), ImGuiTableFlags_SizingFixedFit)) {
        for (std::size_t cell = 0; cell < listed.size(); ++cell) {
            const Action& action = *listed[cell / columns + cell % columns * rows];
            ImGui::TableNextColumn();
            text(action.listedKeys(), colours::kAccent, Font::Strong);
            ImGui::TableNextColumn();
            text(action.label + "      ");
        }
        ImGui::EndTable();
        landmark("Keys");
    }
    ImGui::End();
    ImGui::PopStyleVar();
}

}  // namespace vida::ui
