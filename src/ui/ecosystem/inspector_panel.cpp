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

/// By whether it moved, turned or did both, and then by its motive.
constexpr std::array<std::array<const char*, 4>, 3> kMovementSentences{{
    {translatable("Moved at random."), translatable("Moved towards food."),
     translatable("Moved towards prey."), translatable("Moved towards a signal.")},
    {translatable("Turned at random."), translatable("Turned towards food."),
     translatable("Turned towards prey."), translatable("Turned towards a signal.")},
    {translatable("Turned and moved at random."), translatable("Turned and moved towards food."),
     translatable("Turned and moved towards prey."),
     translatable("Turned and moved towards a signal.")},
}};

std::string lastActionText(const Selection& selection) {
    constexpr std::array<const char*, 3> kDeaths{
        translatable("Starved."), translatable("Died of old age."), translatable("Was killed.")};
    if (selection.death) return tr(kDeaths[*selection.death]);
    const ecosystem::Cell& cell = selection.cell;
    if (cell.actions == 0)
        return cell.generation == 0 ? tr("Has just arrived.") : tr("Has just been born.");

    const int movement = cell.actions & (ecosystem::kMoved | ecosystem::kTurned);
    std::string words =
        movement == 0 ? tr("Stayed.")
                      : tr(kMovementSentences[movement - 1][static_cast<std::size_t>(cell.motive)]);
    const auto addIf = [&](ecosystem::Action action, const char* sentence) {
        if ((cell.actions & action) != 0) words.append(" ").append(sentence);
    };
    addIf(ecosystem::kAttacked, tr("Attacked."));
    addIf(ecosystem::kWasAttacked, tr("Was attacked."));
    addIf(ecosystem::kAte, tr("Ate."));
    return words;
}

class InspectorPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back(
            {"let go", translatable("Let go of the cell"), {"Escape"}, [this] { letGo(); }});
    }

    void drawOverlays(const Frame& frame) override {
        const auto& selection = context_.status().selection;
        if (!selection || !frame.panelsShown) return;
        const Rect& stage = context_.navigator.stage();
        const ImVec2 corner = toPoint({stage.right(), stage.bottom()});
        const float top = em(kCaptureHeightEm);
        ImGui::SetNextWindowPos({corner.x - em(kGapEm), top}, ImGuiCond_Always, {1, 0});
        ImGui::SetNextWindowSizeConstraints(
            {em(kInspectorWidthEm), 0},
            {em(kInspectorWidthEm), std::max(corner.y - top - em(kGapEm), em())});
        ImGui::Begin("inspector", nullptr, kFixedWindow | ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.2F)});
        const bool closed = drawHeading(selection->cell);
        drawCondition(*selection);
        drawGenes(selection->cell);
        drawAncestors(*selection);
        ImGui::PopStyleVar();
        ImGui::End();
        if (closed) letGo();
    }

