// What the colour of a cell shows, and its legend.
#include <algorithm>

#include "ui/ecosystem/context.hpp"
#include "ui/ecosystem/words.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using By = ecosystem::CellColouring::By;

class ColourPanel final : public EcosystemPanel {
public:
    explicit ColourPanel(EcosystemContext& context) : EcosystemPanel{context} {
        for (const ecosystem::Gene gene : ecosystem::kGenes) {
            colourings_.push_back({By::Gene, gene});
            const std::string_view name = ecosystem::kGeneNames[gene];
            options_.push_back({std::string{name}, titleOf(name)});
        }
    }

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"next colouring", "Colour by something else", {"C"}, [this] {
                               context_.colouring =
                                   colourings_[(current() + 1) % colourings_.size()];
                           }});
        for (std::size_t i = 0; i < options_.size(); ++i)
            actions.push_back(
                {"colour/" + options_[i].id, "Colour: " + options_[i].label, {}, [this, i] {
                     context_.colouring = colourings_[i];
                 }});
    }

    void drawPanel() override {
        caption("Colour");
        if (const int picked = choice("colour", options_[current()].id, options_,
                                      "What the colour of a cell shows", "C");
            picked >= 0)
            context_.colouring = colourings_[picked];
        drawLegend();
    }

private:
    [[nodiscard]] std::size_t current() const {
        return std::ranges::find(colourings_, context_.colouring) - colourings_.begin();
    }

    void drawLegend() const {
        const ecosystem::CellColouring& colouring = context_.colouring;
        const auto entry = [](view::Colour colour, std::string_view words) {
            swatch(inkOf(colour), words);
            ImGui::SameLine(0, em(0.6F));
        };
        if (colouring.by == By::Gene) {
            for (int level = 0; level < ecosystem::levelCount(colouring.gene); ++level)
                entry(ecosystem::levelColour(colouring.gene, level),
                      titleOf(ecosystem::levelName(colouring.gene, level)));
        } else if (colouring.by == By::Lineage) {
            entry(ecosystem::lineageColour(1), "A large family");
            entry(ecosystem::lineageColour(0), "The rest");
            if (context_.parameters().signals) entry(ecosystem::kSignalColour, "Signal");
        } else {
            const bool energy = colouring.by == By::Energy;
            entry(ecosystem::rampColour(0), energy ? "Empty" : "Newborn");
            entry(ecosystem::rampColour(0.5F), energy ? "Half" : "Midlife");
            entry(ecosystem::rampColour(1), energy ? "Full" : "Old");
        }
        swatch(inkOf(ecosystem::kFoodColour), "Food");
    }

    std::vector<ecosystem::CellColouring> colourings_{{By::Lineage}, {By::Energy}, {By::Age}};
    std::vector<Option> options_{{"lineage", "Lineage"}, {"energy", "Energy"}, {"age", "Age"}};
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeColourPanel(EcosystemContext& context) {
    return std::make_unique<ColourPanel>(context);
}

}  // namespace vida::ui
