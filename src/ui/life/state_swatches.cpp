#include "ui/life/state_swatches.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "ui/life/legend.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

void StateSwatches::follow(const life::Rule& rule, const view::Theme& theme) {
    constexpr int kLargestIcon = 15;
    if (rule == rule_ && &theme == theme_ && &currentLanguage() == language_) return;
    language_ = &currentLanguage();
    rule_ = rule;
    theme_ = &theme;
    colours_ = life::coloursOfStates(rule, theme);
    icons_.clear();
    labels_.clear();
    named_ = false;
    for (int state = 0; state < rule.states(); ++state) {
        icons_.push_back(life::iconOfState(rule, state, theme, kLargestIcon));
        const bool hasName = rule.file() == nullptr || !rule.file()->names[state].empty();
        labels_.push_back(
            hasName ? fmt::format("{}  {}", state, printable(rule.stateInfo(state).name, 40))
                    : tr("State {}", state));
        named_ = named_ || hasName;
    }
}

ImU32 StateSwatches::colour(int state) const {
    return toImColour(colours_[state]);
}

void StateSwatches::draw(int state, ImVec2 corner, float side) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const life::StateIcon& icon = icons_[state];
    const ImVec2 end{corner.x + side, corner.y + side};
    list.AddRectFilled(corner, end, colour(icon.side > 0 ? 0 : state), side / 8);
    if (state == 0) list.AddRect(corner, end, colours::kLine, side / 8);
    const auto at = [&](int x, int y) {
        const float step = side / static_cast<float>(icon.side);
        return ImVec2{std::round(corner.x + step * static_cast<float>(x)),
                      std::round(corner.y + step * static_cast<float>(y))};
    };
    for (int y = 0; y < icon.side; ++y) {
        const auto row = std::span{icon.pixels}.subspan(std::size_t{1} * y * icon.side, icon.side);
        for (int from = 0, to = 0; from < icon.side; from = to) {
            while (to < icon.side && row[to] == row[from]) ++to;
            list.AddRectFilled(at(from, y), at(to, y + 1),
                               colours::faded(toImColour(row[from].colour),
                                              static_cast<float>(row[from].opacity) / 255));
        }
    }
}

void StateSwatches::drawNumbered(int state, ImVec2 corner, float side) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + side, corner.y + side}, colour(state), side / 8);
    const glm::vec3 light = view::toLight(colours_[state]);
    const bool bright = 0.21F * light.r + 0.72F * light.g + 0.07F * light.b > 0.25F;
    // The panels' own inks change with the theme, and these squares do not.
    const ImU32 ink = toImColour(bright ? 0x000000 : 0xffffff);
    drawCentredText(std::to_string(state), corner, {side, side},
                    colours::faded(ink, state == 0 ? 0.55F : 0.9F));
}

std::optional<int> StateSwatches::offer(const std::string& id, int first,
                                        const std::set<int>& marked,
                                        const SwatchLayout& layout) const {
    constexpr int kMostInColumn = 16;
    const int count = std::min(states() - first, layout.mostShown);
    const bool listed = named_ && count <= layout.mostListed;
    const int columns =
        listed ? static_cast<int>(ceilDiv(count, kMostInColumn)) : layout.gridColumns;
    const auto rows = static_cast<int>(ceilDiv(count, columns));
    const float side = std::round(em(layout.sideEm));
    float width = side;
    for (int state = first; listed && state < states(); ++state)
        width = std::max(width, side + em(0.8F) + ImGui::CalcTextSize(label(state).c_str()).x);

    std::optional<int> picked;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), em(0.2F)});
    for (int place = 0; place < rows * columns; ++place) {
        const int state = first + (listed ? place % columns * rows + place / columns : place);
        if (state >= first + count) continue;
        if (place % columns > 0) ImGui::SameLine();
        if (hotspot(fmt::format("{}/{}", id, state).c_str(), "", {width, side}, label(state)))
            picked = state;
        const ImVec2 corner = ImGui::GetItemRectMin();
        const ImVec2 end = ImGui::GetItemRectMax();
        if (ImGui::IsItemHovered()) list.AddRectFilled(corner, end, colours::kControl, side / 8);
        if (listed || icons_[state].side > 0)
            draw(state, corner, side);
        else
            drawNumbered(state, corner, side);
        if (listed)
            list.AddText({std::floor(corner.x + side + em(0.5F)),
                          std::floor(corner.y + (side - ImGui::GetFontSize()) / 2)},
                         colours::kText, label(state).c_str());
        if (marked.contains(state))
            list.AddRect(corner, end, colours::kAccent, side / 8, 0, em(0.12F));
    }
    ImGui::PopStyleVar();
    return picked;
}

void drawCentredText(const std::string& words, ImVec2 corner, ImVec2 size, ImU32 colour) {
    ImGui::PushFont(font(Font::Small));
    const ImVec2 needs = ImGui::CalcTextSize(words.c_str());
    const ImVec4 box{corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    ImGui::GetWindowDrawList()->AddText(
        ImGui::GetFont(), ImGui::GetFontSize(),
        {std::floor(corner.x + std::max(size.x - needs.x, 0.0F) / 2),
         std::floor(corner.y + (size.y - needs.y) / 2)},
        colour, words.c_str(), nullptr, 0, &box);
    ImGui::PopFont();
}

}  // namespace vida::ui