private:
    void letGo() { context_.send(ecosystem::Select{0}); }

    /// Returns whether its close button was pressed.
    bool drawHeading(const ecosystem::Cell& cell) {
        ImGui::AlignTextToFramePadding();
        text(tr("Cell {}", formatCount(cell.id)), colours::kText, Font::Strong);
        landmark("cell", std::to_string(cell.id));
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(6.2F));
        if (button("follow", tr("Follow"),
                   tr("Keep this cell, and then a child of it, in the middle"), "", em(4),
                   context_.following))
            context_.following = !context_.following;
        ImGui::SameLine();
        const bool closed = button("let go", "×", tr("Let go of the cell"), "Escape", em(1.8F));
        swatch(inkOf(cellColour(ecosystem::Body{cell}, context_.parameters(), {})),
               cell.lineage == 0
                   ? tr("A small family, generation {}", formatCount(cell.generation))
                   : tr("Lineage {}, generation {}", cell.lineage, formatCount(cell.generation)));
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
                     tr("{} of {}", formatCount(value), formatCount(most)).c_str());
    }

    void drawCondition(const Selection& selection) const {
        const ecosystem::Parameters& parameters = context_.parameters();
        const ecosystem::Cell& cell = selection.cell;
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, em(0.1F)});
        drawBar("Reserve", tr("Reserve"), cell.energy,
                parameters.trait(ecosystem::kReserve, cell.traits), colours::kGood,
                static_cast<float>(parameters.divisionThreshold));
        tooltip(tr("It divides above {}, and its upkeep is {} a turn",
                   formatCount(parameters.threshold(cell.traits)),
                   formatCount(parameters.upkeep(cell.traits))));
        drawBar("age", tr("Age"), static_cast<int>(cell.age),
                parameters.trait(ecosystem::kLifespan, cell.traits), colours::kWarm);
        ImGui::PopStyleVar();
        const std::string action = lastActionText(selection);
        text(action, selection.death ? colours::kBad : colours::kText);
        landmark("last action", action);
    }

    static void drawAllele(ecosystem::Gene gene, ecosystem::Allele allele, bool expressed,
                           const std::string& reason) {
        const std::string level = levelTitle(gene, allele.level).substr(0, 1);
        const std::string label = level + (allele.dominant ? " D" : " r");
        ImGui::Dummy({em(2.1F), em()});
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImU32 ink = inkOf(ecosystem::levelColour(gene, allele.level));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(from, ImGui::GetItemRectMax(),
                           expressed ? ink : colours::faded(ink, 0.16F), em(0.25F));
        list.AddText(font(Font::Strong), em(0.875F), {from.x + em(0.35F), from.y + em(0.05F)},
                     expressed ? colours::kOnAccent : ink, label.c_str());
        const std::string name = levelTitle(gene, allele.level);
        tooltip((allele.dominant ? tr("{}, dominant.", name) : tr("{}, recessive.", name)) + ' ' +
                reason);
    }

    void drawGenes(const ecosystem::Cell& cell) {
        if (!genes_.draw(tr("D dominant, r recessive"))) return;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.25F), em(0.2F)});
        for (const ecosystem::Gene gene : genesInPlay(context_.parameters())) {
            const ecosystem::AllelePair& pair = cell.genome[gene];
            const std::string reason = expressionText(gene, pair);
            text(geneTitle(gene), colours::kDim);
            ImGui::SameLine(em(5.6F));
            for (std::size_t index = 0; index < pair.size(); ++index) {
                drawAllele(gene, pair[index], index == ecosystem::expressedIndex(pair), reason);
                ImGui::SameLine();
            }
            ImGui::SameLine(0, em(0.5F));
            text(traitText(context_.parameters(), gene, cell.traits[gene]));
            landmark(fmt::format("alleles/{}", ecosystem::kGeneNames[gene]),
                     fmt::format("{} {}", pair[0].level, pair[1].level));
            // Where the two agree there is nothing to explain, but the tooltip says so.
            if (expressionOf(pair) != ecosystem::Expression::Alike)
                wrappedText(reason, colours::kWarm);
            landmark(fmt::format("why/{}", ecosystem::kGeneNames[gene]), reason);
        }
        ImGui::PopStyleVar();
        if (button("copy genome", tr("Use this genome for Add cells"),
                   tr("The Add cells tool will drop copies of this cell"), "",
                   ImGui::GetContentRegionAvail().x)) {
            context_.genome = cell.genome;
            context_.shell.notices.succeed(tr("Add cells now drops copies of this cell"));
        }
    }

    /// The traits in which a child differs from its parent.
    static std::string changesText(const ecosystem::Traits& parent,
                                   const ecosystem::Traits& child) {
        std::string words;
        for (const ecosystem::Gene gene : ecosystem::kGenes)
            if (parent[gene] != child[gene])
                words += fmt::format("{}{} {} → {}", words.empty() ? "" : ", ",
                                     ecosystem::geneWord(gene), levelWord(gene, parent[gene]),
                                     levelWord(gene, child[gene]));
        return words;
    }

    void drawAncestors(const Selection& selection) {
        const bool open = ancestors_.draw(selection.ancestors.empty() ? trc("ancestors", "none")
                                                                      : tr("parent first"));
        landmark("ancestors", std::to_string(selection.ancestors.size()));
        if (!open) return;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.25F), em(0.1F)});
        ecosystem::Traits child = selection.cell.traits;
        for (const ecosystem::Ancestor& ancestor : selection.ancestors) {
            const ecosystem::Traits traits = ecosystem::express(ancestor.genome);
            if (traits != child) wrappedText("↑ " + changesText(traits, child), colours::kWarm);
            text(tr("Cell {}{}, divided in turn {}", formatCount(ancestor.id),
                    ancestor.mate == 0 ? "" : " × " + formatCount(ancestor.mate),
                    formatCount(ancestor.dividedAt)),
                 colours::kDim, Font::Small);
            tooltip(titleOf(traitsText(context_.parameters(), traits)));
            child = traits;
        }
        ImGui::PopStyleVar();
    }

    Section genes_{"Genes", translatable("Genes"),
                   translatable("Both alleles of each gene. The bright one is expressed."), true};
    Section ancestors_{"Ancestors", translatable("Ancestors"),
                       translatable("The cells it descends from, and the traits that changed"),
                       true};
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeInspectorPanel(EcosystemContext& context) {
    return std::make_unique<InspectorPanel>(context);
}

}  // namespace vida::ui
