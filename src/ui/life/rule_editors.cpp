#include "ui/life/rule_editors.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "life/rules/hensel.hpp"
#include "life/session/rule_editing.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::Holds;
using life::Neighbourhood;
using life::Rule;
using life::RuleClause;

bool clauseButton(const life::BlockTable& table, RuleClause clause, float width) {
    const Holds holds = life::holds(table, clause);
    const std::string tip = fmt::format(
        "A {} with {} live neighbour{}{}",
        clause.survival ? "live cell survives" : "dead cell is born", clause.count,
        clause.count == 1 ? "" : "s", holds == Holds::Sometimes ? ", in some arrangements" : "");
    ImGui::BeginDisabled(!life::canToggle(table, clause));
    ImGui::PushStyleColor(ImGuiCol_Button, holds == Holds::Sometimes
                                               ? colours::faded(colours::kAccent, 0.4F)
                                               : colours::kControl);
    const bool pressed = button(clause.name().c_str(), std::to_string(clause.count), tip, "", width,
                                holds == Holds::Always);
    ImGui::PopStyleColor();
    ImGui::EndDisabled();
    return pressed;
}

/// A button that shows a block, lit if the rule has its centre alive next.
bool blockButton(const std::string& name, life::Block block, bool lit, Tip tip) {
    const float cell = std::floor(em(0.45F));
    const float inset = std::floor(em(0.2F));
    const bool pressed = hotspot(name.c_str(), lit ? "on" : "off",
                                 {3 * cell + 2 * inset, 3 * cell + 2 * inset}, tip);
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(),
                       lit                      ? colours::kAccent
                       : ImGui::IsItemHovered() ? colours::kLine
                                                : colours::kControl,
                       inset);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const ImVec2 at{corner.x + inset + static_cast<float>(column) * cell,
                            corner.y + inset + static_cast<float>(row) * cell};
            const ImU32 ink = lit ? colours::kOnAccent : colours::kText;
            list.AddRectFilled(
                {at.x + 0.5F, at.y + 0.5F}, {at.x + cell - 0.5F, at.y + cell - 0.5F},
                (block >> (8 - 3 * row - column) & 1) != 0 ? ink : colours::faded(ink, 0.12F));
        }
    }
    return pressed;
}

bool editInterval(const char* id, const char* title, life::CountSet& counts, int least, int most) {
    const auto& intervals = counts.intervals();
    std::array ends{intervals.empty() ? least : intervals.front().low,
                    intervals.empty() ? least : intervals.back().high};
    const int oldLow = ends[0];
    caption(title);
    const bool edited = intervalSlider(
        id, ends, least, most,
        intervals.size() > 1
            ? "This rule lists several ranges of counts. Moving a slider joins them into one."
            : "The fewest and the most live neighbours. Ctrl+click to type.");
    if (!edited) return false;
    // Each end pushes the other ahead of it.
    counts = ends[0] != oldLow ? life::CountSet::between(ends[0], std::max(ends[0], ends[1]))
                               : life::CountSet::between(std::min(ends[0], ends[1]), ends[1]);
    return true;
}

}  // namespace

std::optional<Rule> editCounts(const life::WrittenTable& rule) {
    std::optional<Rule> edited;
    for (const bool survival : {false, true}) {
        caption(survival ? "Survival" : "Birth");
        const float gap = std::floor(em(0.15F));
        const float width = (ImGui::GetContentRegionAvail().x - 8 * gap) / 9;
        for (RuleClause clause{survival, 0};
             clause.count <= life::neighbourCount(rule.table.shape, 1); ++clause.count) {
            if (clause.count > 0) ImGui::SameLine(0, gap);
            if (clauseButton(rule.table, clause, width)) edited = life::toggled(rule, clause);
        }
    }
    return edited;
}

