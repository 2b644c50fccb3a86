// The fitness of both lineages over the generations.
#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

struct Axes {
    ImVec2 from;
    ImVec2 to;
    double generations = 1;
    double fitness = 1;

    [[nodiscard]] ImVec2 at(double generation, double score) const {
        return {from.x + static_cast<float>(generation / generations) * (to.x - from.x),
                to.y - static_cast<float>(score / fitness) * (to.y - from.y)};
    }
};

/// A round step of which five hold `generations`, so that the axis changes seldom.
double tickStepFor(double generations) {
    for (double decade = 10;; decade *= 10) {
        for (const double digit : {1, 2, 4, 6}) {
            if (5 * digit * decade >= generations) return digit * decade;
        }
    }
}

void drawGrid(const Axes& axes) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const double score : {0.0, std::floor(axes.fitness / 2), axes.fitness}) {
        const ImVec2 left = axes.at(0, score);
        list.AddLine(
            left, axes.at(axes.generations, score),
            score == axes.fitness ? colours::faded(colours::kGood, 0.45F) : colours::kLine);
        label({left.x - em(0.4F), left.y}, {1, 0.5F}, weasel::roughNumber(score), colours::kDim);
    }
    for (int tick = 0; tick <= 5; ++tick) {
        const double generation = axes.generations * tick / 5;
        label({axes.at(generation, 0).x, axes.to.y + em(0.2F)}, {tick == 5 ? 0.8F : 0.5F, 0},
              weasel::roughNumber(generation), colours::kDim);
    }
}

void drawCurve(const Axes& axes, const weasel::Ancestry& line, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto pointOf = [&](const weasel::Ancestor& ancestor) {
        return axes.at(static_cast<double>(ancestor.generation), ancestor.individual.fitness);
    };
    // Segment by segment: a polyline grows spikes where it turns sharply.
    const auto& all = line.all();
    for (std::size_t i = 1; i < all.size(); ++i)
        list.AddLine(pointOf(all[i - 1]), pointOf(all[i]), colour, em(0.11F));
    list.AddCircleFilled(pointOf(all.back()), em(0.22F), colour);
}

}  // namespace

void drawCurvesCard(const WeaselContext& context, ImVec2 size) {
    const Card card{"curves", size};
    const weasel::Lineage& selected = context.session.race().selected;
    heading("Fitness",
            selected.setbacks() == 0 ? "by generation"
                                     : fmt::format("no letter is locked; setbacks: {}",
                                                   weasel::grouped(selected.setbacks())),
            em(14));
    ImVec2 key{ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x,
               ImGui::GetItemRectMax().y};
    for (const auto which : {weasel::Selection::Random, weasel::Selection::Fittest})
        key.x -=
            label(key, {1, 1}, fmt::format("— {}", titleOf(which)), colourOf(which)) + em(0.8F);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const Axes axes{{corner.x + em(1.9F), corner.y + em(0.4F)},
                    {corner.x + room.x - em(0.4F), corner.y + room.y - em(1)},
                    5 * tickStepFor(static_cast<double>(selected.generation())),
                    static_cast<double>(context.session.experiment().target.length())};
    drawGrid(axes);
    for (const auto which : {weasel::Selection::Random, weasel::Selection::Fittest})
        drawCurve(axes, context.session.ancestry(which), colourOf(which));
}

}  // namespace vida::ui
