#pragma once

#include <imgui.h>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/widgets/look.hpp"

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
    /// What it measures. That of x goes below the chart, and that of y above it.
    std::string title;

    /// With ticks at round values, about `steps` apart from end to end and at least `finest`.
    static Axis between(double least, double most, int steps, double finest = 1);
    /// From 0 to 1, in per cent.
    static Axis shares();
    [[nodiscard]] Axis titled(std::string words) const;
};

/// A plotting area with labelled axes, which is one item of the layout. Points are given in the
/// axes' units and in order of x.
class Chart {
public:
    /// A bold chart has larger words and thicker lines, for a projector.
    enum class Weight { Usual, Bold };
    Chart(ImVec2 size, Axis x, Axis y, Weight weight = Weight::Usual);

    void line(std::span<const glm::dvec2> points, ImU32 colour) const;
    void dashedLine(std::span<const glm::dvec2> points, ImU32 colour) const;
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
    [[nodiscard]] float widthOf(std::string_view words) const;
    void drawWords(ImVec2 corner, std::string_view words) const;

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    Axis x_;
    Axis y_;
    Font font_;
    float letterHeight_;
    float thickness_;
    /// The corners of the area inside the axes.
    ImVec2 from_;
    ImVec2 to_;
    bool hovered_ = false;
};

/// A dot of a colour and what it stands for. Those that follow the first share its line while there
/// is room.
void legendEntry(std::string_view words, ImU32 colour, bool first, Font which = Font::Small);

}  // namespace vida::ui
