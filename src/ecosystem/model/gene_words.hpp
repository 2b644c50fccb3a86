#pragma once

// Genes and their levels in the user's language. Files and flags use the names of genome.hpp.

#include <string>

#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// "vision"
std::string geneWord(Gene gene);
/// "3", or "tit for tat" for the strategy gene.
std::string levelWord(Gene gene, int level);
/// What a level gives, such as "6 squares".
std::string traitText(const Parameters& parameters, Gene gene, int level);
/// A sentence on why this pair shows the level that it does.
std::string expressionText(Gene gene, const AllelePair& pair);

}  // namespace vida::ecosystem
