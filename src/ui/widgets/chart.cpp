#include "ui/widgets/chart.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include "ui/widgets/look.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr float kChartLettersEm = 0.875F;

/// The least of 1, 2, 5, 10, 20 and so on, in any decade, that is not below `step`.
double roundedUp(double step) {
    const double decade = std::pow(10.0, std::floor(std::log10(step)));
    for (const double digit : {1, 2, 5})
        if (digit * decade >= step) return digit * decade;
    return 10 * decade;
}

float widthOfLetters(std::string_view words) {
    return font(Font::Small)
        ->CalcTextSizeA(em(kChartLettersEm), FLT_MAX, 0, words.data(), words.data() + words.size())
        .x;
}

void drawLetters(ImDrawList& list, ImVec2 corner, std::string_view words) {
    list.AddText(font(Font::Small), em(kChartLettersEm),
                 {std::round(corner.x), std::round(corner.y)}, colours::kDim, words.data(),
                 words.data() + words.size());
}

float shareOf(const Axis& axis, double value) {
    if (axis.most <= axis.least) return 0.5F;
    return static_cast<float>(
        std::clamp((value - axis.least) / (axis.most - axis.least), 0.0, 1.0));
}

}  // namespace

Axis Axis::between(double least, double most, int steps, double finest) {
    Axis axis{least, std::max(most, least + finest)};
    const double step = roundedUp(std::max((axis.most - least) / steps, finest));
    const double first = std::ceil(least / step);
    for (int tick = 0; tick <= steps && (first + tick) * step <= axis.most; ++tick)
        axis.ticks.push_back({(first + tick) * step, formatAmount((first + tick) * step)});
    return axis;
}

Axis Axis::shares() {
    return {0, 1, {{0, "0"}, {0.5, "50%"}, {1, "100%"}}};
}

Chart::Chart(ImVec2 size, Axis x, Axis y) : x_{std::move(x)}, y_{std::move(y)} {
    // Room for any three figures, so that the chart keeps still while its scale grows.
    float gutter = widthOfLetters("000");
    for (const Axis::Tick& tick : y_.ticks) gutter = std::max(gutter, widthOfLetters(tick.label));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    from_ = {corner.x + (y_.ticks.empty() ? 0 : std::round(gutter + em(0.3F))), corner.y};
    to_ = {std::max(corner.x + size.x, from_.x + 1),
           std::max(corner.y + size.y - (x_.ticks.empty() ? 0 : std::round(em(kChartLettersEm))),
                    from_.y + 1)};
    ImGui::Dummy({std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    hovered_ = ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(from_, to_);
    list_.AddRectFilled(from_, to_, colours::kWell);
    drawAxes();
}

ImVec2 Chart::at(glm::dvec2 point) const {
    return {std::lerp(from_.x, to_.x, shareOf(x_, point.x)),
            std::lerp(to_.y, from_.y, shareOf(y_, point.y))};
}

void Chart::drawAxes() const {
    const float height = em(kChartLettersEm);
    float taken = FLT_MAX;
    for (const Axis::Tick& tick : y_.ticks) {
        const float y = std::min(std::round(at({0, tick.value}).y), to_.y - 1);
        list_.AddLine({from_.x, y}, {to_.x - 1, y}, colours::kLine);
        const float top = std::max(std::min(y - height / 2, to_.y - height), from_.y);
        if (top + height > taken) continue;
        drawLetters(list_, {from_.x - em(0.3F) - widthOfLetters(tick.label), top}, tick.label);
        taken = top;
    }
    taken = -FLT_MAX;
    for (const Axis::Tick& tick : x_.ticks) {
        const float width = widthOfLetters(tick.label);
        const float left =
            std::max(std::min(at({tick.value, 0}).x - width / 2, to_.x - width), from_.x);
        if (left < taken) continue;
        drawLetters(list_, {left, to_.y}, tick.label);
        taken = left + width + em(0.5F);
    }
}

void Chart::line(std::span<const glm::dvec2> points, ImU32 colour) const {
    // Segment by segment: a polyline grows spikes where it turns sharply.
    for (std::size_t i = 1; i < points.size(); ++i)
        list_.AddLine(at(points[i - 1]), at(points[i]), colour, em(0.09F));
}

void Chart::area(std::span<const glm::dvec2> points, ImU32 colour) const {
    std::vector<glm::dvec2> floor{points.begin(), points.end()};
    for (glm::dvec2& point : floor) point.y = y_.least;
    band(floor, points, colours::faded(colour, 0.14F));
    line(points, colour);
}

void Chart::band(std::span<const glm::dvec2> low, std::span<const glm::dvec2> high,
                 ImU32 colour) const {
    // Smoothed edges would show as seams between the strips.
    const ImDrawListFlags flags =
        std::exchange(list_.Flags, list_.Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (std::size_t left = 0, right = 1; right < low.size(); ++right) {
        // Strips narrower than a pixel are time wasted. All bands of a chart end their strips at
        // the same points, or gaps would open between them.
        if (right + 1 < low.size() &&
            std::floor(at(low[right]).x) == std::floor(at(low[right - 1]).x))
            continue;
        if (low[left] != high[left] || low[right] != high[right])
            list_.AddQuadFilled(at(high[left]), at(high[right]), at(low[right]), at(low[left]),
                                colour);
        left = right;
    }
    list_.Flags = flags;
}

void Chart::dot(glm::dvec2 point, ImU32 colour) const {
    list_.AddCircleFilled(at(point), em(0.22F), colour);
}

void Chart::note(std::string_view words) const {
    const ImVec2 corner{from_.x + em(0.25F), from_.y + em(0.1F)};
    // Or a line of the grid would strike the words through.
    list_.AddRectFilled(corner, {corner.x + widthOfLetters(words), corner.y + em(kChartLettersEm)},
                        colours::kWell);
    drawLetters(list_, corner, words);
}

std::optional<glm::dvec2> Chart::pointed() const {
    if (!hovered_) return std::nullopt;
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    list_.AddLine({pointer.x, from_.y}, {pointer.x, to_.y}, colours::kText);
    return glm::dvec2{
        std::lerp(x_.least, x_.most, double{(pointer.x - from_.x) / (to_.x - from_.x)}),
        std::lerp(y_.least, y_.most, double{(to_.y - pointer.y) / (to_.y - from_.y)})};
}

}  // namespace vida::ui
