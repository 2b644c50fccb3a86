#pragma once

#include <vector>

#include "ui/widgets/look.hpp"
#include "weasel/model/brood.hpp"

namespace vida::ui {

/// A gene as it is shown.
struct Gene {
    char32_t character = ' ';
    bool matches = false;
    bool fresh = false;
};

std::vector<Gene> genesOf(const weasel::Individual& individual,
                          const weasel::Experiment& experiment);

/// A letter on a tile, which is green for a match. A fresh mutation has an amber bar below. A wrong
/// letter in a `bare` row has no tile.
void drawGene(const Gene& gene, ImVec2 corner, ImVec2 size, bool bare);

}  // namespace vida::ui
