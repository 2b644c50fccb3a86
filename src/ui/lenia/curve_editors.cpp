#include "ui/lenia/curve_editors.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/vec2.hpp>
#include <optional>

#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

/// A box in which curves are drawn and handles dragged. x runs from 0 to `span`, and y from
/// `lowest` to 1.
class CurvePlot {
public:
    CurvePlot(float width, float height, double span, double lowest)
        : span_{span}, lowest_{lowest}, corner_{ImGui::GetCursorScreenPos()}, size_{width, height} {
        const float margin = em(0.5F);
        from_ = {corner_.x + margin, corner_.y + margin};
        to_ = {corner_.x + width - margin, corner_.y + height - margin};
        ImGui::BeginGroup();
        list_.AddRectFilled(corner_, {corner_.x + width, corner_.y + height}, colours::kWell,
                            em(0.3F));
        list_.AddLine(at({0, 0}), at({span, 0}), colours::kLine);
    }
    CurvePlot(const CurvePlot&) = delete;
    CurvePlot& operator=(const CurvePlot&) = delete;
    ~CurvePlot() {
        ImGui::SetCursorScreenPos(corner_);
        ImGui::Dummy(size_);
        ImGui::EndGroup();
    }

    /// It is filled down to 0 in its own colour, and up to 0 in red.
    void curve(const std::function<double(double)>& height, ImU32 colour) const {
        const int columns = std::max(1, static_cast<int>(to_.x - from_.x));
        const float zero = at({0, 0}).y;
        ImVec2 last = at({0, height(0)});
        for (int column = 1; column <= columns; ++column) {
            const double x = span_ * column / columns;
            const ImVec2 next = at({x, height(x)});
            const ImU32 fill = next.y > zero ? colours::faded(colours::kBad, 0.12F)
                                             : colours::faded(colour, 0.25F);
            list_.AddRectFilled({last.x, std::min(next.y, zero)}, {next.x, std::max(next.y, zero)},
                                fill);
            list_.AddLine(last, next, colour, em(0.1F));
            last = next;
        }
    }

    /// Small words at the right, above or below the middle.
    void label(std::string_view words, bool upper, ImU32 colour) const {
        const float width = 0.4F * size_.x;
        paintFitted(words, {to_.x - width, upper ? from_.y - em(0.2F) : to_.y - em(1.1F)}, width,
                    {colour, Font::Small, 0, 1});
    }

    /// Returns where it has been dragged to, within the plot.
    [[nodiscard]] std::optional<glm::dvec2> handle(const std::string& id, glm::dvec2 point,
                                                   double value, Tip tip,
                                                   ImU32 colour = colours::kAccent) const {
        const ImVec2 middle = at(point);
        const float reach = em(0.5F);
        ImGui::SetCursorScreenPos({middle.x - reach, middle.y - reach});
        hotspot(id.c_str(), fmt::format("{:g}", value), {2 * reach, 2 * reach}, tip);
        const bool lit = ImGui::IsItemActive() || ImGui::IsItemHovered();
        list_.AddCircleFilled(middle, em(lit ? 0.42F : 0.34F), lit ? colours::kText : colour);
        list_.AddCircleFilled(middle, em(0.14F), colours::kWell);
        const ImGuiIO& io = ImGui::GetIO();
        if (!ImGui::IsItemActive() || ImGui::IsItemActivated() ||
            (io.MouseDelta.x == 0 && io.MouseDelta.y == 0))
            return std::nullopt;
        const double across = (io.MousePos.x - from_.x) / (to_.x - from_.x);
        const double up = (to_.y - io.MousePos.y) / (to_.y - from_.y);
        return glm::dvec2{span_ * std::clamp(across, 0.0, 1.0),
                          std::lerp(lowest_, 1.0, std::clamp(up, 0.0, 1.0))};
    }

private:
    [[nodiscard]] ImVec2 at(glm::dvec2 point) const {
        return {std::lerp(from_.x, to_.x, static_cast<float>(std::min(point.x / span_, 1.0))),
                std::lerp(to_.y, from_.y, static_cast<float>((point.y - lowest_) / (1 - lowest_)))};
    }

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    double span_;
    double lowest_;
    ImVec2 corner_;
    ImVec2 size_;
    /// The corners of the area inside the margin.
    ImVec2 from_;
    ImVec2 to_;
};

/// Values that read well in a file: whole multiples of 1 / `parts`.
double snappedTo(double value, double parts) {
    return std::round(value * parts) / parts;
}

/// The kernel from above.
void drawKernelDisc(const lenia::Kernel& kernel, float side) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({side, side});
    tooltip(tr("The neighbours that a cell feels: the brighter, the more they count"));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + side, corner.y + side}, colours::kWell, em(0.3F));
    const int circles = static_cast<int>(0.45F * side);
    for (int circle = 1; circle < circles; ++circle) {
        const auto height =
            static_cast<float>(kernelHeight(kernel, static_cast<double>(circle) / circles));
        if (height > 0.01F)
            list.AddCircle({corner.x + side / 2, corner.y + side / 2}, static_cast<float>(circle),
                           colours::faded(colours::kAccent, 0.8F * height), 48, 1.5F);
    }
}

}  // namespace

