#include "ui/life/legend.hpp"

#include "base/translation.hpp"
#include "ui/widgets/fitting.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

void beginLegend(ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - em(0.75F), em(3.5F)}, ImGuiCond_Always,
                            {1, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.7F), em(0.5F)});
    ImGui::Begin("legend", nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
}

}  // namespace

void drawLegend(view::Colouring colouring, const life::Rule& rule, const view::Theme& theme) {
    const life::Palette palette = colouring == view::Colouring::Plain
                                      ? life::paletteOfStates(rule, theme)
                                      : life::paletteFor(colouring, theme);
    if (palette.swatches.empty()) return;
    beginLegend(ImGuiWindowFlags_NoInputs);
    text(palette.title, colours::kText, Font::Small);
    landmark("legend", nameOf(colouring));
    ImGui::Dummy({em(12), em(1.6F)});

    const ImVec2 corner = ImGui::GetItemRectMin();
    const auto count = static_cast<int>(palette.swatches.size());
    const float width = em(12) / static_cast<float>(count);
    const float bottom = corner.y + em(0.6F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushFont(font(Font::Small));
    for (int i = 0; i < count; ++i) {
        const ImU32 colour = toImColour(palette.swatches[i].colour);
        const float left = corner.x + width * static_cast<float>(i);
        const float middle = left + width / 2;
        const float gap = palette.blended ? 0 : em(0.1F);
        list.AddRectFilled({left + gap, corner.y}, {left + width - gap, bottom}, colour);
        if (palette.blended && i > 0) {
            const ImU32 before = toImColour(palette.swatches[i - 1].colour);
            list.AddRectFilledMultiColor({middle - width, corner.y}, {middle, bottom}, before,
                                         colour, colour, before);
        }
        const std::string& label = palette.swatches[i].label;
        paintFitted(label, {left, bottom + em(0.2F)}, width,
                    {.colour = colours::kDim, .font = Font::Small, .align = 0.5F});
    }
    ImGui::PopFont();
    ImGui::End();
}

std::optional<int> drawStateLegend(const StateSwatches& swatches) {
    constexpr SwatchLayout kLayout{
        .mostListed = 8, .gridColumns = 8, .mostShown = 32, .sideEm = 1.2F};
    beginLegend(ImGuiWindowFlags_NoMove);
    ImGui::PushFont(font(Font::Small));
    const std::optional<int> picked = swatches.offer("legend", 1, {}, kLayout);
    ImGui::PopFont();
    if (const int more = swatches.states() - 1 - kLayout.mostShown; more > 0)
        text(tr("and {} more", more), colours::kDim, Font::Small);
    ImGui::End();
    return picked;
}

}  // namespace vida::ui
