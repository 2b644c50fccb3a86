// Run, step, fill and clear; the speed; and the figures of the run.
#include <algorithm>

#include "base/plural.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/transport.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class RunPanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        transport_.addActions(actions);
        actions.push_back({"fill", "Fill at random", {"R"}, [this] { fillAfresh(); }});
        actions.push_back({"clear", "Clear", {"C"}, [this] { life_.send(life::Clear{}); }});
    }

    void drawPanel() override {
        const float width = Transport::buttonWidth();
        transport_.drawButtons(3);
        ImGui::SameLine();
        if (button("fill", ICON_RANDOM, "Fill at random, with the next seed", "R", width))
            fillAfresh();
        ImGui::SameLine();
        if (button("clear", ICON_TRASH, "Clear the field", "C", width)) life_.send(life::Clear{});
        ImGui::SameLine();
        if (button("fit", ICON_FIT, "Fit the view", "F", width)) life_.fitView();
        transport_.drawSpeed();
        drawFigures();
    }

private:
    void fillAfresh() {
        ++life_.soup.seed;
        life_.send(life::FillRandom{life_.soup});
    }

    void drawFigures() const {
        const float width = shareOfLine(3);
        statistic("Generation", "Generation", formatCount(status_.generation, 10), width * 1.1F);
        tooltip(formatCount(status_.generation, 200));
        ImGui::SameLine();
        statistic("Population", "Population", formatCount(status_.population, 10), width * 1.1F);
        tooltip(counted(formatCount(status_.population, 200), "cell is", "cells are") +
                " not dead");
        ImGui::SameLine();
        statistic("measured speed", "Gen. a second", formatAmount(status_.measuredSpeed), 0);

        const auto& samples = status_.samples;
        std::vector<ImVec2> points;
        points.reserve(samples.size());
        // Counted from the first and the least, so that floats keep the differences of large
        // figures.
        const auto least =
            std::ranges::min_element(samples, {}, &life::PopulationHistory::Sample::population);
        for (const auto& sample : samples)
            points.emplace_back((sample.generation - samples.front().generation).toDouble(),
                                (sample.population - least->population).toDouble());
        plot(points, {ImGui::GetContentRegionAvail().x, em(2.75F)});
        if (samples.size() < 2)
            ImGui::GetWindowDrawList()->AddText(
                font(Font::Small), em(0.875F),
                {ImGui::GetItemRectMin().x + em(0.5F), ImGui::GetItemRectMin().y + em(0.95F)},
                colours::kDim, "The population is charted here as it runs");
        if (!samples.empty())
            tooltip("The population since generation " + formatCount(samples.front().generation));
    }

    Transport transport_{status_.playback,
                         [this](bool running) { life_.send(simulation::SetRunning{running}); },
                         [this](double speed) { life_.send(simulation::SetSpeed{speed}); },
                         [this] { life_.send(simulation::StepOnce{}); },
                         "generation",
                         [this](std::uint64_t step) { life_.send(simulation::SetStep{step}); },
                         [this] { return status_.engineName == "hashlife"; }};
};

}  // namespace

std::unique_ptr<Panel> makeRunPanel(LifeContext& life) {
    return std::make_unique<RunPanel>(life);
}

}  // namespace vida::ui
