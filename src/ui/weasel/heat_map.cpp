#include "ui/weasel/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/plural.hpp"
#include "ui/weasel/card.hpp"
#include "ui/widgets/icons.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

using weasel::Cost;
using weasel::Evidence;
using weasel::SweepCell;

/// From the quickest to the slowest. It darkens all the way, so it reads without colour too.
constexpr std::array<ImU32, 5> kHeatRamp{IM_COL32(240, 236, 140, 255), IM_COL32(104, 208, 150, 255),
                                         IM_COL32(36, 132, 156, 255), IM_COL32(46, 72, 128, 255),
                                         IM_COL32(32, 36, 70, 255)};

/// `slowness` runs from 0 to 1.
ImU32 heatColour(float slowness) {
    const float place = slowness * (kHeatRamp.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), kHeatRamp.size() - 2);
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(kHeatRamp[low]);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(kHeatRamp[low + 1]);
    const float t = place - static_cast<float>(low);
    return ImGui::ColorConvertFloat4ToU32(
        {std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t), std::lerp(a.z, b.z, t), 1});
}

bool isHopeless(const SweepCell& cell) {
    return cell.exact && cell.exact->mean > weasel::kPracticalGenerations;
}

std::string describeCell(const SweepCell& cell, Cost cost) {
    const auto withUnit = [cost](double value) {
        const std::string figure = weasel::roughNumber(value);
        return cost == Cost::Generations ? counted(figure, "generation")
                                         : counted(figure, "child", "children");
    };
    std::string words = fmt::format("Progeny {}, mutation {}", cell.progeny, cell.mutation);
    if (const auto mean = cell.cost(cost, Evidence::Measured))
        words += fmt::format("\nMean of {}: {}", counted(cell.trials(), "trial"), withUnit(*mean));
    if (cell.gaveUp)
        words += fmt::format("\nTrial {} stopped at the limit of {}", cell.trials(),
                             counted(weasel::grouped(cell.limit), "generation"));
    if (const auto exact = cell.cost(cost, Evidence::Exact))
        words += fmt::format("\nExact expectation: {}", withUnit(*exact));
    return words + "\nClick to race with these values.";
}

class HeatMap {
public:
    HeatMap(WeaselContext& context, Cost cost)
        : context_{context}, sweep_{context.status().sweep}, cost_{cost} {
        for (const Evidence evidence : {Evidence::Measured, Evidence::Exact}) {
            if (const SweepCell* best = sweep_.best(cost, evidence))
                cheapest_ = std::max(1e-9, *best->cost(cost, evidence));
        }
    }

    void draw() {
        const bool byGenerations = cost_ == Cost::Generations;
        heading(byGenerations ? "Generations" : "Children evaluated",
                byGenerations ? "time, if copies are free" : "work, if every copy counts");
        drawBest(Evidence::Measured);
        drawBest(Evidence::Exact);

        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        origin_ = {corner.x + em(3.5F), corner.y + em(1)};
        cell_ = {std::max(2.0F, std::floor((room.x - em(3.5F)) /
                                           static_cast<float>(sweep_.progenies.size()))),
                 std::max(2.0F, std::floor((room.y - em(3.2F)) /
                                           static_cast<float>(sweep_.mutations.size())))};
        drawAxes();
        for (const SweepCell& cell : sweep_.cells) drawCell(cell);
        drawFrontier();
        markBest();
    }

private:
    [[nodiscard]] const char* name() const {
        return cost_ == Cost::Generations ? "generations" : "children";
    }

    /// The top left of a cell. Rates rise upwards.
    [[nodiscard]] ImVec2 cornerOf(std::size_t rate, std::size_t progeny) const {
        return {origin_.x + static_cast<float>(progeny) * cell_.x,
                origin_.y + static_cast<float>(sweep_.mutations.size() - 1 - rate) * cell_.y};
    }
    [[nodiscard]] ImVec2 cornerOf(const SweepCell& cell) const {
        const auto index = static_cast<std::size_t>(&cell - sweep_.cells.data());
        return cornerOf(index / sweep_.progenies.size(), index % sweep_.progenies.size());
    }

