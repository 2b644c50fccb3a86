// The list of keys, under the headings of their groups.
#include <algorithm>
#include <array>
#include <vector>

#include "base/translation.hpp"
#include "ui/widgets/action.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

struct KeyHeading {
    ActionGroup group;
    const char* id;
    const char* title;
};

constexpr std::array kKeyHeadings{
    KeyHeading{ActionGroup::Running, "running", translatable("Running the world")},
    KeyHeading{ActionGroup::World, "world", translatable("This world")},
    KeyHeading{ActionGroup::Rules, "rules", translatable("Rules")},
    KeyHeading{ActionGroup::Exploring, "exploring", translatable("Finding out")},
    KeyHeading{ActionGroup::Drawing, "drawing", translatable("Drawing")},
    KeyHeading{ActionGroup::Editing, "editing", translatable("Editing and files")},
    KeyHeading{ActionGroup::View, "view", translatable("View")},
    KeyHeading{ActionGroup::Window, "window", translatable("The window")}};

struct KeyGroup {
    const KeyHeading* heading;
    std::vector<const Action*> actions;

    /// With its heading, and the gap below it.
    [[nodiscard]] std::size_t lines() const { return actions.size() + 2; }
};

std::vector<KeyGroup> keyGroupsOf(std::span<const Action> actions) {
    std::vector<KeyGroup> groups;
    for (const KeyHeading& heading : kKeyHeadings) {
        KeyGroup group{&heading, {}};
        for (const Action& action : actions)
            if (action.group == heading.group && !action.listedKeys().empty())
                group.actions.push_back(&action);
        if (!group.actions.empty()) groups.push_back(std::move(group));
    }
    return groups;
}

void drawKeyGroup(const KeyGroup& group) {
    text(tr(group.heading->title), colours::kWarm, Font::Strong);
    landmark(fmt::format("keys/{}", group.heading->id), std::to_string(group.actions.size()));
    const float keysWidth = em(7.2F);
    for (const Action* action : group.actions) {
        paintFitted(action->listedKeys(), ImGui::GetCursorScreenPos(), keysWidth - em(0.4F),
                    {colours::kAccent, Font::Strong});
        ImGui::Indent(keysWidth);
        wrappedText(action->label.shown(), colours::kText, Font::Body);
        ImGui::Unindent(keysWidth);
    }
    ImGui::Dummy({0, em(0.5F)});
}

}  // namespace

void drawKeysWindow(std::span<const Action> actions, bool& open) {
    constexpr float kColumnEm = 25;
    constexpr std::size_t kShortColumnLines = 22;
    const std::vector<KeyGroup> groups = keyGroupsOf(actions);
    std::size_t lines = 0;
    for (const KeyGroup& group : groups) lines += group.lines();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const std::size_t columns =
        std::clamp<std::size_t>(std::min(static_cast<std::size_t>(display.x / em(kColumnEm)),
                                         lines / kShortColumnLines + 1),
                                1, 3);

    const float width = std::min(em(kColumnEm) * static_cast<float>(columns), display.x - em());
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::max(width, em()), 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, std::max(display.y - em(), em())});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.12F)});
    if (beginWindow("keys", tr("Keys"), open, "Escape",
                    ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove) &&
        ImGui::BeginTable("keys", static_cast<int>(columns), ImGuiTableFlags_SizingStretchSame)) {
        std::size_t above = 0;
        std::size_t begun = 0;
        for (const KeyGroup& group : groups) {
            // A group goes whole into the column that its middle falls in.
            if ((above + group.lines() / 2) * columns / lines >= begun) {
                ImGui::TableNextColumn();
                ++begun;
            }
            drawKeyGroup(group);
            above += group.lines();
        }
        ImGui::EndTable();
        landmark("Keys");
    }
    ImGui::End();
    ImGui::PopStyleVar();
}

}  // namespace vida::ui
