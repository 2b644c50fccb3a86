#include "ui/ecosystem/words.hpp"

#include "ui/widgets/widgets.hpp"

namespace vida::ui {

std::string titleOf(std::string_view words) {
    std::string title{words};
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
    return title;
}

std::string geneTitle(ecosystem::Gene gene) {
    return titleOf(ecosystem::geneWord(gene));
}

std::string levelTitle(ecosystem::Gene gene, int level) {
    return titleOf(ecosystem::levelWord(gene, level));
}

std::string traitsText(const ecosystem::Parameters& parameters, const ecosystem::Traits& traits) {
    std::string words;
    for (const ecosystem::Gene gene : genesInPlay(parameters)) {
        if (gene != ecosystem::kStrategy && traits[gene] == 0) continue;
        words += words.empty() ? "" : ", ";
        words += gene == ecosystem::kStrategy
                     ? traitText(parameters, gene, traits[gene])
                     : fmt::format("{} {}", ecosystem::geneWord(gene), traits[gene]);
    }
    return words.empty() ? tr("every gene at level 0") : words;
}

std::span<const ecosystem::Gene> genesInPlay(const ecosystem::Parameters& parameters) {
    return {ecosystem::kGenes.data(),
            parameters.cooperation ? ecosystem::kGeneCount : ecosystem::kBodyGeneCount};
}

void swatch(ImU32 colour, std::string_view words) {
    ImGui::BeginGroup();
    ImGui::Dummy({em(0.55F), em(0.875F)});
    const float middle = ImGui::GetItemRectMin().x + em(0.27F);
    ImGui::SameLine(0, em(0.2F));
    text(words, colours::kDim, Font::Small);
    ImGui::GetWindowDrawList()->AddCircleFilled({middle, ImGui::GetItemRectMin().y + em(0.46F)},
                                                em(0.27F), colour);
    ImGui::EndGroup();
}

void nextSwatch(ImU32 colour, std::string_view words) {
    sameLineIfRoom(em(0.75F) + textWidth(words, Font::Small), em(0.5F));
    swatch(colour, words);
}

}  // namespace vida::ui
