// The race for the back row of a classroom: three texts, their curves and the odds.
#include <algorithm>
#include <cmath>

#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "ui/weasel/genes.hpp"
#include "ui/widgets/icons.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

void drawProjectedBar(WeaselContext& context) {
    const float end = ImGui::GetWindowContentRegionMax().x;
    text(tr("Generation {}", weasel::grouped(context.status().race.selected.generation())),
         colours::kText, Font::Huge);
    ImGui::SameLine(std::max(end - em(20), 1.0F));
    drawRaceButtons(context, 1);
    ImGui::SameLine();
    if (button("projector", ICON_CLOSE, tr("Leave the projector layout"), "F5",
               Transport::buttonWidth()))
        context.wantedAction = "projector";
}

/// A long genome takes more lines of smaller tiles, so the row keeps its height. `places` is the
/// length of the longest, so that the three line up.
void drawProjectedGenes(const char* name, const weasel::Individual& individual,
                        const weasel::Experiment& experiment, std::size_t places) {
    constexpr std::size_t kMostLines = 3;
    const ImVec2 room{ImGui::GetContentRegionAvail().x, em(3.2F)};
    const auto fitting = static_cast<std::size_t>(std::max(room.x / em(0.9F), 1.0F));
    const std::size_t lines = std::min((places + fitting - 1) / fitting, kMostLines);
    const std::size_t columns = std::min((places + lines - 1) / lines, fitting);
    const ImVec2 tile{std::min(room.x / static_cast<float>(columns), em(3)),
                      room.y / static_cast<float>(lines)};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy(room);
    landmark(name, experiment.alphabet.write(individual.genome));
    const std::vector<Gene> genes = genesOf(individual, experiment);
    const std::size_t shown = std::min(genes.size(), lines * columns);
    for (std::size_t i = 0; i < shown; ++i) {
        const std::size_t line = i / columns;
        const bool cut = i + 1 == shown && genes.size() > shown;
        drawGene(cut ? Gene{U'…'} : genes[i],
                 {corner.x + tile.x * static_cast<float>(i % columns),
                  corner.y + tile.y * static_cast<float>(line)},
                 tile, false);
    }
}

void drawProjectedTitle(weasel::Selection which, const weasel::Lineage& lineage, int length) {
    text(titleOf(which), colourOf(which), Font::Large);
    const std::string score =
        lineage.reached() ? tr("Reached in generation {}", weasel::grouped(lineage.generation()))
                          : trn("{} letter of {} is right.", "{} letters of {} are right.",
                                lineage.current().fitness, trNumber(length));
    label(
        {ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x, ImGui::GetItemRectMin().y},
        {1, 0}, score, lineage.reached() ? ImU32{colours::kGood} : colourOf(which), Font::Large);
}

}  // namespace

void drawProjectedRace(WeaselContext& context) {
    const weasel::SessionStatus& status = context.status();
    const weasel::Experiment& experiment = *status.experiment;
    const std::size_t places =
        std::max({experiment.target.genes().size(), status.race.selected.current().genome.size(),
                  status.race.unselected.current().genome.size()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.25F)});
    drawProjectedBar(context);
    text(tr("Target"), colours::kText, Font::Large);
    drawProjectedGenes("target genome", {experiment.target.genes()}, experiment, places);
    for (const auto which : {weasel::Selection::Fittest, weasel::Selection::Random}) {
        drawProjectedTitle(which, status.lineage(which), experiment.target.length());
        drawProjectedGenes(
            which == weasel::Selection::Fittest ? "selected genome" : "unselected genome",
            status.lineage(which).current(), experiment, places);
    }
    ImGui::Dummy({0, 0});
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height = std::max(room.y, em(13.6F));
    drawCurvesCard(context, {room.x - em(27), height}, Chart::Weight::Bold);
    ImGui::SameLine();
    drawOddsCard(context, {0, height}, true);
    ImGui::PopStyleVar();
}

}  // namespace vida::ui
