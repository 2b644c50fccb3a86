#pragma once

#include <imgui.h>
#include <optional>
#include <span>
#include <string_view>

namespace vida::ui {

/// A plotting area that takes the rest of the current window or group. x is an index into evenly
/// spaced samples, and y a share of the height.
class Chart {
public:
    Chart(std::string_view name, float width, std::size_t samples);

    /// Between two curves that start at the sample `first`.
    void band(std::span<const float> low, std::span<const float> high, ImU32 colour,
              std::size_t first = 0) const;
    void line(std::span<const float> values, ImU32 colour) const;
    /// Small words in the top-left corner, such as what the top of the chart stands for.
    void note(std::string_view words) const;

    struct Point {
        std::size_t sample;
        float share;
    };
    /// What is under the pointer, which it marks with a line. Call it last.
    [[nodiscard]] std::optional<Point> hover() const;

private:
    [[nodiscard]] ImVec2 at(std::size_t sample, float share) const;

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    ImVec2 corner_;
    ImVec2 size_;
    std::size_t lastSample_;
    bool hovered_ = false;
};

}  // namespace vida::ui