    void drawBest(Evidence evidence) const {
        const bool measured = evidence == Evidence::Measured;
        const SweepCell* best = sweep_.best(cost_, evidence);
        const std::string values =
            best == nullptr ? "none"
                            : fmt::format("{} at progeny {}, mutation {}",
                                          weasel::roughNumber(*best->cost(cost_, evidence)),
                                          best->progeny, best->mutation);
        text(measured ? "Best measured" : "Best in theory", colours::kDim);
        ImGui::SameLine(em(7.2F));
        text(values, measured ? kHeatRamp[0] : colours::kText,
             measured ? Font::Strong : Font::Body);
        landmark(fmt::format("{} {}", measured ? "best" : "exact best", name()), values);
    }

    void drawAxes() const {
        const float right = origin_.x - em(0.35F);
        label({right, origin_.y - em(0.1F)}, {1, 1}, "mutation", colours::kText);
        for (std::size_t rate = 0; rate < sweep_.mutations.size(); ++rate) {
            label({right, cornerOf(rate, 0).y + cell_.y / 2}, {1, 0.5F},
                  fmt::format("{}", sweep_.mutations[rate]), colours::kDim);
        }
        const float below = cornerOf(0, 0).y + cell_.y + em(0.2F);
        label({right, below}, {1, 0}, "progeny", colours::kText);
        if (sweep_.advice.back())
            label({right, below + em(1.05F)}, {1, 0}, "hopeless >", colours::kBad, Font::Small,
                  0.93F);
        for (std::size_t column = 0; column < sweep_.progenies.size(); ++column) {
            const float x = cornerOf(0, column).x + cell_.x / 2;
            label({x, below}, {0.5F, 0}, std::to_string(sweep_.progenies[column]), colours::kDim);
            if (const auto& advice = sweep_.advice[column])
                label({x, below + em(1.05F)}, {0.5F, 0}, weasel::describeThreshold(*advice),
                      colours::kBad, Font::Small, 0.93F);
        }
    }

    void drawCell(const SweepCell& cell) {
        const auto measured = cell.cost(cost_, Evidence::Measured);
        const auto exact = cell.cost(cost_, Evidence::Exact);
        const ImVec2 from = cornerOf(cell);
        const ImVec2 to{from.x + cell_.x - 1, from.y + cell_.y - 1};
        // Generations span far more than children do, so each map has its own range.
        const double range = cost_ == Cost::Generations ? 1000 : 12;
        const auto value = measured ? measured : exact;
        const auto slowness = static_cast<float>(
            value ? std::clamp(std::log(*value / cheapest_) / std::log(range), 0.0, 1.0) : 1);
        const bool dark = !value || (isHopeless(cell) && !measured);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(
            from, to,
            dark ? colours::kWell : colours::faded(heatColour(slowness), cell.done ? 1 : 0.3F));

        const ImU32 ink = dark                            ? colours::kDim
                          : slowness < 0.46F && cell.done ? colours::kOnAccent
                                                          : colours::kText;
        const ImVec2 middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
        const std::string figure = measured      ? weasel::shortNumber(*measured)
                                   : cell.gaveUp ? "–"
                                                 : "";
        label(middle, {0.5F, exact ? 0.92F : 0.5F}, figure, ink, Font::Strong,
              std::min(0.94F, cell_.y / em(2)));
        if (exact) {
            label(middle, {0.5F, -0.05F}, weasel::shortNumber(*exact), colours::faded(ink, 0.8F),
                  Font::Small, std::min(0.93F, cell_.y / em(2)));
        }
        const weasel::Parameters& now = context_.parameters;
        if (cell.progeny == now.progeny && cell.mutation == now.mutation)
            list.AddTriangleFilled(from, {from.x + em(0.7F), from.y}, {from.x, from.y + em(0.7F)},
                                   colourOf(weasel::Selection::Random));

        const std::string id = fmt::format("{}/{}/{}", name(), cell.progeny, cell.mutation);
        ImGui::SetCursorScreenPos(from);
        if (hotspot(id.c_str(), figure, cell_, describeCell(cell, cost_))) adopt(cell);
        if (ImGui::IsItemHovered()) list.AddRect(from, to, colours::kText);
    }

