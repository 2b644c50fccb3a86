#pragma once

#include <imgui.h>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vida::ui {

/// The values along one side of a chart.
struct Axis {
    struct Tick {
        double value;
        std::string label;
    };

    double least = 0;
    double most = 1;
    /// In rising order. A label that would touch the one before it is left out.
    std::vector<Tick> ticks;

    /// With ticks at round values, about `steps` apart from end to end and at least `finest`.
    static Axis between(double least, double most, int steps, double finest = 1);
    /// From 0 to 1, in per cent.
    static Axis shares();
};

/// A plotting area with labelled axes, which is one item of the layout. Points are given in the
/// axes' units and in order of x.
class Chart {
public:
    Chart(ImVec2 size, Axis x, Axis y);

    void line(std::span<const glm::dvec2> points, ImU32 colour) const;
    /// A line with a faint fill below it.
    void area(std::span<const glm::dvec2> points, ImU32 colour) const;
    /// Fills between two lines that have the same values of x.
    void band(std::span<const glm::dvec2> low, std::span<const glm::dvec2> high,
              ImU32 colour) const;
    void dot(glm::dvec2 point, ImU32 colour) const;
    /// Small words in the top-left corner.
    void note(std::string_view words) const;

    /// The point under the pointer, which it marks with a line. Call it last.
    [[nodiscard]] std::optional<glm::dvec2> pointed() const;

private:
    [[nodiscard]] ImVec2 at(glm::dvec2 point) const;
    void drawAxes() const;

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    Axis x_;
    Axis y_;
    /// The corners of the area inside the axes.
    ImVec2 from_;
    ImVec2 to_;
    bool hovered_ = false;
};

}  // namespace vida::ui
