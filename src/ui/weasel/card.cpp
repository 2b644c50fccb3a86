#include "ui/weasel/card.hpp"

#include <cmath>

#include "ui/widgets/imgui_version.hpp"

namespace vida::ui {

Card::Card(const char* name, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kPanel | IM_COL32_A_MASK);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding());
    ImGui::BeginChild(name, size, true,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

Card::~Card() {
    ImGui::EndChild();
}

ImU32 colourOf(weasel::Selection lineage) {
    constexpr colours::Ink kViolet{0xc4a0ff, 0x7a3fd0};
    return lineage == weasel::Selection::Fittest ? colours::kAccent : kViolet;
}

std::string_view titleOf(weasel::Selection lineage) {
    return lineage == weasel::Selection::Fittest ? tr("With selection") : tr("Without selection");
}

void heading(std::string_view title, std::string_view remark, float spare, ImU32 colour) {
    const float room = ImGui::GetContentRegionAvail().x - spare;
    text(title, colour, Font::Strong);
    const float remarkWidth = ImGui::CalcTextSize(std::string{remark}.c_str()).x;
    if (ImGui::GetItemRectSize().x + em(0.6F) + remarkWidth > room) return;
    ImGui::SameLine(0, em(0.6F));
    text(remark, colours::kDim);
}

bool eitherOr(const Option& first, const Option& second, bool secondLit) {
    const auto widthOf = [](const Option& option) {
        return ImGui::CalcTextSize(option.label.c_str()).x + em(1);
    };
    const auto pressed = [&](const Option& option, bool lit) {
        return button(option.id.c_str(), option.label, option.tip, "", widthOf(option), lit) &&
               !lit;
    };
    const float gap = em(0.15F);
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - widthOf(first) - widthOf(second) - gap);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, em(0.06F)});
    bool flipped = pressed(first, !secondLit);
    ImGui::SameLine(0, gap);
    flipped |= pressed(second, secondLit);
    ImGui::PopStyleVar();
    return flipped;
}

float label(ImVec2 at, ImVec2 anchor, std::string_view words, ImU32 colour, Font which,
            float scale) {
    if (words.empty()) return 0;
    ImFont* face = font(which);
    const float height = fontHeight(*face) * scale;
    const char* end = words.data() + words.size();
    const ImVec2 size = face->CalcTextSizeA(height, FLT_MAX, 0, words.data(), end);
    const ImVec2 corner{std::round(at.x - size.x * anchor.x), std::round(at.y - size.y * anchor.y)};
    ImGui::GetWindowDrawList()->AddText(face, height, corner, colour, words.data(), end);
    noteWords(words, corner, {corner.x + size.x, corner.y + size.y});
    return size.x;
}

}  // namespace vida::ui
