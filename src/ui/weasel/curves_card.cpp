// The fitness of both lineages over the generations.
#include <array>
#include <cmath>
#include <vector>

#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "ui/widgets/chart.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

/// A round step of which five hold `generations`, so that the axis changes seldom.
double tickStepFor(double generations) {
    for (double decade = 10;; decade *= 10) {
        for (const double digit : {1, 2, 4, 6}) {
            if (5 * digit * decade >= generations) return digit * decade;
        }
    }
}

Axis generationAxis(double generations) {
    Axis axis{0, 5 * tickStepFor(generations)};
    for (int tick = 0; tick <= 5; ++tick)
        axis.ticks.push_back({axis.most * tick / 5, weasel::roughNumber(axis.most * tick / 5)});
    return axis;
}

Axis fitnessAxis(double length) {
    // With room above the target for the dot that reaches it.
    Axis axis{0, 1.05 * length};
    for (const double score : {0.0, std::floor(length / 2), length})
        axis.ticks.push_back({score, weasel::roughNumber(score)});
    return axis;
}

void drawCurve(const Chart& chart, const weasel::Ancestry& line, ImU32 colour) {
    std::vector<glm::dvec2> points;
    for (const weasel::Ancestor& ancestor : line.all())
        points.emplace_back(ancestor.generation, ancestor.individual.fitness);
    chart.line(points, colour);
    chart.dot(points.back(), colour);
}

}  // namespace

void drawCurvesCard(const WeaselContext& context, ImVec2 size, Chart::Weight weight) {
    const Card card{"curves", size};
    const weasel::Lineage& selected = context.status().race.selected;
    const bool bold = weight == Chart::Weight::Bold;
    heading(tr("Letters that are right"),
            selected.setbacks() == 0 || bold
                ? tr("by generation")
                : trn("no letter is locked: {} step back", "no letter is locked: {} steps back",
                      selected.setbacks()));
    // On a projector the large titles above are the key.
    for (const auto which : {weasel::Selection::Fittest, weasel::Selection::Random})
        if (!bold)
            legendEntry(titleOf(which), colourOf(which), which == weasel::Selection::Fittest);

    const Axis generations = generationAxis(static_cast<double>(selected.generation()));
    const double length = context.status().experiment->target.length();
    const Chart chart{ImGui::GetContentRegionAvail(), generations, fitnessAxis(length), weight};
    const std::array<glm::dvec2, 2> target{{{0, length}, {generations.most, length}}};
    chart.line(target, colours::faded(colours::kGood, 0.45F));
    for (const auto which : {weasel::Selection::Random, weasel::Selection::Fittest})
        drawCurve(chart, context.status().ancestry(which), colourOf(which));
}

}  // namespace vida::ui