std::optional<Rule> editLetters(const life::BlockTable& table, bool& open) {
    std::optional<Rule> edited;
    ImGui::SetNextWindowPos({em(22.5F), ImGui::GetIO().DisplaySize.y - em(3.5F)},
                            ImGuiCond_FirstUseEver, {0, 1});
    if (beginWindow("arrangements", "Arrangements of neighbours", open, "",
                    ImGuiWindowFlags_AlwaysAutoResize)) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15F), em(0.15F)});
        for (const bool survival : {false, true}) {
            if (survival) ImGui::SameLine(0, em(1.2F));
            ImGui::BeginGroup();
            text(survival ? "Survival" : "Birth", colours::kDim);
            for (RuleClause clause{survival, 0}; clause.count <= 8; ++clause.count) {
                ImGui::Dummy({em(0.8F), em()});
                const ImVec2 corner = ImGui::GetItemRectMin();
                ImGui::GetWindowDrawList()->AddText({corner.x, corner.y + em(0.3F)}, colours::kDim,
                                                    std::to_string(clause.count).c_str());
                for (const life::HenselClass& each : life::henselClasses(clause.count)) {
                    const life::Block block = each.example | (survival ? life::kCentreBit : 0);
                    ImGui::SameLine();
                    if (blockButton(
                            each.letter != '\0' ? clause.name() + each.letter
                                                : clause.name() + " alone",
                            block, table.lives[block],
                            fmt::format(
                                "{}{}: this arrangement, turned or mirrored in any way",
                                clause.name(),
                                std::string_view{&each.letter, each.letter != '\0' ? 1U : 0U})))
                        edited = life::toggledBlock(table, block, true);
                }
            }
            ImGui::EndGroup();
        }
        ImGui::PopStyleVar();
    }
    ImGui::End();
    return edited;
}

std::optional<Rule> editBlock(const life::BlockTable& table, life::Block& block) {
    caption("Block");
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15F), em(0.15F)});
    for (int cell = 0; cell < 9; ++cell) {
        const life::Block bit = 256U >> cell;
        if (cell % 3 != 0) ImGui::SameLine();
        ImGui::BeginDisabled(((life::neighbourBits(table.shape) | life::kCentreBit) & bit) == 0);
        if (button(fmt::format("block/{}", cell).c_str(), "", "Draw a cell and its neighbours", "",
                   ImGui::GetFrameHeight(), (block & bit) != 0))
            block ^= bit;
        ImGui::EndDisabled();
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    ImGui::SameLine(0, em(0.8F));
    ImGui::BeginGroup();
    text("Its centre is next", colours::kDim);
    const bool alive = table.lives[block];
    const bool pressed =
        button("block outcome", alive ? "alive" : "dead", "Change the rule for this block alone",
               "", ImGui::GetContentRegionAvail().x, alive);
    ImGui::EndGroup();
    return pressed ? life::toggledBlock(table, block, false) : std::nullopt;
}

std::optional<Rule> editLargerThanLife(life::RangeCounts counting) {
    constexpr std::array kShapes{Neighbourhood::Square, Neighbourhood::Diamond,
                                 Neighbourhood::Disc};
    const std::array<Option, 3> shapes{
        {{"square", "Square"}, {"diamond", "Diamond"}, {"disc", "Disc"}}};
    constexpr int kSliderRange = 50;
    std::optional<Rule> edited;
    const Rule rule = Rule::largerThanLife(counting);

    caption("Radius");
    ImGui::SetNextItemWidth(-em(6.4F));
    int range = counting.range;
    if (slider("radius", range, 1, kSliderRange, "%d",
               "How far a cell sees. The counts are scaled with it. Ctrl+click to type up to 500.",
               ImGuiSliderFlags_None))
        edited = life::asLargerThanLife(rule, rule.shape(), std::clamp(range, 1, life::kMaxRange));

    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (const int picked =
            choice("shape", shapes[std::ranges::find(kShapes, rule.shape()) - kShapes.begin()].id,
                   shapes, "The shape of the neighbourhood");
        picked >= 0)
        edited = life::asLargerThanLife(rule, kShapes[picked], rule.range());

    const int most = counting.highestCount();
    const bool birthEdited =
        editInterval("Birth", "Birth", counting.birth, rule.states() > 2 ? 1 : 0, most);
    if (editInterval("Survival", "Survival", counting.survival, 0, most) || birthEdited)
        edited = Rule::largerThanLife(counting);
    return edited;
}

}  // namespace vida::ui
