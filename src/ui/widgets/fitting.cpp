#include "ui/widgets/fitting.hpp"

#include <imgui_internal.h>
#include <algorithm>
#include <cmath>
#include <string>

#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/ui_map.hpp"

namespace vida::ui {
namespace {

constexpr float kSmallestShareOfFont = 0.66F;

float widthAtHeight(std::string_view words, Font which, float height) {
    if (words.empty()) return 0;
    return font(which)
        ->CalcTextSizeA(height, FLT_MAX, 0, words.data(), words.data() + words.size())
        .x;
}

std::string withEllipsis(std::string_view words, Font which, float height, float width) {
    const char* rest = words.data();
    const float room = std::max(width - widthAtHeight("…", which, height), 0.0F);
    font(which)->CalcTextSizeA(height, room, 0, words.data(), words.data() + words.size(), &rest);
    return std::string{words.data(), rest} + "…";
}

}  // namespace

float textWidth(std::string_view words, Font which) {
    return std::ceil(widthAtHeight(words, which, fontHeight(*font(which))));
}

void paintFitted(std::string_view words, ImVec2 corner, float width, const Letters& letters) {
    if (words.empty() || ImGui::GetCurrentWindowRead()->SkipItems) return;
    const float full = letters.height > 0 ? letters.height : fontHeight(*font(letters.font));
    const float share = width / std::max(widthAtHeight(words, letters.font, full), 1.0F);
    const float height = full * std::clamp(share, kSmallestShareOfFont, 1.0F);
    std::string shown{words};
    if (share < kSmallestShareOfFont) {
        noteClipped(words);
        shown = withEllipsis(words, letters.font, height, width);
    }
    const float taken = widthAtHeight(shown, letters.font, height);
    const ImVec2 from{std::round(corner.x + letters.align * (width - taken)),
                      std::round(corner.y + (full - height) / 2)};
    ImGui::GetWindowDrawList()->AddText(font(letters.font), height, from,
                                        ImGui::GetColorU32(letters.colour), shown.c_str());
    noteWords(words, from, {from.x + taken, from.y + height});
}

bool lineHasEnd() {
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    constexpr ImGuiWindowFlags kGrows =
        ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_HorizontalScrollbar;
    if ((window.Flags & kGrows) != 0 || window.AutoFitFramesX > 0) return false;
    const ImGuiTable* table = ImGui::GetCurrentContext()->CurrentTable;
    return table == nullptr || table->InnerWindow != &window ||
           (ImGui::TableGetColumnFlags() & ImGuiTableColumnFlags_WidthStretch) != 0;
}

void flowFor(float width) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    const bool followsItem = window.DC.CurrLineSize.y > 0 &&
                             window.DC.CursorPos.y == window.DC.CursorPosPrevLine.y &&
                             window.DC.CursorPos.x >= window.DC.CursorPosPrevLine.x;
    // An item may reach a little way into the window's padding.
    if (followsItem && lineHasEnd() && width > ImGui::GetContentRegionAvail().x + em(0.25F))
        ImGui::NewLine();
}

void sameLineIfRoom(float width, float gap) {
    const float end = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const float space = gap < 0 ? ImGui::GetStyle().ItemSpacing.x : gap;
    if (ImGui::GetItemRectMax().x + space + width <= end) ImGui::SameLine(0, space);
}

}  // namespace vida::ui
