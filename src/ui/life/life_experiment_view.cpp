// The small Life worlds of an experiment, side by side, each with what has been measured of it.
#include <algorithm>
#include <cmath>

#include "life/running/experiment_run.hpp"
#include "ui/life/experiment_view.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

void drawTrialBoard(const life::TrialStatus& trial, ImVec2 room) {
    const float size = std::min((room.x - 2) / static_cast<float>(trial.cells.width()),
                                room.y / static_cast<float>(trial.cells.height()));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 1);  // For the frame round it.
    drawBoard(trial.cells, size >= 4 ? std::floor(size) : std::max(size, 0.5F));
}

void drawTrialReading(const life::TrialStatus& trial, std::size_t index, Font face) {
    const std::string figures = tr("Generation {}, population {}", formatCount(trial.generation),
                                   formatCount(trial.population));
    paintFitted(figures, ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x,
                {colours::kDim});
    ImGui::Dummy({1, em()});
    landmark(fmt::format("trial/{}", index), trial.generation.toString());
    wrappedText(trial.reading.words(), trial.reading.final ? colours::kGood : colours::kText, face);
    landmark(fmt::format("reading/{}", index), trial.reading.words());
}

class LifeExperimentView final : public RunningExperimentView<life::ExperimentRun> {
public:
    LifeExperimentView(simulation::Runner<life::ExperimentRun> runner, LifeContext& life)
        : RunningExperimentView{std::move(runner), "generation"}, life_{life} {}

    void start(std::size_t index, std::uint64_t /*attempt*/) override {
        const life::ExperimentType* type = &life::experimentTypes()[index];
        if (std::exchange(type_, type) != type) drawing_ = {};
        sendStart(life::StartExperiment{type_, drawing_});
    }

    void drawWorlds(PageStyle style) const override {
        const std::vector<life::TrialStatus>& trials = link_.status().trials;
        if (link_.status().type != type_) return;
        if (trials.size() == 1) return drawAlone(trials[0], style);
        // Three readings abreast are too narrow for the largest words.
        const Font face = trials.size() > 2 ? Font::Strong : style.strong();
        const float lines = shareOfLine(static_cast<int>(trials.size())) < em(16) ? 4
                            : trials.size() > 2                                   ? 3
                                                                                  : 2;
        const float height = ImGui::GetContentRegionAvail().y - em(2.6F) -
                             fontHeight(*font(style.strong())) - lines * fontHeight(*font(face));
        if (!ImGui::BeginTable("trials", static_cast<int>(trials.size()))) return;
        for (std::size_t i = 0; i < trials.size(); ++i) {
            ImGui::TableNextColumn();
            const float width = ImGui::GetContentRegionAvail().x;
            paintFitted(trials[i].title(), ImGui::GetCursorScreenPos(), width,
                        {colours::kText, style.strong()});
            ImGui::Dummy({1, fontHeight(*font(style.strong()))});
            drawTrialBoard(trials[i], {width, height});
            drawTrialReading(trials[i], i, face);
        }
        ImGui::EndTable();
    }

    void drawButtons(const std::function<void()>& restart) override {
        if (type_ == nullptr || !type_->takesDrawing ||
            !button("learn/mine", tr("Use my own drawing"),
                    tr("The cells that are on your field now")))
            return;
        const auto take = [this, restart, type = type_](life::Field drawing) {
            if (drawing.empty())
                return life_.shell.notices.inform(
                    tr("First clear the field, and draw something of at most {0} by {0} cells.",
                       life::kLargestDrawing));
            if (type != type_) return;
            drawing_ = std::move(drawing);
            restart();
        };
        life_.world.ask(take, &life::Workspace::smallDrawing, life::kLargestDrawing);
    }

private:
    /// With its words beside it.
    static void drawAlone(const life::TrialStatus& trial, PageStyle style) {
        const ImVec2 room = ImGui::GetContentRegionAvail();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 1);
        drawTrialBoard(trial, {0.6F * room.x, room.y - em(0.3F)});
        ImGui::SameLine(0, em(1.2F));
        ImGui::BeginGroup();
        wrappedText(trial.title(), colours::kText, style.strong());
        drawTrialReading(trial, 0, style.strong());
        ImGui::EndGroup();
    }

    LifeContext& life_;
    const life::ExperimentType* type_ = nullptr;
    life::Field drawing_;
};

}  // namespace

Result<std::unique_ptr<ExperimentView>> openLifeExperiments(LifeContext& life) {
    VIDA_TRY(auto runner, LifeExperimentView::startRunner(life.shell));
    return std::make_unique<LifeExperimentView>(std::move(runner), life);
}

}  // namespace vida::ui
