#include "ui/weasel/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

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

// The ramp is the same on light and dark panels, and so is what is drawn on it.
constexpr ImU32 kOnQuick = IM_COL32(6, 18, 28, 255);
constexpr ImU32 kOnSlow = IM_COL32(226, 232, 242, 255);
constexpr colours::Ink kBestMeasured{0xf0ec8c, 0x6b6400};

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
    std::string words = tr("Children {}, mutation {}", cell.progeny, cell.mutation);
    if (const auto mean = cell.cost(cost, Evidence::Measured))
        words += '\n' + trn("Mean of {} trial: {}", "Mean of {} trials: {}", cell.trials(),
                            weasel::describeCost(*mean, cost));
    if (cell.gaveUp)
        words += '\n' + trn("Trial {1} stopped at the limit of {0} generation",
                            "Trial {1} stopped at the limit of {0} generations", cell.limit,
                            cell.trials());
    if (const auto exact = cell.cost(cost, Evidence::Exact))
        words += '\n' + (*exact < weasel::kBeyondWords
                             ? tr("In theory: {}", weasel::describeCost(*exact, cost))
                             : tr("In theory it is almost never reached."));
    return words + '\n' + tr("Click to race with these values.");
}

/// A word takes over where the figure would need an exponent.
std::string figureInCell(double value) {
    constexpr double kPastMillions = 999.5e6;
    return std::isfinite(value) && value >= kPastMillions ? tr("ages") : weasel::shortNumber(value);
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
        heading(byGenerations ? tr("Generations") : tr("Children evaluated"),
                byGenerations ? tr("time, if copies are free") : tr("work, if every copy counts"));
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
        const std::string values = best == nullptr
                                       ? "–"
                                       : tr("{} at progeny {}, mutation {}",
                                            weasel::roughNumber(*best->cost(cost_, evidence)),
                                            best->progeny, best->mutation);
        text(measured ? tr("Best measured") : tr("Best in theory"), colours::kDim);
        ImGui::SameLine(em(1.3F) +
                        std::max(textWidth(tr("Best measured")), textWidth(tr("Best in theory"))));
        text(values, measured ? kBestMeasured : colours::kText,
             measured ? Font::Strong : Font::Body);
        landmark(fmt::format("{} {}", measured ? "best" : "exact best", name()), values);
    }

    void drawAxes() const {
        const float right = origin_.x - em(0.35F);
        const auto title = [&](std::string_view words, float top, ImU32 colour) {
            paintFitted(words, {right - em(3.4F), top}, em(3.4F), {colour, Font::Small, 0, 1});
        };
        title(tr("mutation"), origin_.y - em(), colours::kText);
        for (std::size_t rate = 0; rate < sweep_.mutations.size(); ++rate) {
            label({right, cornerOf(rate, 0).y + cell_.y / 2}, {1, 0.5F},
                  trNumber(sweep_.mutations[rate]), colours::kDim);
        }
        const float below = cornerOf(0, 0).y + cell_.y + em(0.2F);
        title(tr("children"), below, colours::kText);
        if (sweep_.advice.back()) title(tr("hopeless >"), below + em(1.05F), colours::kBad);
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
                          : slowness < 0.46F && cell.done ? kOnQuick
                          : cell.done                     ? kOnSlow
                                                          : colours::kText;
        const ImVec2 middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
        const std::string figure = measured ? figureInCell(*measured) : cell.gaveUp ? "–" : "";
        label(middle, {0.5F, exact ? 0.92F : 0.5F}, figure, ink, Font::Strong,
              std::min(0.94F, cell_.y / em(2)));
        if (exact) {
            label(middle, {0.5F, -0.05F}, figureInCell(*exact), colours::faded(ink, 0.8F),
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
                           cell->done ? kOnQuick : colours::kText, 0, em(0.09F));
        }
        if (const SweepCell* cell = sweep_.best(cost_, Evidence::Measured)) {
            const ImVec2 from = cornerOf(*cell);
            const ImVec2 to{from.x + cell_.x - 1, from.y + cell_.y - 1};
            list.AddRect(from, to, kOnQuick, em(0.2F), 0, em(0.3F));
            list.AddRect(from, to, IM_COL32_WHITE, em(0.2F), 0, em(0.14F));
            list.AddCircleFilled({to.x, from.y}, em(0.5F), kOnQuick);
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
    ImDrawList& list = *ImGui::GetWindowDrawList();
    bool first = true;
    // Returns the middle of the left edge of the room for the mark.
    const auto entry = [&](float markEm, std::string_view words) {
        const float width = em(markEm) + textWidth(words, Font::Small);
        if (!std::exchange(first, false)) sameLineIfRoom(width, em());
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::Dummy({width, em()});
        label({corner.x + em(markEm), corner.y + em(0.5F)}, {0, 0.5F}, words, colours::kDim);
        return ImVec2{corner.x, corner.y + em(0.5F)};
    };
    ImVec2 at = entry(4.3F, tr("from quick to slow"));
    for (std::size_t i = 1; i < kHeatRamp.size(); ++i, at.x += em()) {
        list.AddRectFilledMultiColor({at.x, at.y - em(0.3F)}, {at.x + em(), at.y + em(0.3F)},
                                     kHeatRamp[i - 1], kHeatRamp[i], kHeatRamp[i],
                                     kHeatRamp[i - 1]);
    }
    label(entry(0.9F, tr("best measured")), {0, 0.5F}, ICON_STAR, colours::kText, Font::Body,
          0.85F);
    at = entry(0.8F, tr("best in theory"));
    list.AddCircle({at.x + em(0.25F), at.y}, em(0.2F), colours::kText, 0, em(0.09F));
    at = entry(0.9F, tr("your values"));
    list.AddTriangleFilled({at.x, at.y - em(0.35F)}, {at.x + em(0.7F), at.y - em(0.35F)},
                           {at.x, at.y + em(0.35F)}, colourOf(weasel::Selection::Random));
    at = entry(1.3F, tr("hopeless: over a million generations"));
    list.AddLine(at, {at.x + em(), at.y}, colours::kBad, em(0.12F));
    label(entry(0.7F, tr("stopped at the limit")), {0, 0.5F}, "–", colours::kText);
}

}  // namespace vida::ui
