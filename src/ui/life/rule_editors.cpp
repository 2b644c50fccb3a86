#include "ui/life/rule_editors.hpp"

#include <algorithm>
#include <cmath>

#include "base/translation.hpp"
#include "life/rules/hensel.hpp"
#include "life/rules/wolfram.hpp"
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
    std::string tip = clause.survival
                          ? trn("A live cell survives with {} live neighbour",
                                "A live cell survives with {} live neighbours", clause.count)
                          : trn("A dead cell is born with {} live neighbour",
                                "A dead cell is born with {} live neighbours", clause.count);
    if (holds == Holds::Sometimes) tip = tr("{}, in some arrangements", tip);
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

/// The width of each of the buttons in a row of counts, and the gap between them.
float countGap() {
    return std::floor(em(0.15F));
}
float countWidth() {
    return (ImGui::GetContentRegionAvail().x - 8 * countGap()) / 9;
}

/// A button that shows those cells of a block that are `seen`. It is lit if the rule has the centre
/// alive next.
bool blockButton(const std::string& id, life::Block block, life::Block seen, bool lit, float side,
                 Tip tip) {
    const bool pressed = hotspot(id.c_str(), lit ? "on" : "off", {side, side}, tip);
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(),
                       lit                      ? colours::kAccent
                       : ImGui::IsItemHovered() ? colours::kLine
                                                : colours::kControl,
                       em(0.2F));
    const bool hexagons =
        (seen & ~life::kCentreBit) == life::neighbourBits(Neighbourhood::Hexagonal);
    const float cell = std::floor(side * 0.28F);
    const float inset = std::floor((side - 3 * cell + 1) / 2);
    // Wolfram's pictures have two rows, which are centred.
    const float drop = (seen & 0b111) == 0 ? std::floor(cell / 2) : 0;
    const ImU32 ink = lit ? colours::kOnAccent : colours::kText;
    for (int place = 0; place < 9; ++place) {
        const life::Block bit = 256U >> place;
        if ((seen & bit) == 0) continue;
        const int row = place / 3;
        const auto x = static_cast<float>(place % 3);
        const auto y = static_cast<float>(row);
        const ImU32 colour = (block & bit) != 0 ? ink : colours::faded(ink, 0.16F);
        if (hexagons) {
            list.AddCircleFilled({corner.x + side / 2 + (x - 1 - (y - 1) / 2) * cell,
                                  corner.y + side / 2 + (y - 1) * cell * 0.87F},
                                 cell * 0.45F, colour);
            continue;
        }
        const ImVec2 at{corner.x + inset + x * cell, corner.y + inset + drop + y * cell};
        list.AddRectFilled(at, {at.x + cell - 1, at.y + cell - 1}, colour);
    }
    return pressed;
}

/// Text in the middle of a box, which takes its place in the line.
void centredLabel(const std::string& words, ImVec2 box, ImU32 colour) {
    ImGui::Dummy(box);
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    ImGui::GetWindowDrawList()->AddText(
        {std::floor(corner.x + (box.x - size.x) / 2), std::floor(corner.y + (box.y - size.y) / 2)},
        colour, words.c_str());
}

/// A button under each count that has letters.
void chooseLetterCount(Neighbourhood shape, int& chosen) {
    caption(tr("Letters of"));
    const float width = countWidth();
    for (int count = 0; count <= life::neighbourCount(shape, 1); ++count) {
        if (count > 0) ImGui::SameLine(0, countGap());
        if (life::henselClasses(count, shape).size() == 1)
            ImGui::Dummy({width, 0});
        else if (button(fmt::format("letters/{}", count).c_str(), std::to_string(count),
                        trn("Show the arrangements of {} live neighbour",
                            "Show the arrangements of {} live neighbours", count),
                        "", width, count == chosen))
            chosen = count;
    }
}

}  // namespace

