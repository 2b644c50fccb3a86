// What the left button does: pick a cell, paint or erase food, or drop in cells.
#include <cmath>
#include <optional>

#include "ui/ecosystem/context.hpp"
#include "ui/ecosystem/words.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

enum class Tool { Inspect, Feed, Erase, Drop };

struct ToolType {
    Tool tool;
    const char* id;
    const char* title;
    const char* key;
    const char* tip;
};

constexpr std::array<ToolType, 4> kTools{{
    {Tool::Inspect, "tool/inspect", translatable("Inspect"), "1",
     translatable("Click a cell to follow it")},
    {Tool::Feed, "tool/feed", translatable("Feed"), "2", translatable("Paint food")},
    {Tool::Erase, "tool/erase", translatable("Erase"), "3", translatable("Erase food")},
    {Tool::Drop, "tool/drop", translatable("Add cells"), "4",
     translatable("Drop in cells with a chosen genome")},
}};

class ToolsPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        for (const ToolType& type : kTools)
            actions.push_back(
                {type.id, type.tip, {type.key}, [this, &type] { tool_ = type.tool; }});
    }

    void drawPanel() override {
        ImGui::Separator();
        const float width = shareOfLine(kTools.size());
        for (const ToolType& type : kTools) {
            if (type.tool != kTools.front().tool) ImGui::SameLine();
            if (button(type.id, tr(type.title), tr(type.tip), type.key, width, tool_ == type.tool))
                tool_ = type.tool;
        }
        if (tool_ == Tool::Inspect) {
            wrappedText(
                tr("Click a cell to see its genes. Eyes show vision, whiskers smell, a tail speed, "
                   "girth reserve, and spikes attack."));
        } else if (tool_ == Tool::Drop) {
            drawGenome();
        } else {
            caption(tr("Brush"));
            slider("brush", radius_, 0, 40, tr("radius %d"),
                   tr("The radius of the brush, in squares"));
        }
    }

    void drawOverlays(const Frame& frame) override {
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) stroke_.reset();
        if (!pointerOverWorld()) return;
        const view::Camera& camera = context_.navigator.camera();
        const glm::dvec2 place = camera.positionAt(toPixel(ImGui::GetIO().MousePos))
                                     .from({context_.picture().area().corner()});
        const ecosystem::Square square{static_cast<int>(std::floor(place.x)),
                                       static_cast<int>(std::floor(place.y))};
        const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        if (tool_ == Tool::Feed || tool_ == Tool::Erase) {
            paint(square, clicked);
        } else if (clicked && tool_ == Tool::Drop) {
            context_.send(ecosystem::DropCells{square, context_.genome, count_});
        } else if (clicked) {
            // The reach is generous, since the cells may be small and on the move.
            const double reach = 1 + 16 * frame.scale / camera.pixelsPerCell;
            const double zoom = std::max(camera.pixelsPerCell, 20 * frame.scale);

            context_.send(
                ecosystem::Select{context_.picture().cellNear(place, reach, context_.glide.lag())},
                [this, zoom](bool /*worked*/) { context_.follow(zoom); });
        }
    }

private:
    void paint(ecosystem::Square square, bool clicked) {
        const bool feeds = tool_ == Tool::Feed;
        const double pixels = (radius_ + 0.5) * context_.navigator.camera().pixelsPerCell;
        ImGui::GetBackgroundDrawList()->AddCircle(
            ImGui::GetIO().MousePos, toPoint({pixels, 0}).x,
            feeds ? inkOf(ecosystem::kFoodColour) : colours::kBad, 0, em(0.1F));
        if (!clicked && !stroke_) return;
        context_.send(ecosystem::PaintFood{stroke_.value_or(square), square, radius_,
                                           feeds ? context_.parameters().foodLimit : 0});
        stroke_ = square;
    }

    void drawGenome() {
        const ecosystem::Parameters& parameters = context_.parameters();
        caption(tr("A click"));
        slider("count", count_, 1, 50, count_ == 1 ? tr("drops %d cell") : tr("drops %d cells"),
               tr("How many cells each click adds"));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.3F), em(0.12F)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), em(0.2F)});
        for (const ecosystem::Gene gene : genesInPlay(parameters)) {
            caption(geneTitle(gene));
            const float width = shareOfLine(2);
            drawAllele(gene, 0, width);
            ImGui::SameLine();
            drawAllele(gene, 1, width);
        }
        ImGui::PopStyleVar(2);
        const ecosystem::Traits traits = ecosystem::express(context_.genome);
        wrappedText(tr("Shows {}. Upkeep {} a turn.", traitsText(parameters, traits),
                       trNumber(parameters.upkeep(traits))));
    }

    void drawAllele(ecosystem::Gene gene, std::size_t index, float width) {
        ecosystem::Allele& allele = context_.genome[gene][index];
        const std::string name =
            fmt::format("{} allele {}", ecosystem::kGeneNames[gene], index + 1);
        int level = allele.level;
        ImGui::SetNextItemWidth(width - em(1.6F));
        if (slider(name.c_str(), level, 0, ecosystem::levelCount(gene) - 1,
                   levelTitle(gene, level).c_str(),
                   tr("Allele {} of {}: {}", index + 1, ecosystem::geneWord(gene),
                      traitText(context_.parameters(), gene, level)),
                   ImGuiSliderFlags_NoInput))
            allele.level = static_cast<std::uint8_t>(level);

        ImGui::SameLine();
        if (button((name + " dominance").c_str(), allele.dominant ? "D" : "r",
                   tr("Dominant (D) or recessive (r)"), "", em(1.4F)))
            allele.dominant = !allele.dominant;
    }

    Tool tool_ = Tool::Inspect;
    int radius_ = 3;
    int count_ = 10;
    std::optional<ecosystem::Square> stroke_;
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeToolsPanel(EcosystemContext& context) {
    return std::make_unique<ToolsPanel>(context);
}

}  // namespace vida::ui
