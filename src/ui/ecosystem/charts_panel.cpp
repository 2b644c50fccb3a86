// Lays out the charts: as many as have room in a strip along the bottom, or all over the stage.
#include <algorithm>

#include "ecosystem/model/scenarios.hpp"
#include "ui/ecosystem/history_charts.hpp"
#include "ui/ecosystem/words.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr ImGuiWindowFlags kUnscrolled =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
constexpr float kNarrowestChartEm = 12.5F;

class ChartsPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"charts", translatable("Hide or show the charts"), {"G"}, [this] {
                               context_.chartsShown = !context_.chartsShown;
                           }});
        actions.push_back({.id = "large charts",
                           .label = translatable("Enlarge the charts, or shrink them"),
                           .keys = {"L"},
                           .run =
                               [this] {
                                   enlarged_ = !enlarged_ || !context_.chartsShown;
                                   context_.chartsShown = true;
                               },
                           .needsPanels = true});
    }

    void drawOverlays(const Frame& frame) override {
        followWorld();
        const Rect& stage = context_.navigator.stage();
        if (stage.height >= frame.stage.height) return;  // No room was kept for them.
        const ImVec2 corner = toPoint({stage.x, stage.bottom()});
        const ImVec2 end = toPoint({frame.stage.right(), frame.stage.bottom()});
        const float top = enlarged_ ? em(kCaptureHeightEm) : corner.y;
        ImGui::SetNextWindowPos({corner.x + em(kGapEm), top});
        ImGui::SetNextWindowSize({end.x - corner.x - 2 * em(kGapEm), end.y - top - em(kGapEm)});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.7F), em(0.5F)});
        ImGui::Begin("charts", nullptr, kFixedWindow | kUnscrolled);
        ImGui::PopStyleVar();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.8F), em(0.2F)});
        enlarged_ ? drawInTwoRows() : drawInOneRow();
        ImGui::PopStyleVar();
        ImGui::End();
    }

private:
    enum Subject { kPopulation, kLineages, kDeaths };

    /// The gene's charts turn to a new world's own gene, and to the one that colours the cells.
    void followWorld() {
        const bool recoloured = std::exchange(colouring_, context_.colouring) != context_.colouring;
        if (std::exchange(world_, context_.status().worldNumber) != context_.status().worldNumber) {
            // The next seed of the same parameters keeps the gene that the user chose.
            const ecosystem::Gene own = ecosystem::geneToWatch(context_.parameters());
            if (std::exchange(ownGene_, own) != own) gene_ = own;
        } else if (recoloured && colouring_.by == ecosystem::CellColouring::By::Gene) {
            gene_ = colouring_.gene;
        }
    }

    void drawInOneRow() {
        const auto fitting =
            static_cast<int>(ImGui::GetContentRegionAvail().x / em(kNarrowestChartEm));
        const int slots = std::clamp(fitting - 2, 1, static_cast<int>(subjects_.size()));
        // The first is never narrow, since the gene's two share a heading and a legend.
        const float width = std::max(shareOfLine(slots + 2), em(kNarrowestChartEm));
        for (int slot = 0; slot < slots; ++slot) {
            drawSlot(slot, {width, 0});
            ImGui::SameLine();
        }
        drawGene();
    }

    void drawInTwoRows() {
        const ImVec2 size{shareOfLine(3), ImGui::GetContentRegionAvail().y / 2};
        for (int slot = 0; slot < 3; ++slot) {
            if (slot > 0) ImGui::SameLine();
            drawSlot(slot, size);
        }
        drawGene();
    }

    void drawSlot(int slot, ImVec2 size) {
        const std::string id = fmt::format("chart {}", slot + 1);
        ImGui::BeginChild(id.c_str(), size, false, kUnscrolled);
        const std::array<Option, 3> options{{{"population", tr("Population and food")},
                                             {"lineages", tr("Lineages")},
                                             {"deaths", tr("Deaths a turn")}}};
        ImGui::SetNextItemWidth(std::min(size.x, em(13)));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.4F), em(0.1F)});
        const int picked =
            choice(id.c_str(), options[subjects_[slot]].id, options, tr("What this chart shows"));
        ImGui::PopStyleVar();
        switch (subjects_[slot]) {
            case kPopulation: drawPopulationChart(context_); break;
            case kLineages: lineages_.draw(context_); break;
            case kDeaths: drawDeathsChart(context_); break;
        }
        ImGui::EndChild();
        if (picked >= 0)
            std::swap(subjects_[slot], *std::ranges::find(subjects_, static_cast<Subject>(picked)));
    }

    void drawGene() {
        ImGui::BeginChild("gene charts", {0, 0}, false, kUnscrolled);
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.4F), em(0.1F)});
        if (button("large charts", ICON_FIT, tr("Enlarge the charts, or shrink them"), "L",
                   em(1.6F), enlarged_))
            enlarged_ = !enlarged_;
        ImGui::SameLine(0, em(0.3F));
        std::vector<Option> genes;
        for (const ecosystem::Gene gene : ecosystem::kGenes)
            genes.push_back({std::string{ecosystem::kGeneNames[gene]}, geneTitle(gene)});
        ImGui::SetNextItemWidth(em(7));
        const int picked =
            choice("gene", ecosystem::kGeneNames[gene_], genes, tr("The gene that is charted"));
        ImGui::PopStyleVar();
        if (picked >= 0) gene_ = ecosystem::kGenes[picked];
        drawGeneCharts(context_, gene_);
        ImGui::EndChild();
    }

    std::array<Subject, 3> subjects_{kPopulation, kLineages, kDeaths};
    bool enlarged_ = false;
    LineagesChart lineages_;
    ecosystem::Gene gene_ = ecosystem::kVision;

    // As they were in the last frame.
    ecosystem::Gene ownGene_ = ecosystem::kVision;
    ecosystem::CellColouring colouring_;
    std::uint64_t world_ = 0;
};

}  // namespace

float chartsHeightEm() {
    return std::clamp(ImGui::GetIO().DisplaySize.y / em() * 0.29F, 10.5F, 16.0F);
}

std::unique_ptr<EcosystemPanel> makeChartsPanel(EcosystemContext& context) {
    return std::make_unique<ChartsPanel>(context);
}

}  // namespace vida::ui
