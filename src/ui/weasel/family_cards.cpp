// Two lists of genomes: this generation's children, and the line of ancestors.
#include <algorithm>
#include <cmath>

#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "ui/weasel/genes.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

float rowHeight() {
    return std::round(em(1.1F));
}

/// A name, as many genes as fit, and the fitness. A `highlight` other than 0 frames the row.
void drawRow(std::string_view name, const weasel::Individual& individual,
             const weasel::Experiment& experiment, float width, ImU32 highlight = 0) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({width, rowHeight()});
    const float middle = corner.y + rowHeight() / 2 - 1;
    if (highlight != 0) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner,
                                                  {corner.x + width, corner.y + rowHeight() - 1},
                                                  colours::faded(highlight, 0.18F), em(0.2F));
    }
    const ImU32 ink = highlight != 0 ? highlight : colours::kDim;
    const float nameWidth = em(3.3F);
    const float scoreWidth = em(experiment.target.length() < 100 ? 1.4F : 2.2F);
    paintFitted(name, {corner.x, middle - em(0.44F)}, nameWidth - em(0.3F),
                {ink, Font::Small, 0, 1});
    label({corner.x + width - em(0.2F), middle}, {1, 0.5F}, std::to_string(individual.fitness),
          ink);

    const float room = width - nameWidth - scoreWidth;
    const float across =
        std::clamp(room / static_cast<float>(experiment.target.length()), em(0.66F), em(0.89F));
    const auto fitting = static_cast<std::size_t>(std::max(1.0F, room / across + 0.01F));
    const std::vector<Gene> genes = genesOf(individual, experiment);
    if (genes.empty())
        label({corner.x + nameWidth, middle}, {0, 0.5F}, tr("(no genes)"), colours::kDim);
    for (std::size_t i = 0; i < std::min(genes.size(), fitting); ++i) {
        const bool cut = i + 1 == fitting && genes.size() > fitting;
        drawGene(cut ? Gene{U'…'} : genes[i],
                 {corner.x + nameWidth + static_cast<float>(i) * across, corner.y},
                 {across, rowHeight()}, true);
    }
}

/// The width of a row, which leaves room for a scroll bar so that rows never shift.
float rowWidth() {
    return ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
}

/// Fills the rest of the card with whole rows, and calls `drawOne(row)` for those in view.
template <class DrawOne>
void drawScrollingRows(const char* name, std::size_t count, bool followsEnd, DrawOne drawOne) {
    const float rows = std::max(1.0F, std::floor(ImGui::GetContentRegionAvail().y / rowHeight()));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::BeginChild(name, {0, rows * rowHeight()});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), rowHeight());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            drawOne(static_cast<std::size_t>(row));
    }
    if (followsEnd && ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    landmark(name, std::to_string(count));
}

}  // namespace

void drawProgenyCard(WeaselContext& context, ImVec2 size) {
    const Card card{"progeny card", size};
    const weasel::Selection which = context.status().inspected;
    const bool selected = which == weasel::Selection::Fittest;
    const weasel::Lineage& lineage = context.status().lineage(which);
    const weasel::Brood& brood = lineage.lastBrood();
    const std::vector<weasel::Ranked>& ranked = context.status().progeny;
    std::string count;
    if (!ranked.empty()) count = weasel::grouped(brood.experiment->progeny);
    if (!ranked.empty() && ranked.size() < brood.experiment->progeny)
        count = tr("{} of {}", weasel::grouped(ranked.size()), count);
    heading(tr("Children"), count, em(11));
    if (eitherOr({"selected", tr("With selection"), tr("The lineage that keeps its fittest child")},
                 {"unselected", trc("selection", "Without"),
                  tr("The lineage that keeps a child at random")},
                 !selected))
        context.send(
            weasel::Inspect{selected ? weasel::Selection::Random : weasel::Selection::Fittest});
    if (ranked.empty()) {
        wrappedText(tr("None yet. Each generation copies the parent many times, and now and then a "
                       "letter is "
                       "copied wrongly. Press N to see one generation."),
                    colours::kDim, Font::Body);
        return;
    }
    const float width = rowWidth();
    drawRow(tr("parent"), {brood.parent.genome, {}, brood.parent.distance, brood.parent.fitness},
            *context.status().experiment, width);
    drawScrollingRows("progeny", ranked.size(), false, [&](std::size_t row) {
        const std::uint32_t index = ranked[row].index;
        const std::string name = row > 0    ? fmt::format("#{}", index + 1)
                                 : selected ? tr("winner")
                                            : tr("lucky");
        drawRow(name, brood.child(index), *context.status().experiment, width,
                row == 0 ? colourOf(which) : 0);
    });
}

void drawAncestorsCard(WeaselContext& context, ImVec2 size) {
    const Card card{"ancestors card", size};
    const weasel::Selection which = context.status().inspected;
    const weasel::Ancestry& line = context.status().ancestry(which);
    heading(tr("Ancestors"),
            context.everyAncestor && line.stride() > 1 ? tr("one in every {}", line.stride())
                                                       : tr("by generation"),
            em(9));
    if (eitherOr({"overview", tr("Overview"), tr("As many ancestors as fit, evenly spaced")},
                 {"All", trc("ancestors", "All"),
                  tr("Every ancestor that is kept, in a list that scrolls")},
                 context.everyAncestor))
        context.everyAncestor = !context.everyAncestor;

    const auto rows =
        static_cast<std::size_t>(std::max(2.0F, ImGui::GetContentRegionAvail().y / rowHeight()));
    const auto shown =
        line.overview(context.everyAncestor ? weasel::Ancestry::kCapacity + 1 : rows);
    const float width = rowWidth();
    drawScrollingRows("ancestors", shown.size(), true, [&](std::size_t row) {
        drawRow(weasel::grouped(shown[row]->generation), shown[row]->individual,
                *context.status().experiment, width, row + 1 == shown.size() ? colourOf(which) : 0);
    });
}

}  // namespace vida::ui