std::optional<Rule> editCounts(const life::WrittenTable& rule) {
    std::optional<Rule> edited;
    for (const bool survival : {false, true}) {
        caption(survival ? trc("beside counts", "Survival") : trc("beside counts", "Birth"));
        const float width = countWidth();
        for (RuleClause clause{survival, 0};
             clause.count <= life::neighbourCount(rule.table.shape, 1); ++clause.count) {
            if (clause.count > 0) ImGui::SameLine(0, countGap());
            if (clauseButton(rule.table, clause, width)) edited = life::toggled(rule, clause);
        }
    }
    return edited;
}

std::optional<Rule> editLetters(const life::BlockTable& table, int& count) {
    if (life::henselClasses(count, table.shape).size() == 1) count = 2;
    chooseLetterCount(table.shape, count);

    const std::vector<life::HenselClass> classes = life::henselClasses(count, table.shape);
    const float heading = em(1.3F);
    const float pitch =
        (ImGui::GetContentRegionAvail().x - heading) / static_cast<float>(classes.size());
    const float side = std::floor(std::min(em(2.1F), pitch - countGap()));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {countGap(), countGap()});
    ImGui::Dummy({heading, 0});
    for (const life::HenselClass& each : classes) {
        ImGui::SameLine();
        centredLabel({each.letter}, {side, em()}, colours::kText);
    }
    std::optional<Rule> edited;
    for (const bool survival : {false, true}) {
        const std::string clause = RuleClause{survival, count}.name();
        centredLabel(clause, {heading, side}, colours::kDim);
        for (const life::HenselClass& each : classes) {
            const life::Block block = each.example | (survival ? life::kCentreBit : 0);
            ImGui::SameLine();
            if (blockButton(clause + each.letter, block,
                            life::neighbourBits(table.shape) | life::kCentreBit, table.lives[block],
                            side,
                            tr("{}{}: this arrangement, turned or mirrored in any way", clause,
                               each.letter)))
                edited = life::toggledBlock(table, block, true);
        }
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    return edited;
}

std::optional<Rule> editWolfram(const life::BlockTable& table) {
    constexpr life::Block kAboveAndCentre = 0b111'010'000;
    const int number = life::wolframNumber(table.lives);
    int edited = number;
    const float side = std::floor((ImGui::GetContentRegionAvail().x - 7 * countGap()) / 8);
    for (int above = 7; above >= 0; --above) {
        if (above < 7) ImGui::SameLine(0, countGap());
        const bool born = (number >> above & 1) != 0;
        if (blockButton(fmt::format("wolfram/{:03b}", above),
                        above << 6 | (born ? life::kCentreBit : 0), kAboveAndCentre, born, side,
                        above == 0 ? tr("Nothing is born below three dead cells")
                                   : tr("Whether a cell is born below these three")) &&
            above > 0)
            edited ^= 1 << above;
    }
    caption(tr("Number"));
    slider("wolfram number", edited, 0, 254, "%d", tr("Wolfram's number, which is even here"));
    edited -= edited % 2;
    return edited != number ? std::optional{Rule::wolfram(edited)} : std::nullopt;
}

std::optional<Rule> editBlock(const life::BlockTable& table, life::Block& block) {
    caption(tr("Block"));
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15F), em(0.15F)});
    for (int cell = 0; cell < 9; ++cell) {
        const life::Block bit = 256U >> cell;
        if (cell % 3 != 0) ImGui::SameLine();
        ImGui::BeginDisabled(((life::neighbourBits(table.shape) | life::kCentreBit) & bit) == 0);
        if (button(fmt::format("block/{}", cell).c_str(), "", tr("Draw a cell and its neighbours"),
                   "", ImGui::GetFrameHeight(), (block & bit) != 0))
            block ^= bit;
        ImGui::EndDisabled();
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    ImGui::SameLine(0, em(0.8F));
    ImGui::BeginGroup();
    text(tr("Its centre is next"), colours::kDim);
    const bool alive = table.lives[block];
    const bool pressed = button("block outcome", alive ? tr("alive") : tr("dead"),
                                tr("Change the rule for this block alone"), "",
                                ImGui::GetContentRegionAvail().x, alive);
    ImGui::EndGroup();
    return pressed ? life::toggledBlock(table, block, false) : std::nullopt;
}

}  // namespace vida::ui
