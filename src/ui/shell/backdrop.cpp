#include "ui/shell/backdrop.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets/navigation.hpp"
#include "view/target.hpp"

namespace vida::ui {
namespace {

Rect framebufferPixels(ImVec2 from, ImVec2 to) {
    const glm::dvec2 first = toPixel({from.x, ImGui::GetIO().DisplaySize.y - to.y});
    const glm::dvec2 size = toPixel({to.x - from.x, to.y - from.y});
    return {std::lround(first.x), std::lround(first.y), std::lround(size.x), std::lround(size.y)};
}

/// All but its rounded ends.
WindowBox middleOf(const WindowBox& box) {
    const float end = std::ceil(ImGui::GetStyle().WindowRounding) + 2;
    return {{box.from.x, box.from.y + end}, {box.to.x, std::max(box.to.y - end, box.from.y + end)}};
}

void clearClipRect(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const ImVec4& clip = command->ClipRect;
    view::clearTo(lightPanels() ? colours::kPanel.light : colours::kPanel.dark,
                  framebufferPixels({clip.x, clip.y}, {clip.z, clip.w}));
    glEnable(GL_SCISSOR_TEST);  // As Dear ImGui's renderer had it.
}

}  // namespace

void drawBackdrop(const WindowBox& box) {
    const WindowBox middle = middleOf(box);
    const float rounding = ImGui::GetStyle().WindowRounding;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(box.from, {box.to.x, middle.from.y + 2}, colours::kPanel, rounding,
                       ImDrawFlags_RoundCornersTop);
    list.AddRectFilled({box.from.x, middle.to.y - 2}, box.to, colours::kPanel, rounding,
                       ImDrawFlags_RoundCornersBottom);
    list.PushClipRect(middle.from, middle.to);
    list.AddCallback(clearClipRect, nullptr);
    list.PopClipRect();
}

Rect pixelsBehindBackdrop(const WindowBox& box) {
    const WindowBox middle = middleOf(box);
    return framebufferPixels(middle.from, middle.to);
}

}  // namespace vida::ui
