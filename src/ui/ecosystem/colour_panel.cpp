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
            titles_.push_back(titleOf(ecosystem::kGeneNames[gene]));
        }
    }

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"Colour by something else", {"C"}, [this] {
                               context_.colouring =
                                   colourings_[(current() + 1) % colourings_.size()];
                           }});
        for (std::size_t i = 0; i < titles_.size(); ++i)
            actions.push_back(
                {"Colour: " + titles_[i], {}, [this, i] { context_.colouring = colourings_[i]; }});
    }

    void drawPanel() override {
        const std::vector<std::string_view> titles{titles_.begin(), titles_.end()};
        caption("Colour");
        if (const int picked = choice("colour", titles[current()], titles,
                                      "What the colour of a cell shows", {}, "C");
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
    std::vector<std::string> titles_{"Lineage", "Energy", "Age"};
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeColourPanel(EcosystemContext& context) {
    return std::make_unique<ColourPanel>(context);
}

}  // namespace vida::ui
