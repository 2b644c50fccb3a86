// The selected cell: its reserve, its last action, both alleles of each gene, and its ancestors.
#include <algorithm>

#include "ui/ecosystem/context.hpp"
#include "ui/ecosystem/words.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using ecosystem::Selection;

std::string lastActionText(const Selection& selection) {
    constexpr std::array<std::string_view, 3> kDeaths{"Starved", "Died of old age", "Was killed"};
    constexpr std::array<std::string_view, 4> kMotives{"at random", "towards food", "towards prey",
                                                       "towards a signal"};
    if (selection.death) return std::string{kDeaths[*selection.death]};
    const ecosystem::Cell& cell = selection.cell;
    if (cell.actions == 0) return cell.generation == 0 ? "Has just arrived" : "Has just been born";

    const bool moved = (cell.actions & ecosystem::kMoved) != 0;
    const bool turned = (cell.actions & ecosystem::kTurned) != 0;
    std::string words = moved || turned
                            ? fmt::format("{} {}",
                                          !turned ? "Moved"
                                          : moved ? "Turned and moved"
                                                  : "Turned",
                                          kMotives[static_cast<std::size_t>(cell.motive)])
                            : "Stayed";
    if ((cell.actions & ecosystem::kAttacked) != 0) words += ", attacked";
    if ((cell.actions & ecosystem::kWasAttacked) != 0) words += ", was attacked";
    if ((cell.actions & ecosystem::kAte) != 0) words += ", ate";
    return words;
}

class InspectorPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"let go", "Let go of the cell", {"Escape"}, [this] { letGo(); }});
    }

    void drawOverlays(const Frame& frame) override {
        const auto& selection = context_.status().selection;
        if (!selection || !frame.panelsShown) return;
        const Rect& stage = context_.navigator.stage();
        const ImVec2 corner = toPoint({stage.right(), stage.bottom()});
        const float top = em(3.4F);  // Below the buttons for screenshots and recording.
        ImGui::SetNextWindowPos({corner.x - em(kGapEm), top}, ImGuiCond_Always, {1, 0});
        ImGui::SetNextWindowSizeConstraints(
            {em(kInspectorWidthEm), 0},
            {em(kInspectorWidthEm), std::max(corner.y - top - em(kGapEm), em())});
        ImGui::Begin("inspector", nullptr, kFixedWindow | ImGuiWindowFlags_AlwaysAutoResize);
        const bool closed = drawHeading(selection->cell);
        drawCondition(*selection);
        drawGenes(selection->cell);
        drawAncestors(*selection);
        ImGui::End();
        if (closed) letGo();
    }

