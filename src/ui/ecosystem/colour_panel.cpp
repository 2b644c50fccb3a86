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
        for (const ecosystem::Gene gene : ecosystem::kGenes)
            colourings_.push_back({By::Gene, gene});
    }

    void addActions(std::vector<Action>& actions) override {
        actions.push_back(
            {"next colouring", translatable("Colour by something else"), {"C"}, [this] {
                 context_.colouring = colourings_[(current() + 1) % colourings_.size()];
             }});
        for (const ecosystem::CellColouring colouring : colourings_)
            actions.push_back({"colour/" + optionOf(colouring).id,
                               [colouring] { return tr("Colour: {}", optionOf(colouring).label); },
                               {},
                               [this, colouring] { context_.colouring = colouring; }});
    }

    void drawPanel() override {
        caption(tr("Colour"));
        std::vector<Option> options;
        for (const ecosystem::CellColouring colouring : colourings_)
            options.push_back(optionOf(colouring));
        if (const int picked = choice("colour", options[current()].id, options,
                                      tr("What the colour of a cell shows"), "C");
            picked >= 0)
            context_.colouring = colourings_[picked];
        drawLegend();
    }

private:
    static Option optionOf(const ecosystem::CellColouring& colouring) {
        switch (colouring.by) {
            case By::Lineage: return {"lineage", tr("Lineage")};
            case By::Energy: return {"energy", tr("Energy")};
            case By::Age: return {"age", tr("Age")};
            case By::Gene: break;
        }
        return {std::string{ecosystem::kGeneNames[colouring.gene]}, geneTitle(colouring.gene)};
    }

    [[nodiscard]] std::size_t current() const {
        return std::ranges::find(colourings_, context_.colouring) - colourings_.begin();
    }

    void drawLegend() const {
        const ecosystem::CellColouring& colouring = context_.colouring;
        bool first = true;
        const auto entry = [&first](view::Colour colour, std::string_view words) {
            (std::exchange(first, false) ? swatch : nextSwatch)(inkOf(colour), words);
        };
        if (colouring.by == By::Gene) {
            for (int level = 0; level < ecosystem::levelCount(colouring.gene); ++level)
                entry(ecosystem::levelColour(colouring.gene, level),
                      levelTitle(colouring.gene, level));
        } else if (colouring.by == By::Lineage) {
            entry(ecosystem::lineageColour(1), tr("A large family"));
            entry(ecosystem::familyColour(1), tr("Pale: a small one"));
            if (context_.parameters().signals) entry(ecosystem::kSignalColour, tr("Signal"));
        } else {
            const bool energy = colouring.by == By::Energy;
            entry(ecosystem::rampColour(0), energy ? trc("cell", "Empty") : tr("Newborn"));
            entry(ecosystem::rampColour(0.5F), energy ? tr("Half") : tr("Midlife"));
            entry(ecosystem::rampColour(1), energy ? trc("cell", "Full") : tr("Old"));
        }
        entry(ecosystem::kFoodColour, tr("Food"));
        if (context_.parameters().oases > 0) entry(ecosystem::kOasisColour, tr("Oasis"));
    }

    std::vector<ecosystem::CellColouring> colourings_{{By::Lineage}, {By::Energy}, {By::Age}};
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeColourPanel(EcosystemContext& context) {
    return std::make_unique<ColourPanel>(context);
}

}  // namespace vida::ui
