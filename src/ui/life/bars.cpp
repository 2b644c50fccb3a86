#include "ui/life/bars.hpp"

#include <algorithm>
#include <utility>

#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

void beginBarWindow(const char* name, ImGuiWindowFlags flags) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), em(0.35F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
}

}  // namespace

void BarStack::restart(const Frame& frame) {
    next_ = {toPoint({frame.stage.x, 0}).x + em(0.75F), em(0.75F)};
    lastExtent_ = std::exchange(extent_, 0);
}

void BarStack::begin(const char* name, ImGuiWindowFlags flags) const {
    ImGui::SetNextWindowPos(next_);
    beginBarWindow(name, flags);
    ImGui::BeginGroup();
}

void BarStack::end() {
    ImGui::EndGroup();
    extent_ += ImGui::GetItemRectSize().x + ImGui::GetItemRectSize().y + ImGui::GetWindowHeight();
    next_.y += ImGui::GetWindowHeight() + em(0.3F);
    ImGui::End();
}

void beginPlate(const char* name, ImVec2 corner) {
    ImGui::SetNextWindowPos(corner, ImGuiCond_Always, {0, 1});
    beginBarWindow(name, ImGuiWindowFlags_NoInputs);
}

bool barIcon(const char* id, const char* glyph, Tip tip, std::string_view keys, bool lit,
             bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = button(id, glyph, tip, keys, em(1.9F), lit);
    ImGui::EndDisabled();
    ImGui::SameLine(0, em(0.15F));
    return pressed;
}

float barRoomEm() {
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    float right = ImGui::GetIO().DisplaySize.x - em(6);
    if (const auto legend = windowBox("legend");
        legend && cursor.y < legend->to.y && cursor.y + ImGui::GetFrameHeight() > legend->from.y)
        right = std::min(right, legend->from.x - em(0.7F));
    return (right - cursor.x) / em();
}

void barGroup(float widthEm, float gapEm) {
    ImGui::SameLine(0, em(gapEm));
    if (barRoomEm() >= widthEm) return;
    // Without the gap, which would widen the bar.
    ImGui::SameLine(0, 0);
    ImGui::NewLine();
}

float widthInEm(const std::string& words) {
    return ImGui::CalcTextSize(words.c_str()).x / em();
}

std::string cellInWords(Point cell) {
    return fmt::format("{}, {}", cell.x, cell.y);
}

std::string wayInWords(Point way) {
    return fmt::format("{:+}, {:+}", way.x, way.y);
}

}  // namespace vida::ui
