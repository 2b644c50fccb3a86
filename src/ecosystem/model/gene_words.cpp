#include "ecosystem/model/gene_words.hpp"

#include "base/translation.hpp"

namespace vida::ecosystem {

std::string geneWord(Gene gene) {
    constexpr std::array<const char*, kGeneCount> kWords{
        translatable("vision"), translatable("smell"),   translatable("lifespan"),
        translatable("speed"),  translatable("reserve"), translatable("children"),
        translatable("attack"), translatable("strategy")};
    return tr(kWords[gene]);
}

std::string levelWord(Gene gene, int level) {
    constexpr std::array<const char*, kStrategyNames.size()> kWords{
        translatable("cooperate"), translatable("defect"), translatable("tit for tat")};
    return gene == kStrategy ? tr(kWords[level]) : std::to_string(level);
}

std::string traitText(const Parameters& parameters, Gene gene, int level) {
    if (gene == kStrategy) return levelWord(gene, level);
    if (gene == kSpeed && parameters.movementPoints)
        return trn("{} point", "{} points",
                   parameters.pointsPerPhase + parameters.pointsPerSpeed * level);

    const int amount = parameters.genes[gene].base + parameters.genes[gene].step * level;
    if (amount == 0) return trc("trait", "none");
    switch (gene) {
        case kLifespan: return trn("{} turn", "{} turns", amount);
        case kSpeed: return trn("{} step", "{} steps", amount);
        case kReserve: return tr("{} energy", trNumber(amount));
        case kChildren: return trn("{} child", "{} children", amount);
        case kAttack: return tr("{} damage", trNumber(amount));
        default: return trn("{} square", "{} squares", amount);
    }
}

std::string expressionText(Gene gene, const AllelePair& pair) {
    const std::string shown = levelWord(gene, pair[expressedIndex(pair)].level);
    const std::string hidden = levelWord(gene, pair[1 - expressedIndex(pair)].level);
    switch (expressionOf(pair)) {
        case Expression::DominantOverRecessive:
            return tr("The dominant {} hides the recessive {}.", shown, hidden);
        case Expression::FirstOfTwoDominant:
            return tr("Both are dominant, so the first wins the tie: {}.", shown);
        case Expression::FirstOfTwoRecessive:
            return tr("Both are recessive, so the first wins the tie: {}.", shown);
        case Expression::Alike: break;
    }
    return tr("Both alleles say the same: {}.", shown);
}

}  // namespace vida::ecosystem
