#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {

void text(std::string_view words, ImU32 colour, Font which) {
    constexpr float kNarrowestColumnEm = 7;
    const bool wraps = ImGui::GetCurrentWindowRead()->DC.TextWrapPos < 0 && lineHasEnd() &&
                       textWidth(words, which) > ImGui::GetContentRegionAvail().x + em(0.25F);
    if (wraps) {
        flowFor(std::min(textWidth(words, which), em(kNarrowestColumnEm)));
        ImGui::PushTextWrapPos(0);
    }
    ImGui::PushFont(font(which));
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                           words.empty() ? nullptr : words.data() + words.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
    if (wraps) ImGui::PopTextWrapPos();
    noteWords(words, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void wrappedText(std::string_view words, ImU32 colour, Font which) {
    ImGui::PushTextWrapPos(0);
    text(words, colour, which);
    ImGui::PopTextWrapPos();
}

std::string withIcon(std::string_view icon, std::string_view words) {
    return fmt::format("{}  {}", icon, words);
}

void tooltip(std::string_view words, std::string_view keys) {
    if (!words.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        showTooltip(words, keys);
}

void showTooltip(std::string_view words, std::string_view keys) {
    constexpr float kRestSeconds = 0.45F;
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    // A text box stays active for as long as it has the keyboard, so that is no reason to hide.
    if (ImGui::IsAnyMouseDown() || (context.ActiveId != 0 && context.ActiveId == context.HoveredId))
        return;
    // After a click it would cover what the click has changed.
    const ImGuiIO& io = context.IO;
    if (std::hypot(io.MousePos.x - io.MouseClickedPos[0].x,
                   io.MousePos.y - io.MouseClickedPos[0].y) < em(0.2F))
        return;
    if (context.HoveredId != 0 && context.HoveredIdTimer < kRestSeconds) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.45F)});
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);  // Not dimmed with a disabled control.
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(20));
    text(words);
    ImGui::PopTextWrapPos();
    if (!keys.empty()) {
        ImGui::SameLine(0, em(0.7F));
        text(translatedKeys(keys), colours::kAccent, Font::Strong);
    }
    landmark("tooltip", keys.empty() ? std::string{words} : fmt::format("{} [{}]", words, keys));
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

float shareOfLine(int count) {
    const auto items = static_cast<float>(count);
    return std::floor(
        (ImGui::GetContentRegionAvail().x - (items - 1) * ImGui::GetStyle().ItemSpacing.x) / items);
}

void caption(std::string_view words, float widthEm) {
    constexpr float kSmallestShare = 0.85F;
    const float gap = em(0.3F);
    const float width = std::max(em(widthEm), std::ceil(kSmallestShare * textWidth(words) + gap));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::AlignTextToFramePadding();
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    paintFitted(words, {corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, width - gap,
                {colours::kDim});
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

void statistic(const char* id, const char* title, std::string_view figure, float width) {
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const auto line = [width](std::string_view words, const Letters& letters) {
        const float natural = textWidth(words, letters.font);
        const float room = width > 0      ? width
                           : lineHasEnd() ? std::min(natural, ImGui::GetContentRegionAvail().x)
                                          : natural;
        paintFitted(words, ImGui::GetCursorScreenPos(), room, letters);
        ImGui::Dummy({room, fontHeight(*font(letters.font))});
    };
    line(title, {colours::kDim, Font::Small});
    line(figure, {colours::kText, Font::Strong});
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    landmark(id, figure);
}

void centreNextWindow(const Rect& stage, ImVec2 size) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const ImVec2 fitted{std::min(em(size.x), display.x), std::min(em(size.y), display.y)};
    const ImVec2 middle = toPoint(view::Position::centreOf(stage).from({}));
    ImGui::SetNextWindowPos({std::min(middle.x, display.x - fitted.x / 2), middle.y},
                            ImGuiCond_Appearing, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(fitted, size.y == 0 ? ImGuiCond_Always : ImGuiCond_Appearing);
}

std::optional<WindowBox> windowBox(const char* name) {
    const ImGuiWindow* window = ImGui::FindWindowByName(name);
    if (window == nullptr || !window->WasActive || window->Hidden) return std::nullopt;
    return WindowBox{window->Pos, window->Rect().Max};
}

std::string formatCount(const Count& count, std::size_t mostDigits) {
    const std::string digits = count.toString();
    if (digits.size() <= mostDigits) return trFigures(withSeparators(digits));
    return trFigures(fmt::format("{}.{}e{}", digits[0], digits.substr(1, 3), digits.size() - 1));
}

std::string formatAmount(double amount) {
    double scaled = amount;
    for (const char* unit : {"", " k", " M", " G", " T"}) {
        if (scaled < 999.5) return trFigures(fmt::format("{:.3g}{}", scaled, unit));
        scaled /= 1000;
    }
    return trFigures(fmt::format("{:.2e}", amount));
}

}  // namespace vida::ui
