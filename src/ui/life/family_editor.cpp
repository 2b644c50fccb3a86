#include "ui/life/family_editor.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "life/rules/hensel.hpp"
#include "life/session/range_editing.hpp"
#include "life/session/rule_editing.hpp"
#include "ui/life/rule_editors.hpp"
#include "ui/life/translated_options.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

using life::Family;
using life::Neighbourhood;
using life::Rule;

FamilyEditor::FamilyEditor()
    : families_{{{"Life-like", translatable("Life-like"),
                  translatable("How many of 8 neighbours are alive")},
                 {"Generations", "Generations",
                  translatable("Life-like, and a cell that dies fades through more states")},
                 {"Isotropic", translatable("Isotropic"),
                  translatable("How the neighbours are arranged, in Hensel's letters")},
                 {"Hexagonal", translatable("Hexagonal"),
                  translatable("How many of 6 neighbours are alive")},
                 {"Hexagonal isotropic", translatable("Hex isotropic"),
                  translatable("How 6 neighbours are arranged: o, m and p")},
                 {"von Neumann", "von Neumann",
                  translatable("How many of the 4 nearest neighbours are alive")},
                 {"MAP", "MAP", translatable("Any outcome for each 3 by 3 block")},
                 {"Larger than Life", "Larger than Life",
                  translatable(
                      "How many are alive in a wide neighbourhood of any shape; also called HROT")},
                 {"Wolfram", "Wolfram",
                  translatable("One dimension: each row follows from the row above")}}} {}

FamilyEditor::Kind FamilyEditor::kindOf(const Rule& rule) const {
    if (rule.family() == Family::LargerThanLife) return Kind::LargerThanLife;
    if (rule.family() == Family::Map) return Kind::Map;
    if (rule.family() == Family::Wolfram) return Kind::Wolfram;
    if (rule.shape() == Neighbourhood::Diamond) return Kind::VonNeumann;
    const bool letters = rule.family() == Family::Isotropic || lettersWanted_;
    if (rule.shape() == Neighbourhood::Hexagonal)
        return letters ? Kind::HexagonalIsotropic : Kind::Hexagonal;
    return letters ? Kind::Isotropic : rule.states() > 2 ? Kind::Generations : Kind::LifeLike;
}

Rule FamilyEditor::convert(const Rule& rule, std::size_t family) {
    const auto kind = static_cast<Kind>(family);
    lettersWanted_ = kind == Kind::Isotropic || kind == Kind::HexagonalIsotropic;
    const life::BlockTable table = life::nearestTable(rule);
    const auto inLetters = [&](Neighbourhood shape) {
        return life::isIsotropic(table.lives, shape)
                   ? life::ruleOfLetters({table.lives, shape, table.states})
                   : life::asTotalistic(rule, shape);
    };
    switch (kind) {
        case Kind::LifeLike: return life::asTotalistic(rule, Neighbourhood::Square).withStates(2);
        case Kind::Generations:
            return life::withStates(life::asTotalistic(rule, Neighbourhood::Square),
                                    std::max(table.states, 3));
        case Kind::Isotropic: return inLetters(Neighbourhood::Square);
        case Kind::Hexagonal: return life::asTotalistic(rule, Neighbourhood::Hexagonal);
        case Kind::HexagonalIsotropic: return inLetters(Neighbourhood::Hexagonal);
        case Kind::VonNeumann: return life::asTotalistic(rule, Neighbourhood::Diamond);
        case Kind::Map: return Rule::map(table.lives, Neighbourhood::Square, table.states);
        case Kind::Wolfram: return rule.family() == Family::Wolfram ? rule : Rule::wolfram(110);
        case Kind::LargerThanLife: break;
    }
    return rule.family() == Family::LargerThanLife
               ? rule
               : life::asLargerThanLife(rule, Neighbourhood::Square, 5);
}

std::optional<Rule> FamilyEditor::editTable(const life::WrittenTable& rule, Kind kind) {
    if (kind == Kind::Map) return editBlock(rule.table, block_);
    if (kind == Kind::Wolfram) return editWolfram(rule.table);
    std::optional<Rule> edited = editCounts(rule);
    if (kind != Kind::Isotropic && kind != Kind::HexagonalIsotropic) return edited;
    if (auto byLetter = editLetters(rule.table, letterCount_)) edited = std::move(byLetter);
    // The letters stay in view when an edit happens to leave only whole counts.
    lettersWanted_ = lettersWanted_ || edited.has_value();
    return edited;
}

std::optional<Rule> FamilyEditor::draw(const Rule& rule) {
    std::optional<Rule> edited;
    const Kind kind = kindOf(rule);
    if (const auto* form = std::get_if<life::WrittenTable>(&rule.written()))
        edited = editTable(*form, kind);
    if (const auto* counts = std::get_if<life::RangeCounts>(&rule.written()))
        edited = editLargerThanLife(*counts, brushWeight_);

    ImGui::SetNextItemWidth(shareOfLine(2));
    const std::string current = rule.decays() ? families_[static_cast<std::size_t>(kind)].id : "";
    if (const int picked = choice("family", current, translated(families_),
                                  tr("The family of rules"), {}, tr("Table"));
        picked >= 0)
        edited = convert(rule, picked);

    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::BeginDisabled(!rule.decays() || kind == Kind::Wolfram);
    int states = rule.states();
    if (slider("states", states, 2, life::kMaxStates, tr("%d states"),
               tr("With more than two, a cell that dies fades through the extra states before it "
                  "can be born again"),
               ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp))
        edited = life::withStates(rule, states);
    ImGui::EndDisabled();
    return edited;
}

}  // namespace vida::ui