    void adopt(const SweepCell& cell) {
        weasel::Parameters chosen = context_.parameters;
        chosen.progeny = cell.progeny;
        chosen.mutation = cell.mutation;
        context_.setParameters(chosen);
    }

    /// The edge of the cells in which the target is practically never reached.
    void drawFrontier() const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (std::size_t rate = 0; rate < sweep_.mutations.size(); ++rate) {
            for (std::size_t column = 0; column < sweep_.progenies.size(); ++column) {
                const bool hopeless = isHopeless(sweep_.at(rate, column));
                const ImVec2 from{cornerOf(rate, column).x - 1, cornerOf(rate, column).y - 1};
                const ImVec2 to{from.x + cell_.x, from.y + cell_.y};
                if (rate > 0 && hopeless != isHopeless(sweep_.at(rate - 1, column)))
                    list.AddLine({from.x, to.y}, to, colours::kBad, em(0.12F));
                if (column > 0 && hopeless != isHopeless(sweep_.at(rate, column - 1)))
                    list.AddLine(from, {from.x, to.y}, colours::kBad, em(0.12F));
            }
        }
    }

    void markBest() const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (const SweepCell* cell = sweep_.best(cost_, Evidence::Exact)) {
            const ImVec2 from = cornerOf(*cell);
            list.AddCircle({from.x + cell_.x - em(0.42F), from.y + cell_.y - em(0.45F)}, em(0.18F),
                           cell->done ? colours::kOnAccent : colours::kText, 0, em(0.09F));
        }
        if (const SweepCell* cell = sweep_.best(cost_, Evidence::Measured)) {
            const ImVec2 from = cornerOf(*cell);
            const ImVec2 to{from.x + cell_.x - 1, from.y + cell_.y - 1};
            list.AddRect(from, to, colours::kOnAccent, em(0.2F), 0, em(0.3F));
            list.AddRect(from, to, IM_COL32_WHITE, em(0.2F), 0, em(0.14F));
            list.AddCircleFilled({to.x, from.y}, em(0.5F), colours::kOnAccent);
            label({to.x, from.y}, {0.5F, 0.55F}, ICON_STAR, IM_COL32_WHITE, Font::Body, 0.85F);
        }
    }

    WeaselContext& context_;
    const weasel::Sweep& sweep_;
    Cost cost_;
    double cheapest_ = 1;
    ImVec2 origin_;
    ImVec2 cell_;
};

}  // namespace

void drawHeatMap(WeaselContext& context, Cost cost, ImVec2 size) {
    const Card card{cost == Cost::Generations ? "by generations" : "by children", size};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.2F)});
    HeatMap{context, cost}.draw();
    ImGui::PopStyleVar();
}

void drawHeatMapKey() {
    ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::Dummy({1, em()});
    at.y += em(0.5F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto say = [&](std::string_view words, float gapEm) {
        at.x += label(at, {0, 0.5F}, words, colours::kDim) + em(gapEm);
    };
    say("quick", 0.3F);
    for (std::size_t i = 1; i < kHeatRamp.size(); ++i, at.x += em(1.2F)) {
        list.AddRectFilledMultiColor({at.x, at.y - em(0.3F)}, {at.x + em(1.2F), at.y + em(0.3F)},
                                     kHeatRamp[i - 1], kHeatRamp[i], kHeatRamp[i],
                                     kHeatRamp[i - 1]);
    }
    say(" slow", 1.2F);
    at.x += label(at, {0, 0.5F}, ICON_STAR, IM_COL32_WHITE, Font::Body, 0.85F);
    say(" best measured", 1.4F);
    list.AddCircle(at, em(0.2F), colours::kText, 0, em(0.09F));
    say("   best in theory", 1.2F);
    list.AddTriangleFilled({at.x, at.y - em(0.35F)}, {at.x + em(0.7F), at.y - em(0.35F)},
                           {at.x, at.y + em(0.35F)}, colourOf(weasel::Selection::Random));
    say("     your values", 1.2F);
    list.AddLine(at, {at.x + em(1), at.y}, colours::kBad, em(0.12F));
    at.x += em(1.3F);
    say("hopeless: over a million generations", 1.2F);
    say("– stopped at the limit", 0);
}

}  // namespace vida::ui
