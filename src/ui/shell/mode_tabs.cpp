#include "ui/shell/mode_tabs.hpp"

#include <algorithm>
#include <cmath>

#include "base/translation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

std::string tabKey(std::size_t index) {
    return fmt::format("Ctrl+{}", index + 1);
}

std::optional<std::size_t> drawModeTabs(std::span<const ModeType> types, std::size_t front,
                                        float width) {
    const auto count = static_cast<float>(types.size());
    float words = 0;
    for (const ModeType& type : types) words += textWidth(tr(type.title));
    const float leastPadding = em(0.5F);
    const float name = textWidth("vida", Font::Large) + em(0.3F);
    if (name + words + count * leastPadding <= width) {
        text("vida", colours::kText, Font::Large);
        ImGui::SameLine(0, em(0.3F));
        width -= name;
    }
    const float padding = std::clamp((width - words) / count, leastPadding, em(0.9F));
    const float squeeze = std::min((width - count * padding) / words, 1.0F);

    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < types.size(); ++i) {
        const ModeType& type = types[i];
        if (i > 0) ImGui::SameLine(0, 0);
        ImGui::PushStyleColor(ImGuiCol_Button, i == front ? colours::kControl : 0);
        ImGui::PushStyleColor(ImGuiCol_Text, i == front ? colours::kAccent : colours::kDim);
        const std::string id = fmt::format("tab/{}", type.name);
        if (button((id + " button").c_str(), tr(type.title), tr(type.summary), tabKey(i),
                   std::floor(squeeze * textWidth(tr(type.title)) + padding)))
            pressed = i;
        ImGui::PopStyleColor(2);
        landmark(id, i == front ? "on" : "off");
    }
    return pressed;
}

}  // namespace vida::ui
