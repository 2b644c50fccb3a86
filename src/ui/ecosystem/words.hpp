#pragma once

#include <imgui.h>
#include <span>
#include <string>
#include <string_view>

#include "ecosystem/model/gene_words.hpp"

namespace vida::ui {

/// With a capital first letter.
std::string titleOf(std::string_view words);
std::string geneTitle(ecosystem::Gene gene);
std::string levelTitle(ecosystem::Gene gene, int level);

/// The levels above 0, such as "vision 3, speed 2".
std::string traitsText(const ecosystem::Parameters& parameters, const ecosystem::Traits& traits);

/// The genes that matter under these parameters: the strategy only with cooperation.
std::span<const ecosystem::Gene> genesInPlay(const ecosystem::Parameters& parameters);

/// A dot of colour and a few small words, as in a legend.
void swatch(ImU32 colour, std::string_view words);
/// The same, after the last item if its line has room.
void nextSwatch(ImU32 colour, std::string_view words);

}  // namespace vida::ui
