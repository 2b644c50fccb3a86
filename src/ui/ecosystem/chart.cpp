#include "ui/ecosystem/chart.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "ui/widgets/widgets.hpp"

namespace vida::ui {

Chart::Chart(std::string_view name, float width, std::size_t samples)
    : corner_{ImGui::GetCursorScreenPos()},
      size_{std::max(width, 1.0F), std::max(ImGui::GetContentRegionAvail().y, 1.0F)},
      lastSample_{std::max<std::size_t>(samples, 2) - 1} {
    ImGui::Dummy(size_);
    landmark(name, std::to_string(samples));
    hovered_ = samples > 1 && ImGui::IsItemHovered();
    list_.AddRectFilled(corner_, ImGui::GetItemRectMax(), colours::kWell);
}

ImVec2 Chart::at(std::size_t sample, float share) const {
    return {corner_.x + size_.x * static_cast<float>(sample) / static_cast<float>(lastSample_),
            corner_.y + size_.y * (1 - std::clamp(share, 0.0F, 1.0F))};
}

void Chart::band(std::span<const float> low, std::span<const float> high, ImU32 colour,
                 std::size_t first) const {
    // Smoothed edges would show as seams between the strips.
    const ImDrawListFlags flags =
        std::exchange(list_.Flags, list_.Flags & ~ImDrawListFlags_AntiAliasedFill);
    // Strips narrower than a pixel are time wasted.
    const std::size_t stride = 1 + lastSample_ / static_cast<std::size_t>(size_.x);
    for (std::size_t from = 0, to = 0; from + 1 < low.size(); from = to) {
        to = std::min(((first + from) / stride + 1) * stride - first, low.size() - 1);
        if (low[from] == high[from] && low[to] == high[to]) continue;
        list_.AddQuadFilled(at(first + from, high[from]), at(first + to, high[to]),
                            at(first + to, low[to]), at(first + from, low[from]), colour);
    }
    list_.Flags = flags;
}

void Chart::line(std::span<const float> values, ImU32 colour) const {
    std::vector<ImVec2> points;
    for (std::size_t sample = 0; sample < values.size(); ++sample)
        points.push_back(at(sample, values[sample]));
    list_.AddPolyline(points.data(), static_cast<int>(points.size()), colour, 0, em(0.08F));
}

void Chart::note(std::string_view words) const {
    list_.AddText(font(Font::Small), em(0.875F), {corner_.x + em(0.25F), corner_.y + em(0.1F)},
                  colours::kDim, words.data(), words.data() + words.size());
}

std::optional<Chart::Point> Chart::hover() const {
    if (!hovered_) return std::nullopt;
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    const float across = std::clamp((pointer.x - corner_.x) / size_.x, 0.0F, 1.0F);
    const auto sample =
        static_cast<std::size_t>(std::lround(across * static_cast<float>(lastSample_)));
    list_.AddLine(at(sample, 0), at(sample, 1), colours::kText);
    return Point{sample, 1 - (pointer.y - corner_.y) / size_.y};
}

}  // namespace vida::ui
