#include "ui/widgets/chart.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/look.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on, in any decade, that is not below `step`.
double roundedUp(double step) {
    const double decade = std::pow(10.0, std::floor(std::log10(step)));
    for (const double digit : {1, 2, 5})
        if (digit * decade >= step) return digit * decade;
    return 10 * decade;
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

Axis Axis::titled(std::string words) const {
    return {least, most, ticks, std::move(words)};
}

Chart::Chart(ImVec2 size, Axis x, Axis y, Weight weight)
    : x_{std::move(x)},
      y_{std::move(y)},
      font_{weight == Weight::Bold ? Font::Strong : Font::Small},
      letterHeight_{fontHeight(*font(font_))},
      thickness_{em(weight == Weight::Bold ? 0.2F : 0.09F)} {
    // Room for any three figures, so that the chart keeps still while its scale grows.
    float gutter = widthOf("000");
    for (const Axis::Tick& tick : y_.ticks) gutter = std::max(gutter, widthOf(tick.label));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float line = std::round(letterHeight_);
    const float foot = (x_.ticks.empty() ? 0 : line) + (x_.title.empty() ? 0 : line);
    from_ = {corner.x + (y_.ticks.empty() ? 0 : std::round(gutter + em(0.3F))),
             corner.y + (y_.title.empty() ? 0 : line + em(0.2F))};
    to_ = {std::max(corner.x + size.x, from_.x + 1),
           std::max(corner.y + size.y - foot, from_.y + 1)};
    paintFitted(y_.title, corner, size.x, {colours::kDim, font_});
    paintFitted(x_.title, {from_.x, to_.y + foot - line}, to_.x - from_.x,
                {colours::kDim, font_, 0, 0.5F});
    ImGui::Dummy({std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    hovered_ = ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(from_, to_);
    list_.AddRectFilled(from_, to_, colours::kWell);
    drawAxes();
}

ImVec2 Chart::at(glm::dvec2 point) const {
    return {std::lerp(from_.x, to_.x, shareOf(x_, point.x)),
            std::lerp(to_.y, from_.y, shareOf(y_, point.y))};
}

float Chart::widthOf(std::string_view words) const {
    return textWidth(words, font_);
}

void Chart::drawWords(ImVec2 corner, std::string_view words) const {
    paintFitted(words, corner, std::min(widthOf(words), to_.x - corner.x), {colours::kDim, font_});
}

void Chart::drawAxes() const {
    const float height = letterHeight_;
    float taken = FLT_MAX;
    for (const Axis::Tick& tick : y_.ticks) {
        const float y = std::min(std::round(at({0, tick.value}).y), to_.y - 1);
        list_.AddLine({from_.x, y}, {to_.x - 1, y}, colours::kLine);
        const float top = std::max(std::min(y - height / 2, to_.y - height), from_.y);
        if (top + height > taken) continue;
        drawWords({from_.x - em(0.3F) - widthOf(tick.label), top}, tick.label);
        taken = top;
    }
    taken = -FLT_MAX;
    for (const Axis::Tick& tick : x_.ticks) {
        const float width = widthOf(tick.label);
        const float left =
            std::max(std::min(at({tick.value, 0}).x - width / 2, to_.x - width), from_.x);
        if (left < taken) continue;
        drawWords({left, to_.y}, tick.label);
        taken = left + width + em(0.5F);
    }
}

void Chart::line(std::span<const glm::dvec2> points, ImU32 colour) const {
    // Segment by segment: a polyline grows spikes where it turns sharply.
    for (std::size_t i = 1; i < points.size(); ++i)
        list_.AddLine(at(points[i - 1]), at(points[i]), colour, thickness_);
}

void Chart::dashedLine(std::span<const glm::dvec2> points, ImU32 colour) const {
    const float dash = 3 * thickness_;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const ImVec2 from = at(points[i - 1]);
        const ImVec2 to = at(points[i]);
        const auto pointAt = [&](float x) {
            return ImVec2{x, std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x))};
        };
        // The dashes are counted across the chart, so they keep still as points are added.
        for (auto each = static_cast<int>(from.x / (2 * dash)); to.x > from.x; ++each) {
            const float start = 2 * dash * static_cast<float>(each);
            if (start >= to.x) break;
            if (start + dash > from.x)
                list_.AddLine(pointAt(std::max(start, from.x)),
                              pointAt(std::min(start + dash, to.x)), colour, thickness_);
        }
    }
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
    list_.AddRectFilled(corner,
                        {std::min(corner.x + widthOf(words), to_.x), corner.y + letterHeight_},
                        colours::kWell);
    drawWords(corner, words);
}

std::optional<glm::dvec2> Chart::pointed() const {
    if (!hovered_) return std::nullopt;
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    list_.AddLine({pointer.x, from_.y}, {pointer.x, to_.y}, colours::kText);
    return glm::dvec2{
        std::lerp(x_.least, x_.most, double{(pointer.x - from_.x) / (to_.x - from_.x)}),
        std::lerp(y_.least, y_.most, double{(to_.y - pointer.y) / (to_.y - from_.y)})};
}

void legendEntry(std::string_view words, ImU32 colour, bool first, Font which) {
    const float height = fontHeight(*font(which));
    if (!first) sameLineIfRoom(height + textWidth(words, which), em(0.8F));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::BeginGroup();
    ImGui::Dummy({height, height});
    ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + 0.35F * height, corner.y + height / 2},
                                                0.3F * height, colour);
    ImGui::SameLine(0, 0);
    text(words, colours::kText, which);
    ImGui::EndGroup();
}

}  // namespace vida::ui
