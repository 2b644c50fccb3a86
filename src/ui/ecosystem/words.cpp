#include "ui/ecosystem/words.hpp"

#include <algorithm>

#include "base/plural.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

std::string titleOf(std::string_view key) {
    std::string title{key};
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
    return title;
}

std::string traitText(const ecosystem::Parameters& parameters, ecosystem::Gene gene, int level) {
    if (gene == ecosystem::kStrategy) return titleOf(ecosystem::levelName(gene, level));
    if (gene == ecosystem::kSpeed && parameters.movementPoints)
        return counted(parameters.pointsPerPhase + parameters.pointsPerSpeed * level, "point");

    constexpr std::array<std::string_view, ecosystem::kBodyGeneCount> kUnits{
        "squares", "squares", "turns", "steps", "energy", "children", "damage"};
    ecosystem::Traits traits{};
    traits[gene] = static_cast<std::uint8_t>(level);
    const int amount = parameters.trait(gene, traits);
    if (amount == 0) return "none";
    std::string_view unit = kUnits[gene];
    if (amount == 1 && unit.ends_with('s')) unit.remove_suffix(1);
    return fmt::format("{} {}", formatCount(amount), unit);
}

std::string traitsText(const ecosystem::Parameters& parameters, const ecosystem::Traits& traits) {
    std::string words;
    for (const ecosystem::Gene gene : genesInPlay(parameters)) {
        if (gene != ecosystem::kStrategy && traits[gene] == 0) continue;
        words += words.empty() ? "" : ", ";
        words += gene == ecosystem::kStrategy
                     ? traitText(parameters, gene, traits[gene])
                     : fmt::format("{} {}", ecosystem::kGeneNames[gene], traits[gene]);
    }
    return words.empty() ? "every gene at level 0" : words;
}

std::span<const ecosystem::Gene> genesInPlay(const ecosystem::Parameters& parameters) {
    return {ecosystem::kGenes.data(),
            parameters.cooperation ? ecosystem::kGeneCount : ecosystem::kBodyGeneCount};
}

void swatch(ImU32 colour, std::string_view words) {
    ImGui::BeginGroup();
    ImGui::Dummy({em(0.55F), em(0.875F)});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + em(0.27F), corner.y + em(0.46F)},
                                                em(0.27F), colour);
    ImGui::SameLine(0, em(0.2F));
    text(words, colours::kDim, Font::Small);
    ImGui::EndGroup();
}

}  // namespace vida::ui
