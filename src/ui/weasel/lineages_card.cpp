// The target, and the present parent of each lineage, in large letters.
#include <algorithm>
#include <array>
#include <cmath>

#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "ui/weasel/genes.hpp"
#include "ui/widgets/icons.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

constexpr std::size_t kMostTileLines = 3;

/// One size of tile for all three genomes, so that their genes line up.
struct LetterTiling {
    ImVec2 tile;
    std::size_t columns = 1;
    float height = 0;
};

LetterTiling tilingFor(std::size_t genes, float width) {
    const auto fitting = static_cast<std::size_t>(std::max(1.0F, (width - em(0.7F)) / em(0.8F)));
    const std::size_t lines = (genes + fitting - 1) / fitting;
    const float across = lines > 1 ? em(0.8F) : std::min(em(2), width / static_cast<float>(genes));
    const ImVec2 tile{across, lines > 1 ? em(1.1F) : em(2.1F)};
    return {tile, std::min(genes, fitting),
            tile.y * static_cast<float>(std::min(lines, kMostTileLines))};
}

void drawTiles(const char* name, const weasel::Individual& individual,
               const weasel::Experiment& experiment, const LetterTiling& tiling) {
    ImGui::BeginChild(name, {0, std::ceil(tiling.height)});
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::vector<Gene> genes = genesOf(individual, experiment);
    float bottom = 0;
    for (std::size_t i = 0; i < genes.size(); ++i) {
        const std::size_t line = i / tiling.columns;
        const float x = static_cast<float>(i % tiling.columns) * tiling.tile.x;
        const float y = static_cast<float>(line) * tiling.tile.y;
        drawGene(genes[i], {corner.x + x, corner.y + y}, tiling.tile, false);
        bottom = y + tiling.tile.y;
    }
    if (genes.empty())
        label({corner.x, corner.y + tiling.tile.y / 2}, {0, 0.5F}, tr("No genes are left."),
              colours::kDim, Font::Body);
    ImGui::Dummy({1, bottom});
    ImGui::EndChild();
    landmark(name, experiment.alphabet.write(individual.genome));
}

/// The right end of the line just drawn.
ImVec2 endOfLine() {
    return {ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x,
            (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
}

void drawKey() {
    ImVec2 at = endOfLine();
    for (const bool fresh : {true, false}) {
        at.x -= label(at, {1, 0.5F}, fresh ? tr("fresh mutation") : tr("matches the target"),
                      colours::kDim) +
                em(1.1F);
        drawGene({'a', !fresh, fresh}, {at.x, at.y - em(0.5F)}, {em(0.85F), em(1.1F)}, true);
        at.x -= em(1);
    }
}

void drawScore(const weasel::Lineage& lineage, const weasel::Target& target, ImU32 colour) {
    const weasel::Individual& parent = lineage.current();
    ImVec2 at = endOfLine();
    const std::string score = fmt::format("{} / {}", parent.fitness, target.length());
    at.x -= std::max(em(3.4F), label(at, {1, 0.5F}, score, colour, Font::Strong)) + em(0.6F);
    if (lineage.reached()) {
        label(at, {1, 0.5F},
              withIcon(ICON_CHECK,
                       tr("Reached in generation {}", weasel::grouped(lineage.generation()))),
              colours::kGood, Font::Strong);
    } else if (target.comparison() == weasel::Comparison::Aligned) {
        label(at, {1, 0.5F}, tr("length {}, edits to go {}", parent.genome.size(), parent.distance),
              colours::kDim);
    } else {
        const float left = at.x - em(9);
        const float share =
            static_cast<float>(parent.fitness) / static_cast<float>(target.length());
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const auto bar = [&](float right, ImU32 fill) {
            list.AddRectFilled({left, at.y - em(0.2F)}, {right, at.y + em(0.2F)}, fill, em(0.2F));
        };
        bar(at.x, colours::kControl);
        if (share > 0) bar(left + share * em(9), colour);
    }
}

}  // namespace

void drawLineagesCard(const WeaselContext& context) {
    const weasel::Experiment& experiment = *context.status().experiment;
    const weasel::Race& race = context.status().race;
    std::size_t longest =
        std::max({experiment.target.genes().size(), race.selected.current().genome.size(),
                  race.unselected.current().genome.size()});
    // Where lengths drift, leave room, or every insertion would resize the tiles.
    if (experiment.indelRate > 0) longest = (longest / 12 + 1) * 12;
    const LetterTiling tiling =
        tilingFor(longest, ImGui::GetContentRegionAvail().x - 2 * Card::padding().x);
    const float spacing = ImGui::GetStyle().ItemSpacing.y;
    const Card card{
        "lineages",
        {0, 3 * (std::ceil(tiling.height) + em() + 2 * spacing) - spacing + 2 * Card::padding().y}};

    heading(tr("Target"), tr("fitness is how close a text comes to this"),
            textWidth(tr("fresh mutation")) + textWidth(tr("matches the target")) + em(3));
    drawKey();
    drawTiles("target genome", {experiment.target.genes()}, experiment, tiling);
    for (const auto which : {weasel::Selection::Fittest, weasel::Selection::Random}) {
        const bool selected = which == weasel::Selection::Fittest;
        const weasel::Lineage& lineage = context.status().lineage(which);
        heading(titleOf(which),
                selected ? tr("the fittest child becomes the next parent")
                         : tr("a random child becomes the next parent"),
                em(18), colourOf(which));
        drawScore(lineage, experiment.target, colourOf(which));
        drawTiles(selected ? "selected genome" : "unselected genome", lineage.current(), experiment,
                  tiling);
    }
}

}  // namespace vida::ui