bool KernelEditor::draw(lenia::Rule& rule, std::size_t kernel, float height) {
    lenia::Kernel& edited = rule.kernels[kernel];
    drawKernelDisc(edited, height);
    ImGui::SameLine();
    if (!ImGui::IsAnyItemActive()) span_ = 1.35 * rule.radius;
    const CurvePlot plot{ImGui::GetContentRegionAvail().x, height, span_, 0};
    plot.curve([&](double cells) { return kernelHeight(edited, cells / rule.radius); },
               colours::kAccent);

    bool changed = false;
    const double reach = rule.radius * edited.share;
    for (std::size_t ring = 0; ring < edited.rings.size(); ++ring) {
        const double middle =
            reach * (static_cast<double>(ring) + 0.5) / static_cast<double>(edited.rings.size());
        const auto to = plot.handle(
            fmt::format("ring {}", ring + 1), {middle, edited.rings[ring]}, edited.rings[ring],
            edited.rings.size() == 1
                ? tr("Rings count against each other, so add another to change the shape")
                : tr("Drag up or down: how much this ring counts"));
        if (!to) continue;
        edited.rings[ring] = snappedTo(to->y, 100);
        // Some ring must count.
        if (std::ranges::max(edited.rings) < 0.05) edited.rings[ring] = 0.05;
        changed = true;
    }
    if (const auto to = plot.handle("radius handle", {reach, 0}, rule.radius,
                                    tr("Drag sideways: how far a cell feels"), colours::kWarm)) {
        rule.radius =
            std::clamp(snappedTo(to->x / edited.share, 10), lenia::kMinRadius, lenia::kMaxRadius);
        changed = true;
    }
    return changed;
}

bool GrowthEditor::draw(lenia::Rule& rule, std::size_t kernel, float height) {
    lenia::Kernel& edited = rule.kernels[kernel];
    if (!ImGui::IsAnyItemActive()) span_ = std::max(2.2 * edited.mu, edited.mu + 5 * edited.sigma);
    const CurvePlot plot{ImGui::GetContentRegionAvail().x, height, span_, -1};
    const auto growth = [&](double average) { return growthAt(rule.growth, edited, average); };
    plot.curve(growth, colours::kGood);
    plot.label(tr("grows"), true, colours::kGood);
    plot.label(tr("fades"), false, colours::kBad);

    const auto peak =
        plot.handle("mu handle", {edited.mu, 1}, edited.mu,
                    tr("Drag sideways: how crowded a cell must be to grow"), colours::kGood);
    // Far down the slope, where a pixel is a small change.
    const double widths = rule.growth == lenia::Growth::Step ? 1 : 2.5;
    const double foot = edited.mu + widths * edited.sigma;
    const auto side = plot.handle(
        "sigma handle", {foot, rule.growth == lenia::Growth::Step ? 0 : growth(foot)}, edited.sigma,
        tr("Drag sideways: how far from that it still grows"), colours::kWarm);
    if (peak) edited.mu = std::min(snappedTo(peak->x, 1000), 1.0);
    if (side)
        edited.sigma = std::clamp(snappedTo((side->x - edited.mu) / widths, 10'000), 0.001, 1.0);
    return peak || side;
}

bool drawSmoothLifeEditor(lenia::SmoothLife& rule, float height) {
    const CurvePlot plot{ImGui::GetContentRegionAvail().x, height, 0.8, 0};
    plot.curve([&](double ring) { return smoothLifeAim(rule, 1, ring); }, colours::kAccent);
    plot.curve([&](double ring) { return smoothLifeAim(rule, 0, ring); }, colours::kGood);
    plot.label(tr("is born"), true, colours::kGood);
    plot.label(tr("survives"), false, colours::kAccent);
    bool changed = false;
    const auto drag = [&](const char* id, double& value, double low, double high, bool birth) {
        const auto to =
            plot.handle(id, {value, birth ? 0.7 : 0.3}, value,
                        birth ? tr("Drag sideways: how full the ring is where a cell is born")
                              : tr("Drag sideways: how full the ring is where a cell survives"),
                        birth ? colours::kGood : colours::kAccent);
        if (!to) return;
        value = std::clamp(snappedTo(to->x, 1000), low, high);
        changed = true;
    };
    drag("b1 handle", rule.birthLow, 0, rule.birthHigh, true);
    drag("b2 handle", rule.birthHigh, rule.birthLow, 1, true);
    drag("d1 handle", rule.survivalLow, 0, rule.survivalHigh, false);
    drag("d2 handle", rule.survivalHigh, rule.survivalLow, 1, false);
    return changed;
}

}  // namespace vida::ui
