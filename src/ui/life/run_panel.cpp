// Run, step, fill and clear; the speed; and the figures of the run.
#include <algorithm>
#include <vector>

#include "base/translation.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/chart.hpp"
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
        actions.push_back(
            {"fill", translatable("Fill at random"), {"R"}, [this] { fillAfresh(); }});
        actions.push_back(
            {"clear", translatable("Clear"), {"C"}, [this] { life_.send(life::Clear{}); }});
    }

    void drawPanel() override {
        const float width = Transport::buttonWidth();
        transport_.drawButtons(3);
        ImGui::SameLine();
        if (button("fill", ICON_RANDOM, tr("Fill at random, with the next seed"), "R", width))
            fillAfresh();
        ImGui::SameLine();
        if (button("clear", ICON_TRASH, tr("Clear the field"), "C", width))
            life_.send(life::Clear{});
        ImGui::SameLine();
        if (button("fit", ICON_FIT, tr("Fit the view"), "F", width)) life_.fitView();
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
        statistic("Generation", tr("Generation"), formatCount(status_.generation, 10),
                  width * 1.1F);
        tooltip(formatCount(status_.generation, 200));
        ImGui::SameLine();
        statistic("Population", tr("Population"), formatCount(status_.population, 10),
                  width * 1.1F);
        tooltip(trn("{} cell is not dead", "{} cells are not dead",
                    formatCount(status_.population, 200)));
        ImGui::SameLine();
        statistic("measured speed", tr("Gen. a second"), formatAmount(status_.measuredSpeed), 0);
        drawChart();
    }

    /// Its values are counted from its least, so that doubles keep the differences of large
    /// figures.
    static Axis axisBetween(const Count& least, const Count& most) {
        constexpr std::size_t kMostDigits = 9;
        Axis axis{0, (most - least).toDouble(), {{0, formatCount(least, kMostDigits)}}};
        if (most != least) axis.ticks.push_back({axis.most, formatCount(most, kMostDigits)});
        return axis;
    }

    void drawChart() const {
        const ImVec2 size{ImGui::GetContentRegionAvail().x, em(2.75F)};
        const auto& samples = status_.samples;
        if (samples.size() < 2)
            return Chart{size, {}, {}}.note(tr("The population is charted here as it runs"));

        const Count& first = samples.front().generation;
        const auto [least, most] =
            std::ranges::minmax(samples, {}, &life::PopulationHistory::Sample::population);
        std::vector<glm::dvec2> points;
        points.reserve(samples.size());
        for (const auto& sample : samples)
            points.emplace_back((sample.generation - first).toDouble(),
                                (sample.population - least.population).toDouble());
        Chart{size, axisBetween(first, samples.back().generation),
              axisBetween(least.population, most.population)}
            .area(points, colours::kAccent);
        tooltip(tr("The population since generation {}", formatCount(first)));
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