private:
    void letGo() { context_.send(ecosystem::Select{0}); }

    /// Returns whether its close button was pressed.
    bool drawHeading(const ecosystem::Cell& cell) {
        ImGui::AlignTextToFramePadding();
        text("Cell " + formatCount(cell.id), colours::kText, Font::Strong);
        landmark("cell", std::to_string(cell.id));
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(6.2F));
        if (button("follow", "Follow", "Keep this cell, and then a child of it, in the middle", "",
                   em(4), context_.following))
            context_.following = !context_.following;
        ImGui::SameLine();
        const bool closed = button("let go", "×", "Let go of the cell", "Escape", em(1.8F));
        swatch(inkOf(ecosystem::lineageColour(cell.lineage)),
               fmt::format(
                   "{}, generation {}",
                   cell.lineage == 0 ? "A small family" : fmt::format("Lineage {}", cell.lineage),
                   formatCount(cell.generation)));
        return closed;
    }

    /// `mark` is a share of the bar at which to draw a tick, if above 0.
    static void drawBar(const char* id, const char* title, int value, int most, ImU32 colour,
                        float mark = 0) {
        caption(title);
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
        landmark(id, std::to_string(value));
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImVec2 to = ImGui::GetItemRectMax();
        const auto across = [&](float share) {
            return from.x + (to.x - from.x) * std::min(share, 1.0F);
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(from, to, colours::kWell, em(0.2F));
        list.AddRectFilled(from,
                           {across(static_cast<float>(value) / static_cast<float>(most)), to.y},
                           colours::faded(colour, 0.4F), em(0.2F));
        if (mark > 0) list.AddLine({across(mark), from.y}, {across(mark), to.y}, colour);
        list.AddText({from.x + em(0.4F), from.y + ImGui::GetStyle().FramePadding.y}, colours::kText,
                     fmt::format("{} of {}", formatCount(value), formatCount(most)).c_str());
    }

    void drawCondition(const Selection& selection) const {
        const ecosystem::Parameters& parameters = context_.parameters();
        const ecosystem::Cell& cell = selection.cell;
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, em(0.1F)});
        drawBar("Reserve", "Reserve", cell.energy,
                parameters.trait(ecosystem::kReserve, cell.traits), colours::kGood,
                static_cast<float>(parameters.divisionThreshold));
        tooltip(fmt::format("It divides above {}, and its upkeep is {} a turn",
                            formatCount(parameters.threshold(cell.traits)),
                            formatCount(parameters.upkeep(cell.traits))));
        drawBar("age", "Age", static_cast<int>(cell.age),
                parameters.trait(ecosystem::kLifespan, cell.traits), colours::kWarm);
        ImGui::PopStyleVar();
        const std::string action = lastActionText(selection);
        text(action, selection.death ? colours::kBad : colours::kText);
        landmark("last action", action);
    }

    static void drawAllele(ecosystem::Gene gene, ecosystem::Allele allele, bool expressed) {
        const std::string level = titleOf(ecosystem::levelName(gene, allele.level)).substr(0, 1);
        const std::string label = level + (allele.dominant ? " D" : " r");
        ImGui::Dummy({em(2.1F), em()});
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImU32 ink = inkOf(ecosystem::levelColour(gene, allele.level));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(from, ImGui::GetItemRectMax(),
                           expressed ? ink : colours::faded(ink, 0.16F), em(0.25F));
        list.AddText(font(Font::Strong), em(0.875F), {from.x + em(0.35F), from.y + em(0.05F)},
                     expressed ? colours::kOnAccent : ink, label.c_str());
        tooltip(fmt::format("{}: {}, {}", titleOf(ecosystem::levelName(gene, allele.level)),
                            allele.dominant ? "dominant" : "recessive",
                            expressed ? "expressed" : "hidden"));
    }

    void drawGenes(const ecosystem::Cell& cell) {
        if (!genes_.draw("D dominant, r recessive")) return;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.25F), em(0.2F)});
        for (const ecosystem::Gene gene : genesInPlay(context_.parameters())) {
            const ecosystem::AllelePair& pair = cell.genome[gene];
            text(titleOf(ecosystem::kGeneNames[gene]), colours::kDim);
            ImGui::SameLine(em(5.1F));
            for (std::size_t index = 0; index < pair.size(); ++index) {
                drawAllele(gene, pair[index], index == ecosystem::expressedIndex(pair));
                ImGui::SameLine();
            }
            ImGui::SameLine(0, em(0.5F));
            text(traitText(context_.parameters(), gene, cell.traits[gene]));
            landmark(fmt::format("alleles/{}", ecosystem::kGeneNames[gene]),
                     fmt::format("{} {}", pair[0].level, pair[1].level));
        }
        ImGui::PopStyleVar();
        if (button("copy genome", "Use this genome for Add cells",
                   "The Add cells tool will drop copies of this cell", "",
                   ImGui::GetContentRegionAvail().x)) {
            context_.genome = cell.genome;
            context_.shell.notices.succeed("Add cells now drops copies of this cell");
        }
    }

    /// The traits in which a child differs from its parent.
    static std::string changesText(const ecosystem::Traits& parent,
                                   const ecosystem::Traits& child) {
        std::string words;
        for (const ecosystem::Gene gene : ecosystem::kGenes)
            if (parent[gene] != child[gene])
                words += fmt::format("{}{} {} → {}", words.empty() ? "" : ", ",
                                     ecosystem::kGeneNames[gene],
                                     ecosystem::levelName(gene, parent[gene]),
                                     ecosystem::levelName(gene, child[gene]));
        return words;
    }

    void drawAncestors(const Selection& selection) {
        const bool open = ancestors_.draw(selection.ancestors.empty() ? "none" : "parent first");
        landmark("ancestors", std::to_string(selection.ancestors.size()));
        if (!open) return;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.25F), em(0.1F)});
        ecosystem::Traits child = selection.cell.traits;
        for (const ecosystem::Ancestor& ancestor : selection.ancestors) {
            const ecosystem::Traits traits = ecosystem::express(ancestor.genome);
            if (traits != child) wrappedText("↑ " + changesText(traits, child), colours::kWarm);
            text(fmt::format("Cell {}{}, divided in turn {}", formatCount(ancestor.id),
                             ancestor.mate == 0 ? "" : " × " + formatCount(ancestor.mate),
                             formatCount(ancestor.dividedAt)),
                 colours::kDim, Font::Small);
            tooltip(titleOf(traitsText(context_.parameters(), traits)));
            child = traits;
        }
        ImGui::PopStyleVar();
    }

    Section genes_{"Genes", "Genes", "Both alleles of each gene. The bright one is expressed.",
                   true};
    Section ancestors_{"Ancestors", "Ancestors",
                       "The cells it descends from, and the traits that changed", true};
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeInspectorPanel(EcosystemContext& context) {
    return std::make_unique<InspectorPanel>(context);
}

}  // namespace vida::ui
