// Which values minimise the time: the sweep's progress, and its two heat maps.
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "ui/weasel/card.hpp"
#include "ui/weasel/heat_map.hpp"

namespace vida::ui {
namespace {

void drawSweepProgress(WeaselContext& context) {
    constexpr std::array kTrialCounts{10, 50, 200, 1000};
    const weasel::Sweep& sweep = context.status().sweep;
    ImGui::AlignTextToFramePadding();
    text(tr("Trials a cell"), colours::kDim);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(5));
    std::vector<Option> counts;
    for (const int count : kTrialCounts)
        counts.push_back({std::to_string(count), std::to_string(count)});
    const std::string current = std::to_string(sweep.trials);
    if (const int picked =
            choice("trials", current, counts,
                   tr("How many races each cell of the maps is the mean of"), {}, current);
        picked >= 0)
        context.send(weasel::SetSweepTrials{kTrialCounts[static_cast<std::size_t>(picked)]});

    const std::size_t done = sweep.cellsDone();
    const bool finished = done == sweep.cells.size();
    const char* state = finished ? "done" : context.status().sweeping ? "measuring" : "cancelled";
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram,
                          colours::faded(colours::kAccent, finished ? 0.15F : 0.45F));
    ImGui::ProgressBar(static_cast<float>(done) / static_cast<float>(sweep.cells.size()),
                       {finished ? -FLT_MIN : -em(6.4F), 0}, "");
    ImGui::PopStyleColor();
    landmark("sweep", state);
    const ImVec2 from = ImGui::GetItemRectMin();
    paintFitted(trn("{1} of {0} cell measured. A trial is stopped after {2}.",
                    "{1} of {0} cells measured. A trial is stopped after {2}.", sweep.cells.size(),
                    done, sweep.describeLimit()),
                {from.x + em(0.6F), from.y + ImGui::GetStyle().FramePadding.y},
                ImGui::GetItemRectSize().x - em(0.8F));
    if (finished) return;
    ImGui::SameLine();
    if (context.status().sweeping) {
        if (button("cancel", tr("Cancel"), tr("Stop, and keep what is measured"), "",
                   shareOfLine(1)))
            context.send(weasel::CancelSweep{});
    } else if (button("resume", tr("Resume"), tr("Measure the rest"), "", shareOfLine(1), true)) {
        context.send(weasel::ResumeSweep{});
    }
}

}  // namespace

void drawSweep(WeaselContext& context) {
    drawSweepProgress(context);
    const float height = std::max(em(28), ImGui::GetContentRegionAvail().y - em(3.6F));
    const bool sideBySide = ImGui::GetContentRegionAvail().x >= em(50);
    const ImVec2 size{shareOfLine(sideBySide ? 2 : 1), height};
    drawHeatMap(context, weasel::Cost::Generations, size);
    if (sideBySide) ImGui::SameLine();
    drawHeatMap(context, weasel::Cost::Children, size);
    drawHeatMapKey();
    const auto chain = weasel::Chain::of(*context.status().experiment);
    wrappedText(
        fmt::format(
            "{} {}",
            chain ? tr("Each cell shows the measured mean, and the exact expectation below it.")
                  : tr("Each cell shows the measured mean; {}.", chain.error().message),
            tr("Too little mutation gives selection nothing to choose from; too much destroys what "
               "it has kept. More children save generations, but most of them are wasted.")),
        colours::kText);
}

}  // namespace vida::ui
