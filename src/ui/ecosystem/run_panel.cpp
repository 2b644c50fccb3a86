// Run, step and restart; the figures of the run; the scenarios; and the news of extinction.
#include <algorithm>

#include "ecosystem/model/scenarios.hpp"
#include "ui/ecosystem/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/transport.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class EcosystemRunPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        transport_.addActions(actions);
        actions.push_back(
            {"restart", translatable("Start again, with the next seed"), {"R"}, [this] {
                 restart();
             }});
        actions.push_back(
            {"bring back", translatable("Bring back the last world"), {"Ctrl+Z"}, [this] {
                 bringBack();
             }});
        for (const ecosystem::Scenario& scenario : scenarios_)
            actions.push_back(
                {.id = fmt::format("scenario/{}", scenario.name),
                 .label = [&scenario] { return tr("Scenario: {}", tr(scenario.title)); },
                 .run = [this, &scenario] { start(scenario); },
                 .detail = std::string{scenario.description}});
    }

    void drawPanel() override {
        const float width = Transport::buttonWidth();
        transport_.drawButtons(3);
        ImGui::SameLine();
        if (button("restart", ICON_RANDOM, tr("Start again, with the next seed"), "R", width))
            restart();
        ImGui::SameLine();
        ImGui::BeginDisabled(!context_.status().canBringBack);
        if (button("bring back", ICON_LEFT, tr("Bring back the world that was last replaced"),
                   "Ctrl+Z", width))
            bringBack();
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (button("fit", ICON_FIT, tr("Fit the view"), "F", width)) context_.fitView();
        transport_.drawSpeed();

        const float third = shareOfLine(3);
        statistic("Turn", tr("Turn"), formatCount(context_.status().turn), third);
        ImGui::SameLine();
        statistic("Cells", tr("Cells"), formatCount(context_.figures().now.population), third);
        ImGui::SameLine();
        statistic("measured speed", tr("Turns a second"),
                  formatAmount(context_.status().playback.measuredSpeed()), 0);
        ImGui::Separator();
        drawScenarios();
    }

    void drawOverlays(const Frame& /*frame*/) override {
        const ecosystem::Totals& totals = context_.figures().now.totals;
        if (context_.status().cells > 0 || totals.cellTurns == 0) return;
        const Rect& stage = context_.navigator.stage();
        const ImVec2 top = toPoint({stage.x + stage.width / 2, stage.y});
        ImGui::SetNextWindowPos({top.x, top.y + em(3)}, ImGuiCond_Always, {0.5F, 0});
        ImGui::Begin("extinct", nullptr, kFixedWindow | ImGuiWindowFlags_AlwaysAutoResize);
        text(tr("Extinct"), colours::kBad, Font::Large);
        landmark("extinct", "yes");
        text(tr("Starved: {}. Died of old age: {}. Killed: {}.",
                formatCount(totals.deaths[ecosystem::kStarved]),
                formatCount(totals.deaths[ecosystem::kOldAge]),
                formatCount(totals.deaths[ecosystem::kKilled])));
        text(tr("Drop in new cells, or start again."), colours::kDim);
        if (button("start again", tr("Start again"), tr("With the next seed"), "R", 0, true))
            restart();
        ImGui::End();
    }

private:
    void restart() { context_.send(ecosystem::Reseed{}); }
    void bringBack() { context_.send(ecosystem::BringBack{}); }

    void start(const ecosystem::Scenario& scenario) {
        context_.send(ecosystem::StartScenario{std::string{scenario.name}});
    }

    void drawScenarios() {
        const auto current = std::ranges::find_if(scenarios_, [&](ecosystem::Scenario scenario) {
            scenario.parameters.seed = context_.parameters().seed;
            return scenario.parameters == context_.parameters();
        });
        const bool custom = current == scenarios_.end();
        std::vector<Option> options;
        // An option only refers to its tip.
        std::vector<std::string> tips;
        tips.reserve(scenarios_.size());
        for (const ecosystem::Scenario& scenario : scenarios_)
            options.push_back({std::string{scenario.name}, tr(scenario.title),
                               tips.emplace_back(tr(scenario.description))});
        caption(tr("Scenario"));
        if (const int picked =
                choice("scenario", custom ? "" : current->name, options,
                       tr("Start a new world from a set of parameters"), {}, tr("Your own"));
            picked >= 0)
            start(scenarios_[picked]);
        // The room is always the same, so that editing a parameter does not move the panel under
        // it.
        const float top = ImGui::GetCursorPosY();
        wrappedText(
            custom
                ? tr("The parameters differ from every scenario's. Picking one starts a new world.")
                : tr(current->description));
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + em(2.1F)));
    }

    std::vector<ecosystem::Scenario> scenarios_ = ecosystem::scenarios();
    const Transport& transport_ = context_.world.transport();
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeEcosystemRunPanel(EcosystemContext& context) {
    return std::make_unique<EcosystemRunPanel>(context);
}

}  // namespace vida::ui
